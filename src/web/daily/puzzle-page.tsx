import './daily.css';
import { useCallback, useState } from 'react';
import { LEVELS, type Level, type Puzzle } from '../../core/advice.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { type Gesture, Match } from '../../core/match.ts';
import { parseChoice } from '../../core/options.ts';
import { createSeed } from '../../core/random.ts';
import { SEED_LIMIT } from '../../core/record.ts';
import { capitalise, checkLength, plural } from '../../core/text.ts';
import { sharedRunner } from '../../runner/runner.ts';
import { useLoaded } from '../app/hooks.ts';
import { hrefOf, navigate, type PageProps, replaceAddress } from '../app/router.ts';
import { playSound } from '../app/sound.ts';
import { GameBoard } from '../boards/game-board.tsx';
import { type BuiltIn, loadBuiltIn } from '../games/index.ts';
import { Confetti } from '../play/status-panel.tsx';
import { BoardLayout } from '../ui/board-layout.tsx';
import { Button, LinkButton } from '../ui/button.tsx';
import { PageHeader, Pending } from '../ui/page.tsx';
import { loadChallenge } from './challenge.ts';
import { dayOf, days, type Entry, keyOf } from './days.ts';
import { describeEntry } from './share.tsx';

async function openPuzzle(
  name: string | undefined,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<OpenPuzzle> {
  const builtIn = await loadBuiltIn(name);
  const { id, game } = builtIn;
  const day = dayOf(new Date());
  const level = query.has('level') ? parseChoice('The level', query.get('level'), LEVELS) : undefined;
  const seed = query.get('seed') ?? createSeed();
  checkLength('A seed', seed, SEED_LIMIT);
  const puzzle = await (level
    ? sharedRunner.run('createPuzzle', { source: id, seed, level }, { signal })
    : loadChallenge(id, day, signal));
  if (!puzzle?.solution) throw new InputError(`${game.name} has no puzzles of one move.`);
  const { solution, task, ...start } = puzzle;
  const match = Match.fromRecord(game, { format: 1, game: id, ...start });
  const opened = { ...builtIn, match, task, solution };
  if (!level) return { ...opened, day, entry: await days.get(keyOf(id, day)) };
  // With its seed in the address, a reload or a shared link gives the same puzzle.
  if (!signal.aborted) replaceAddress(hrefOf(`puzzle/${id}`, { level, seed }));
  return { ...opened, level };
}

/** `#/puzzle/<id>` is the day's puzzle, and `?level=` gives one of an endless supply. */
export function PuzzlePage({ path: [name], query }: PageProps) {
  const { value: opened, problem } = useLoaded(
    useCallback((signal) => openPuzzle(name, query, signal), [name, query]),
  );
  return opened ? <PuzzleView opened={opened} /> : <Pending problem={problem} />;
}

const TRIES = 3;

interface OpenPuzzle extends BuiltIn, Required<Pick<Puzzle, 'task' | 'solution'>> {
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

function PuzzleView({ opened }: { opened: OpenPuzzle }) {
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
              <b className={entry.isWon ? 'success' : undefined}>{describeEntry(entry)}.</b>{' '}
              {opened.say(solution.reason)}
            </p>
          ) : (
            <p>
              {match.seats > 1 && <b>{capitalise(seatNames[match.turn] ?? '')} to move. </b>}
              {task}
            </p>
          )}
          {refusal && <p className="problem">{opened.say(refusal)}</p>}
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
