import './board-layout.css';
import type { ReactNode } from 'react';
import type { Figure } from '../../core/definition.ts';

interface Props {
  /** A `PageHeader`. */
  header: ReactNode;
  /** A `GameBoard`, or anything else that fills the table. */
  board: ReactNode;
  figures?: ReactNode;
  tools?: ReactNode;
  /** On an upright phone, the page scrolls and the children follow the board. Otherwise it all fits. */
  scrolls?: boolean;
  children: ReactNode;
}

/** A board that takes all the room it can, with words and tools below it or, on a wide screen, beside it. */
export function BoardLayout({ header, board, figures, tools, scrolls, children }: Props) {
  return (
    <main className="table-layout" data-scrolls={scrolls} data-swipe-area={scrolls ? undefined : ''}>
      {header}
      <div className="table-figures">{figures}</div>
      <div className="table-top">{board}</div>
      <div className="table-words">{children}</div>
      {tools && <div className="table-tools">{tools}</div>}
    </main>
  );
}

export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <dl className="figures">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
