// The solver's answers in words, for the terminal and the page alike.
import { plural } from '../../../core/text.ts';
import {
  cardMoved,
  columnWith,
  keyOf,
  type Move,
  pileFrom,
  placeOf,
  runAtEnd,
  type Tableau,
  type Target,
  targetOf,
} from '../rules/board.ts';
import { type Card, nameCard } from '../rules/card.ts';
import { applyMove, moveCard, moveRun, replay, whyNotRun } from '../rules/moves.ts';
import type { Finding } from '../solver/search.ts';
import { namePlace, nameTarget } from './move-text.ts';

// A solution as people read it: runs are grouped, and each step is in words and in standard notation.

export interface Step {
  /** Its place among the solution's single moves, from 1: `4`, or `5-7` for a run. */
  number: string;
  /** The single moves that it takes. */
  moves: Move[];
  /** One card, or a run with its highest card first. */
  cards: readonly Card[];
  target: Target;
  /** "Move the ten of hearts to a free cell" */
  words: string;
  /** `1a`, `3h` or `26`. Where a move to an empty column could be of more or fewer cards, `26v3` says how many. */
  standard: string;
}

function describe(cards: readonly Card[], target: Target): string {
  const head = nameCard(cards[0] as Card);
  const what = cards.length === 1 ? head : `the run of ${cards.length} cards headed by ${head}`;
  return `Move ${what} ${nameTarget(target, nameCard)}`;
}

function notate(before: Tableau, after: Tableau, cards: readonly Card[], target: Target): string {
  const head = cards[0] as Card;
  const places = namePlace(placeOf(before, head)) + namePlace(placeOf(after, head));
  const needsCount = target === '0' && runAtEnd(columnWith(before, head)).length > 1;
  return needsCount ? `${places}v${cards.length.toString(16)}` : places;
}

/** How many of the moves from `start` on do nothing but move this run, and where to. */
function matchRun(tableau: Tableau, run: readonly Card[], moves: readonly Move[], start: number) {
  const head = run[0] as Card;
  const headMove = moves.find((move, index) => index >= start && cardMoved(move) === head);
  if (!headMove || whyNotRun(tableau, head, targetOf(headMove))) return undefined;
  const target = targetOf(headMove);
  const goal = keyOf(replay(tableau, moveRun(tableau, head, target)) as Tableau);
  let reached = tableau;
  for (let end = start; end < moves.length && run.includes(cardMoved(moves[end] as Move)); end++) {
    reached = applyMove(reached, moves[end] as Move);
    if (keyOf(reached) === goal) return { cards: run, target, length: end + 1 - start };
  }
  return undefined;
}

/** The step that begins with the move at `start`: the longest run that the moves shift whole, or else one card. */
export function readStep(tableau: Tableau, moves: readonly Move[], start = 0): Step {
  const move = moves[start] as Move;
  const card = cardMoved(move);
  const heads = runAtEnd(columnWith(tableau, card)).slice(0, -1);
  const [run] = heads.flatMap((head) => matchRun(tableau, pileFrom(tableau, head), moves, start) ?? []);
  const { cards, target, length } = run ?? { cards: [card], target: targetOf(move), length: 1 };
  const made = moves.slice(start, start + length);
  const standard = notate(tableau, made.reduce(moveCard, tableau), cards, target);
  const number = length > 1 ? `${start + 1}-${start + length}` : String(start + 1);
  return { number, moves: made, cards, target, words: describe(cards, target), standard };
}

/** Groups single moves into steps. Throws an `IllegalMoveError` if they cannot be played. */
export function groupSteps(start: Tableau, moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  moves.reduce(moveCard, start);
  for (let index = 0, tableau = start; index < moves.length; ) {
    const step = readStep(tableau, moves, index);
    steps.push(step);
    index += step.moves.length;
    tableau = step.moves.reduce(applyMove, tableau);
  }
  return steps;
}

export const NOTATIONS = ['words', 'standard', 'moves'] as const;
export type Notation = (typeof NOTATIONS)[number];

const STEPS_A_LINE = 10;

/** One sentence on the verdict. */
export function formatVerdict({ verdict, moves, limit, positions }: Finding): string {
  if (verdict === 'solved') return `Solved in ${plural(moves.length, 'move')}.`;
  if (verdict === 'unsolvable') return 'Unsolvable: a complete search found no way to win.';
  return `Unknown: the search met its ${limit} limit after ${plural(positions, 'position')}.`;
}

function inWords(steps: Step[]): string[] {
  const width = Math.max(...steps.map(({ number }) => number.length));
  return steps.map(({ number, words }) => `${number.padStart(width)}. ${words}`);
}

function inStandard(steps: Step[]): string[] {
  return Array.from({ length: Math.ceil(steps.length / STEPS_A_LINE) }, (_, line) =>
    steps
      .slice(line * STEPS_A_LINE, (line + 1) * STEPS_A_LINE)
      .map(({ standard }) => standard)
      .join(' '),
  );
}

/** A solution's moves: as numbered steps in words, in standard notation, or one single move a line. */
export function formatSteps(
  start: Tableau,
  { moves }: Pick<Finding, 'moves'>,
  notation: Notation = 'words',
): string {
  if (notation === 'moves') return moves.join('\n');
  return (notation === 'words' ? inWords : inStandard)(groupSteps(start, moves)).join('\n');
}
