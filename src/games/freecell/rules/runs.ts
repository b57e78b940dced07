// Moving a run is a convenience: it stands for single moves through the empty cells and columns.
import { plural } from '../../../core/text.ts';
import {
  countEmptyCells,
  countEmptyColumns,
  isHome,
  type Move,
  pileFrom,
  runAtEnd,
  type Tableau,
  type Target,
} from './board.ts';
import { type Card, nameCard } from './card.ts';
import { refuse, whyNotTo } from './moves.ts';

const capacityOf = (cells: number, columns: number) => (cells + 1) * 2 ** columns;
const countSpareColumns = (tableau: Tableau, target: Target) =>
  countEmptyColumns(tableau) - (target === '0' ? 1 : 0);

/** The most cards that can go to a column in one gesture. */
export function longestMovable(tableau: Tableau, target: Target): number {
  return capacityOf(countEmptyCells(tableau), countSpareColumns(tableau, target));
}

function throughCells(run: readonly Card[], target: Target): Move[] {
  const parked = run.slice(1).toReversed();
  return [
    ...parked.map((card): Move => `${card} F`),
    ...run.map((card, index): Move => `${card} ${run[index - 1] ?? target}`),
  ];
}

/** Parks the end of the run in a spare column, moves the rest, and brings the end after it. */
function shift(run: readonly Card[], target: Target, cells: number, columns: number): Move[] {
  if (run.length <= cells + 1) return throughCells(run, target);
  // Parked cards move twice, so park as few as will do.
  const parked = Math.max(1, run.length - capacityOf(cells, columns - 1));
  const [head, tail] = [run.slice(0, -parked), run.slice(-parked)];
  return [
    ...shift(tail, '0', cells, columns - 1),
    ...shift(head, target, cells, columns - 1),
    ...shift(tail, head.at(-1) as Card, cells, columns - 1),
  ];
}

/** Why a card and those on it cannot go to a target. The answer is a clause. */
export function whyNotRun(tableau: Tableau, card: Card, target: Target): string | undefined {
  if (isHome(tableau, card)) return `${nameCard(card)} is already home`;
  const pile = pileFrom(tableau, card);
  const [, cover] = pile;
  const takesOneCard = target === 'F' || target === 'S';
  if (cover && (takesOneCard || runAtEnd(pile).length < pile.length)) {
    return `${nameCard(card)} is under ${nameCard(cover)}`;
  }
  const obstacle = whyNotTo(tableau, card, target);
  if (obstacle || !cover) return obstacle;
  const room = longestMovable(tableau, target);
  if (pile.length <= room) return undefined;
  return `that run has ${pile.length} cards, and there is room to move only ${plural(room, 'card')}`;
}

/** The single moves that take a card, and the run on it, to a target. Throws if there are none. */
export function moveRun(tableau: Tableau, card: Card, target: Target): Move[] {
  const obstacle = whyNotRun(tableau, card, target);
  if (obstacle) refuse(obstacle);
  return shift(pileFrom(tableau, card), target, countEmptyCells(tableau), countSpareColumns(tableau, target));
}
