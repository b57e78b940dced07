import type { Gesture } from '../../core/match.ts';
import './daily.css';
import { useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import type { Level, Puzzle } from '../../core/puzzle.ts';
import { capitalise, plural } from '../../core/text.ts';
import { hrefOf, navigate } from '../app/router.ts';
import { playSound } from '../app/sound.ts';
import { GameBoard } from '../boards/game-board.tsx';
import type { BuiltIn } from '../games/index.ts';
import { Confetti } from '../play/end-panel.tsx';
import { BoardLayout } from '../ui/board-layout.tsx';
import { Button, LinkButton } from '../ui/button.tsx';
import { PageHeader } from '../ui/page.tsx';
import { days, type Entry, keyOf } from './days.ts';
import { describeEntry } from './share.tsx';

const TRIES = 3;

export interface OpenPuzzle extends BuiltIn, Required<Pick<Puzzle, 'task' | 'solution'>> {
  /** At the position in question. */
  match: Match;
  /** The day's puzzle has a day, and an endless one a level. */
  day?: string;
  level?: Level;
  entry?: Entry;
}

/** The boards before and after a gesture, and its move. The match is left as it was. */
function tryOut({ match }: OpenPuzzle, gesture: Gesture) {
  const seat = match.turn;
  const [move] = match.play(gesture);
  const board = match.getBoard(seat);
  match.undo();
  return { move, board };
}

export function PuzzleView({ opened }: { opened: OpenPuzzle }) {
  const { id, game, look, seatNames, match, task, solution, day, level } = opened;
  const [boards] = useState(() => ({
    open: match.getBoard(match.turn),
    solved: tryOut(opened, [solution.move]).board,
  }));
  const [entry, setEntry] = useState<Entry>(opened.entry ?? { isOver: false, isWon: false, count: 0 });
  const [refusal, setRefusal] = useState<string>();

  function answer(gesture: Gesture) {
    try {
      const isWon = tryOut(opened, gesture).move === solution.move;
      const next = { isWon, count: entry.count + 1, isOver: isWon || entry.count + 1 >= TRIES };
      playSound(isWon ? 'win' : 'refuse');
      setEntry(next);
      setRefusal(
        next.isOver ? undefined : `That is not it. ${plural(TRIES - next.count, 'try', 'tries')} left.`,
      );
      if (day) days.put(keyOf(id, day), next);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <BoardLayout
      header={
        <PageHeader
          title={game.name}
          subtitle={level ? `${capitalise(level)} puzzle` : `Daily puzzle, ${day}`}
        />
      }
      board={
        <>
          <GameBoard
            look={look}
            board={entry.isOver ? boards.solved : boards.open}
            options={match.options}
            interactive={!entry.isOver}
            onGesture={entry.isOver ? undefined : answer}
            onRefusal={setRefusal}
          />
          {entry.isWon && entry !== opened.entry && <Confetti />}
        </>
      }
    >
      <div className="puzzle-words">
        <div role="status">
          {entry.isOver ? (
            <p>
              <b className={entry.isWon ? 'success' : undefined}>{describeEntry(entry)}.</b> {solution.reason}
            </p>
          ) : (
            <p>
              {match.seats > 1 && <b>{capitalise(seatNames[match.turn] ?? '')} to move. </b>}
              {task}
            </p>
          )}
          {refusal && <p className="problem">{refusal}</p>}
        </div>
        <div className="cluster">
          <LinkButton icon="calendar" href={hrefOf('daily')}>
            {day && entry.isOver ? 'Streak and share' : 'Daily'}
          </LinkButton>
          {(level || entry.isOver) && (
            <Button
              kind={entry.isOver ? 'primary' : 'plain'}
              onClick={() => navigate(hrefOf(`puzzle/${id}`, { level: level ?? 'medium' }))}
            >
              Another
            </Button>
          )}
        </div>
      </div>
    </BoardLayout>
  );
}
