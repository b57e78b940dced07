import './daily.css';
import { useCallback, useRef, useState } from 'react';
import { LEVELS, type Level, type Puzzle } from '../../core/advice.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { type Gesture, Match } from '../../core/match.ts';
import { parseChoice } from '../../core/options.ts';
import { createSeed } from '../../core/random.ts';
import { SEED_LIMIT } from '../../core/record.ts';
import { capitalise, checkLength } from '../../core/text.ts';
import { sharedRunner } from '../../runner/runner.ts';
import { useLoaded } from '../app/hooks.ts';
import { hrefOf, navigate, type PageProps, replaceAddress } from '../app/router.ts';
import { playSound } from '../app/sound.ts';
import { GameBoard } from '../boards/game-board.tsx';
import { loadPageGame, type PageGame } from '../games/load.ts';
import { Confetti } from '../play/status-panel.tsx';
import { askToKeepStorage } from '../store/persistence.ts';
import { BoardLayout } from '../ui/board-layout.tsx';
import { Button, LinkButton } from '../ui/button.tsx';
import { PageHeader, Pending } from '../ui/page.tsx';
import { loadChallenge } from './challenge.ts';
import { addTry, dayOf, days, type Entry, keyOf, UNTRIED } from './days.ts';
import { describeEntry, describeTriesLeft } from './share.tsx';

async function openPuzzle(
  name: string | undefined,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<OpenPuzzle> {
  const pageGame = await loadPageGame(name);
  const { id, game } = pageGame;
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
  const opened = { ...pageGame, match, task, solution };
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

interface OpenPuzzle extends PageGame, Required<Pick<Puzzle, 'task' | 'solution'>> {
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
  const [entry, setEntry] = useState(opened.entry ?? UNTRIED);
  /** It includes tries that are still being stored. */
  const tried = useRef(entry);
  const [refusal, setRefusal] = useState<string>();
  const [isWonHere, setWonHere] = useState(false);

  async function countTry(isWon: boolean) {
    const before = tried.current;
    tried.current = addTry(before, isWon);
    let counts = !before.isOver;
    // Another tab may have used tries, or finished the puzzle, since this one was opened.
    const stored =
      day &&
      (await days.update(keyOf(id, day), (latest = before) => {
        counts = !latest.isOver;
        return addTry(latest, isWon);
      }));
    const next = stored || addTry(before, isWon);
    setEntry(next);
    if (!counts) return;
    playSound(isWon ? 'win' : 'refuse');
    setWonHere(isWon);
    if (day && next.isOver) askToKeepStorage();
  }

  function answer(gesture: Gesture) {
    try {
      countTry(tryOut(opened, gesture).move === solution.move);
      setRefusal(undefined);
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
            onAttempt={() => setRefusal(undefined)}
          />
          {isWonHere && <Confetti />}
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
          {!entry.isOver && (
            <p className={refusal || entry.count > 0 ? 'problem' : 'soft'}>
              {refusal ? opened.say(refusal) : entry.count > 0 && 'Not found yet.'} {describeTriesLeft(entry)}
              .
            </p>
          )}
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
