// Expectimax for boards of any size with tiles of any value. A rule of thumb stands in for the network.
import { type Grid, MOVES, ODDS_OF_FOUR, sumTiles } from '../rules/board.ts';
import { gapsOf, type Line, linesFor, type Ranks, slideRanks, toRanks } from './ranks.ts';
import type { Search } from './rounds.ts';

const TIDY_VALUE = 1000;
const TILE_COST = 60;
const TURN_COST = 0.7;
/** To a search, a merge put off is as good as one made. This much say goes to the board as the move leaves it. */
const IMPATIENCE = 0.25;
/** In bits of reach: what a line pays for each move, and for a 4 in place of a 2. */
const MOVE_COST = 1;
const FOUR_COST = 3;

/** A line is untidy for each tile in it, for steps between neighbours, and again for both rising and falling. */
function untidinessOf(ranks: Ranks, line: Line): number {
  let rise = 0;
  let fall = 0;
  let clutter = 0;
  let previous = (ranks[line[0] ?? 0] ?? 0) ** 2;
  for (const cell of line) {
    const weight = (ranks[cell] ?? 0) ** 2;
    if (weight > previous) rise += weight - previous;
    else fall += previous - weight;
    if (weight > 0) clutter += TILE_COST + weight;
    previous = weight;
  }
  return clutter + rise + fall + TURN_COST * Math.min(rise, fall);
}

/** About what a tidy board earns while the sum of its tiles doubles. It only sets the scale of the advice. */
function pointsInProspect(rows: Grid): number {
  const sum = Math.max(sumTiles(rows), rows.flat().length ** 2);
  return sum * Math.log2(sum);
}

export function startGeneralSearch(rows: Grid): Search {
  const lines = linesFor(rows);
  const allLines = [...lines.w, ...lines.a];
  const root = toRanks(rows);
  let nodes = 0;

  function untidiness(ranks: Ranks): number {
    let sum = 0;
    for (const line of allLines) sum += untidinessOf(ranks, line);
    return sum;
  }
  const usual = untidiness(root);

  const guess = (slid: Ranks) => (2 * TIDY_VALUE * usual) / (usual + untidiness(slid));

  function averageOverTiles(slid: Ranks, reach: number): number {
    if (reach <= 0) return guess(slid);
    const gaps = gapsOf(slid);
    const left = reach - MOVE_COST - Math.log2(gaps.length);
    let sum = 0;
    for (const gap of gaps) {
      sum += (ODDS_OF_FOUR - 1) * bestOverMoves(slid.with(gap, 1), left);
      sum += bestOverMoves(slid.with(gap, 2), left - FOUR_COST);
    }
    return sum / (ODDS_OF_FOUR * gaps.length);
  }

  function bestOverMoves(ranks: Ranks, reach: number): number {
    nodes++;
    let best = 0;
    for (const move of MOVES) {
      const slid = slideRanks(ranks, lines[move]);
      if (slid) best = Math.max(best, averageOverTiles(slid, reach));
    }
    return best;
  }

  return {
    countNodes: () => nodes,
    pointsPerValue: pointsInProspect(rows) / TIDY_VALUE,
    rate(move, reach) {
      const slid = slideRanks(root, lines[move]);
      return slid ? averageOverTiles(slid, reach) * (guess(slid) / TIDY_VALUE) ** IMPATIENCE : 0;
    },
  };
}
