import { useMemo } from 'react';
import { GameBoard } from '../boards/game-board.tsx';
import type { BuiltIn } from '../games/index.ts';
import { Sheet } from '../ui/sheet.tsx';
import { KeyList } from './key-list.tsx';

interface Props {
  builtIn: BuiltIn;
  options: object;
  /** Whether hints and undo are on offer. Default true. */
  hasAids?: boolean;
  onClose(): void;
}

export function GuideSheet({ builtIn: { look }, options, hasAids, onClose }: Props) {
  const lessons = useMemo(() => look.guide.lessons(), [look]);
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
