import './balance-bar.css';
import type { Detail } from '../../../../games/connect-four/advice.ts';
import type { Board } from '../../../../games/connect-four/rules.ts';
import { useDerived } from '../../../boards/hooks.ts';
import type { AidProps } from '../../../boards/look.ts';
import { cssVariables } from '../../../ui/drawing.ts';

/** The slowest of wins, a score of 1, moves the bar a quarter of the way to its end. */
const HALF_WAY_SCORE = 3;
const LEVEL_ESTIMATE = 0.2;
const WON_SCORE = 1000;

/** From red's side. It stays as it was while the next analysis is on its way. */
function weigh({ analysis, board }: AidProps<Board, Detail>, before = { score: 0, exact: false }) {
  if (board.winner !== null) return { score: board.winner === 0 ? WON_SCORE : -WON_SCORE, exact: true };
  const { score, exact } = analysis?.detail ?? {};
  return score === undefined ? before : { score: board.turn === 0 ? score : -score, exact: exact === true };
}

function describe(score: number, exact: boolean): string {
  if (Math.abs(score) < LEVEL_ESTIMATE) return exact ? 'Drawn' : 'About level';
  return `${score > 0 ? 'Red' : 'Yellow'} ${exact ? 'is winning' : 'seems ahead'}`;
}

export function BalanceBar(props: AidProps<Board, Detail>) {
  const { score, exact } = useDerived(props, weigh);
  const share = 0.5 + score / (Math.abs(score) + HALF_WAY_SCORE) / 2;
  return (
    <>
      <div className="balance-bar" style={cssVariables({ share })} />
      <p className="balance-words" role="status">
        {describe(score, exact)}
      </p>
    </>
  );
}
