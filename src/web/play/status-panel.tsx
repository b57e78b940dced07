import './confetti.css';
import { useMemo } from 'react';
import { capitalise, formatCount } from '../../core/text.ts';
import { SPEEDS } from '../../session/bot-turns.ts';
import { useObserved } from '../app/hooks.ts';
import { prefer, preferences } from '../app/preferences.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { describeEntry } from '../daily/share.tsx';
import { useToday } from '../daily/use-today.ts';
import { Button } from '../ui/button.tsx';
import { cssVariables, times } from '../ui/drawing.ts';
import { Choice } from '../ui/fields.tsx';
import { isPersonsTurn, type LocalGame, type Scene } from './local-game.ts';
import type { History } from './move-history.tsx';
import type { Advising } from './use-advice.ts';
import type { Bots } from './use-bots.ts';

interface Props {
  local: LocalGame;
  scene: Scene;
  bots: Bots;
  advice: Advising;
}

function describeTurn({ pageGame, session }: LocalGame, { awaits, board }: Scene, isPaused: boolean): string {
  const { match, people, ownSeat } = session;
  const name = capitalise(session.getNames()[match.turn] ?? '');
  if (awaits === 'bot')
    return isPaused ? 'Paused.' : `${name} is ${people.length > 0 ? 'thinking…' : 'playing.'}`;
  const prompt = pageGame.look.prompt(board);
  if (match.seats === 1) return prompt || 'Your move.';
  return `${match.turn === ownSeat ? 'Your move' : `${name} to move`}. ${prompt}`;
}

/** Whose turn it is, or else the latest thing worth saying: a refusal, a fault or a hint. */
export function StatusPanel({ local, scene, bots, advice }: Props) {
  const { look } = local.pageGame;
  const { speed } = useObserved(preferences);
  const problem = useObserved(local.refusal) ?? bots.problem;
  const { hint, isThinking } = advice;
  const news = problem ?? hint?.reason ?? (isThinking ? 'Looking for a good move…' : undefined);
  const offer = useMemo(() => (isPersonsTurn(scene) ? look.offer?.(scene.board) : undefined), [look, scene]);
  const action = offer ?? (hint?.move === undefined ? undefined : { label: 'Play it', moves: [hint.move] });

  return (
    <div className="status">
      <div className="status-words">
        <p role="status" className={problem ? 'problem' : undefined}>
          {news}
        </p>
        {news === undefined && <p className="soft">{describeTurn(local, scene, bots.isPaused)}</p>}
      </div>
      {action && (
        <Button kind="primary" onClick={() => local.play(action.moves)}>
          {action.label}
        </Button>
      )}
      {bots.problem && <Button onClick={() => bots.setPaused(false)}>Try again</Button>}
      {local.session.people.length === 0 && (
        <Choice
          label="Speed"
          value={speed}
          choices={Object.keys(SPEEDS)}
          onChange={(value) => prefer('speed', value)}
        />
      )}
    </div>
  );
}

/** Takes the status's place while the board shows only what everybody may see. */
export function HandoverPanel({ local: { session } }: { local: LocalGame }) {
  return (
    <div className="status">
      <div className="status-words">
        <p role="status">Pass the device to {session.getNames()[session.match.turn]}.</p>
      </div>
      <Button kind="primary" onClick={() => session.takeDevice()}>
        Show my board
      </Button>
    </div>
  );
}

/** Takes the status's place while the board shows an earlier move. */
export function PastPanel({ history: { at, length, movesAt, leave } }: { history: History }) {
  return (
    <div className="status status-past">
      <p className="soft">
        Looking back at{' '}
        {at === 0 ? 'the start' : `move ${formatCount(movesAt(at))} of ${formatCount(movesAt(length))}`}.
      </p>
      <Button kind="primary" onClick={leave}>
        Return
      </Button>
    </div>
  );
}

const CONFETTI_PIECES = 36;
/** Multiples of the golden ratio scatter evenly, with no need for chance. */
const scatter = (index: number) => (index * 0.618034) % 1;

interface EndProps {
  local: LocalGame;
  onAgain(): void;
  onReplay(): void;
}

/** It stands beside the board and not over it, so that the last position can be studied. */
export function EndPanel({ local, onAgain, onReplay }: EndProps) {
  const { session } = local;
  const daily = useObserved(local.daily);
  // A replay on a later day would not count.
  const canReplay = useToday() === daily?.day;
  const { canGoOn, outcomes } = session;
  return (
    <section className="ending" aria-label="Result">
      <div>
        <h2>{session.describeEnd()}</h2>
        {outcomes[session.ownSeat ?? session.people[0] ?? 0]?.isUnaided === false && (
          <p className="soft">With help</p>
        )}
        {daily && (
          <p className="soft">
            {daily.entry.isWon && `The day's best: ${describeEntry(daily.entry)}. `}
            <a href={hrefOf('daily')}>Daily challenges</a>
          </p>
        )}
      </div>
      <div className="cluster">
        {canGoOn && (
          <Button kind="primary" onClick={() => session.goOn()}>
            Keep going
          </Button>
        )}
        <Button kind={canGoOn ? 'plain' : 'primary'} onClick={canReplay ? onReplay : onAgain}>
          {canReplay ? 'Replay the daily' : daily ? 'Leave the daily' : 'Play again'}
        </Button>
        <Button icon="chart" onClick={() => navigate(hrefOf('review'), { record: session.record })}>
          Review
        </Button>
      </div>
    </section>
  );
}

export function Confetti() {
  return (
    <div className="confetti" aria-hidden="true">
      {times(CONFETTI_PIECES).map((piece) => (
        <i key={piece} style={cssVariables({ across: scatter(piece), lag: scatter(piece * piece), piece })} />
      ))}
    </div>
  );
}
