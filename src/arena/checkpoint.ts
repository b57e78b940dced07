// A run's progress as text. It holds totals, and a digest of the plan in place of any path or command.
import { createHash } from 'node:crypto';
import { InputError } from '../core/errors.ts';
import { canonical, checkLength } from '../core/text.ts';
import { DEFAULT_OPENING_PLIES, type Plan } from './plan.ts';
import type { Tally } from './tally.ts';

export const CHECKPOINT_LIMIT = 4_000_000;
const FORMAT = 1;

interface Checkpoint {
  arena: typeof FORMAT;
  seed: string;
  plan: string;
  tally: Tally;
  /** The digest of the tally, which shows damage without a check of every field. */
  sum: string;
}

const digest = (value: unknown) => createHash('sha256').update(canonical(value)).digest('hex');

/** Covers whatever decides the games. */
function digestPlan(plan: Plan): string {
  const { gameId, bots, options, games, seed, pairings, openingPlies, maxMoves, timeMs, sprt } = plan;
  const { seats, stint, measure, cooperative, gauntlet = false } = plan;
  const isPlain = seats === 1 || (seats === 2 && measure === 'elo' && stint === 1);
  const format = isPlain ? [] : [stint, measure, cooperative, gauntlet];
  return digest([
    gameId,
    bots,
    options,
    games,
    seed,
    pairings,
    openingPlies,
    maxMoves,
    timeMs,
    sprt,
    ...format,
  ]);
}

/** The plan that a checkpoint goes on with. Format 1 may have been written with no stints and a random opening. */
export function matchPlan(checkpoint: Checkpoint, plan: Plan, openingPlies = DEFAULT_OPENING_PLIES): Plan {
  const match = [plan, { ...plan, stint: 1, openingPlies }].find(
    (each) => digestPlan(each) === checkpoint.plan,
  );
  if (match) return match;
  throw new InputError(
    'That checkpoint is of another run. Give the same game, bots, options and limits as before, or a new file.',
  );
}

export function formatCheckpoint(plan: Plan, tally: Tally): string {
  const checkpoint: Checkpoint = {
    arena: FORMAT,
    seed: plan.seed,
    plan: digestPlan(plan),
    tally,
    sum: digest(tally),
  };
  return `${JSON.stringify(checkpoint)}\n`;
}

export function parseCheckpoint(text: string): Checkpoint {
  checkLength('A checkpoint', text, CHECKPOINT_LIMIT);
  try {
    const checkpoint: Checkpoint = JSON.parse(text.trim());
    const { arena, seed, tally, sum } = checkpoint;
    if (arena === FORMAT && typeof seed === 'string' && sum === digest(tally)) return checkpoint;
  } catch {
    // Refused below, like any other text that is no checkpoint.
  }
  throw new InputError("The file to resume from is not an arena's checkpoint, or it has been damaged.");
}
