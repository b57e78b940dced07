import { type Grid, MOVES, type Move, ODDS_OF_FOUR } from '../rules/board.ts';
import { gapsOf, type Lines, linesFor, type Ranks, slideRanks, toRanks } from './general-search.ts';

/** Risk looks this many moves ahead, counting the one that is being judged. */
export const RISK_MOVES = 4;

interface Rules {
  lines: Lines;
  /** A tile of this rank ends the game with a win. */
  winningRank: number;
}

function riskAfter(slid: Ranks, moves: number, rules: Rules): number {
  const gaps = gapsOf(slid);
  // A move fills one gap at most, so a board with more gaps than moves cannot fill up.
  if (gaps.length > moves || slid.includes(rules.winningRank)) return 0;
  let sum = 0;
  for (const gap of gaps) {
    const riskWith = (rank: number) => leastRisk(slid.with(gap, rank), moves - 1, rules);
    sum += (ODDS_OF_FOUR - 1) * riskWith(1) + riskWith(2);
  }
  return sum / (ODDS_OF_FOUR * gaps.length);
}

function leastRisk(ranks: Ranks, moves: number, rules: Rules): number {
  let least = 1;
  for (const move of MOVES) {
    const slid = slideRanks(ranks, rules.lines[move]);
    if (slid) least = Math.min(least, riskAfter(slid, moves, rules));
    if (least === 0) break;
  }
  return least;
}

/** The exact chance of losing within a few moves, for a player who makes this one and then only tries to survive. */
export function riskOf(rows: Grid, move: Move, winningTile = Number.POSITIVE_INFINITY): number {
  const lines = linesFor(rows);
  const slid = slideRanks(toRanks(rows), lines[move]);
  return slid ? riskAfter(slid, RISK_MOVES, { lines, winningRank: Math.log2(winningTile) }) : 1;
}
