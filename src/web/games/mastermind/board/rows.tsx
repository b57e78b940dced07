import './rows.css';
import type { ReactNode } from 'react';
import { type Clue, describeClue, type Feedback } from '../../../../games/mastermind/rules.ts';
import { times } from '../../../ui/times.ts';
import { Peg } from './peg.tsx';

interface RowProps {
  kind: 'code' | 'used' | 'open' | 'unused';
  number?: number;
  /** Before and after the pegs. */
  end?: ReactNode;
  children: ReactNode;
}

export function Row({ kind, number, end, children }: RowProps) {
  return (
    <li className="code-row" data-kind={kind} aria-hidden={kind === 'unused' || undefined}>
      <span className="code-number">{number}</span>
      <span className="code-pegs">{children}</span>
      <span className="code-end">{end}</span>
    </li>
  );
}

/** Without a code, the holes for one. */
export function Pegs({ code = '', pegs }: { code?: string; pegs: number }) {
  return times(pegs).map((place) => <Peg key={place} letter={code[place]} />);
}

export function ClueRow({ clue, number }: { clue: Clue; number: number }) {
  const pegs = clue.guess.length;
  return (
    <Row kind="used" number={number} end={<Pins {...clue} pegs={pegs} />}>
      <span className="unseen">{describeClue(clue)}</span>
      <Pegs code={clue.guess} pegs={pegs} />
    </Row>
  );
}

/** A black pin is solid and a white one is a ring, each on a pale plate where both show. */
export function Pins({ black, white, pegs }: Feedback & { pegs: number }) {
  const kindOf = (pin: number) => (pin < black ? 'black' : pin < black + white ? 'white' : 'none');
  return (
    <span className="pins" data-many={pegs > 5 || undefined}>
      {times(pegs).map((pin) => (
        <i key={pin} data-pin={kindOf(pin)} />
      ))}
    </span>
  );
}
