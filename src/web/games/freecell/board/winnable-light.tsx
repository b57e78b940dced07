import definition from '../../../../games/freecell/index.ts';
import type { Board, Move } from '../../../../games/freecell/rules.ts';
import { remoteTask } from '../../../../runner/runner.ts';
import './winnable-light.css';
import { messageOf } from '../../../../core/errors.ts';
import type { Detail } from '../../../../games/freecell/advice.ts';
import { notify } from '../../../app/notices.ts';
import type { AidProps } from '../../../boards/look.ts';
import { Button } from '../../../ui/button.tsx';

const WORDS = { solved: 'Still winnable', unsolvable: 'Cannot be won', unknown: 'Too hard to tell' };
const MS_A_POSITION = 2000;

export function WinnableLight({ analysis, match, onRewind }: AidProps<Board, Detail>) {
  const verdict = match.getState() === 'lost' ? 'unsolvable' : analysis?.detail?.verdict;

  async function goBack() {
    const { position, record } = match;
    const game = { start: match.getPosition(0) as Board, moves: record.moves as Move[] };
    const { moveCount } = await remoteTask(definition, 'findLastWinnable')(game, {
      timeMs: MS_A_POSITION,
    });
    if (moveCount === null) notify('No position of this game was found to be winnable.');
    else if (match.position === position) onRewind(moveCount);
  }

  if (match.getState() === 'won') return null;
  return (
    <>
      <p className="winnable-light" data-verdict={verdict} role="status">
        {verdict ? WORDS[verdict] : <span aria-hidden="true">Checking…</span>}
      </p>
      {verdict === 'unsolvable' && match.moveCount > 0 && analysis?.detail?.start !== 'unsolvable' && (
        <Button icon="undo" onClick={() => goBack().catch((error) => notify(messageOf(error), 'problem'))}>
          Back to last winnable
        </Button>
      )}
    </>
  );
}
