import './key-list.css';
import { useMemo } from 'react';
import { GameBoard } from '../boards/game-board.tsx';
import type { PageGame } from '../games/load.ts';
import { Sheet } from '../ui/sheet.tsx';

interface Props {
  pageGame: PageGame;
  options: object;
  /** Whether hints and undo are on offer. Default true. */
  hasAids?: boolean;
  onClose(): void;
}

export function GuideSheet({ pageGame: { look }, options, hasAids, onClose }: Props) {
  const lessons = useMemo(() => look.guide.lessons(options), [look, options]);
  return (
    <Sheet title="How to play" onClose={onClose}>
      <ol className="stack">
        {lessons.map(({ text, board, suggestion }) => (
          <li key={text} className="lesson">
            <div inert>
              <GameBoard look={look} board={board} options={options} suggestion={suggestion} />
            </div>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <h3>With a keyboard</h3>
      <KeyList keys={look.guide.keys} hasAids={hasAids} />
    </Sheet>
  );
}

const COMMON_KEYS = [
  ['?', 'Hint'],
  ['U Shift+U', 'Undo, redo'],
  [', . Home End', 'Look through the moves'],
];

/** Each entry is some keys, with spaces between, and what they do. */
export function KeyList({ keys, hasAids = true }: { keys: string[][]; hasAids?: boolean }) {
  return (
    <dl className="key-list">
      {[...keys, ...(hasAids ? COMMON_KEYS : [])].map(([names = '', effect]) => (
        <div key={names}>
          <dt>{names.split(' ').map((name) => (name === '…' ? ' to ' : <kbd key={name}>{name}</kbd>))}</dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
