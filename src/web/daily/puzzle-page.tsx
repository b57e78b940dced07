import { useCallback } from 'react';
import { InputError } from '../../core/errors.ts';
import { Match } from '../../core/match.ts';
import { parseChoice } from '../../core/options.ts';
import { LEVELS } from '../../core/puzzle.ts';
import { createSeed } from '../../core/random.ts';
import { SEED_LIMIT } from '../../core/record.ts';
import { checkLength } from '../../core/text.ts';
import { sharedRunner } from '../../runner/runner.ts';
import type { PageProps } from '../app/router.ts';
import { hrefOf, replaceAddress } from '../app/router.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { loadBuiltIn } from '../games/index.ts';
import { Pending } from '../ui/page.tsx';
import { loadChallenge } from './challenge.ts';
import { dayOf, days, keyOf } from './days.ts';
import { type OpenPuzzle, PuzzleView } from './puzzle-view.tsx';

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
    ? sharedRunner.createPuzzle(id, seed, level, { signal })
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
