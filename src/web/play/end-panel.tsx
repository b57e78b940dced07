import './confetti.css';
import type { Session } from '../../session/session.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { Button } from '../ui/button.tsx';
import { cssVariables } from '../ui/css-variables.ts';
import { times } from '../ui/times.ts';

const CONFETTI_PIECES = 36;
/** Multiples of the golden ratio scatter evenly, with no need for chance. */
const scatter = (index: number) => (index * 0.618034) % 1;

/** It stands beside the board and not over it, so that the last position can be studied. */
export function EndPanel({ session, onAgain }: { session: Session; onAgain(): void }) {
  const { canGoOn, outcomes } = session;
  return (
    <section className="ending" aria-label="Result">
      <div>
        <h2>{session.describeEnd()}</h2>
        {outcomes[session.ownSeat ?? session.people[0] ?? 0]?.isUnaided === false && (
          <p className="soft">With help</p>
        )}
      </div>
      <div className="cluster">
        {canGoOn && (
          <Button kind="primary" onClick={() => session.goOn()}>
            Keep going
          </Button>
        )}
        <Button kind={canGoOn ? 'plain' : 'primary'} onClick={onAgain}>
          Play again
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
