// Why a move is good or bad, in words. Each clause states something that the player can check on the board.
import { capitalise, formatCount, listWords, plural } from '../../../core/text.ts';
import { formatTile } from '../notation/board-text.ts';
import { DIRECTIONS, emptyCells, type Grid, largestTile, type Move, slide, widthOf } from '../rules/board.ts';
import { RISK_MOVES } from '../solver/risk.ts';

export interface Facts {
  move: Move;
  expectedScore: number;
  risk: number;
  /** Whether the move ends the game with a win. */
  wins: boolean;
}

/** Where a smaller tile stands matters too little to mention. */
const NOTABLE_TILE = 32;

/** Never rounds a chance to certainty, either way. */
export function formatRisk(risk: number): string {
  if (risk > 0 && risk < 0.001) return 'under 0.1%';
  if (risk > 0.99 && risk < 1) return 'over 99%';
  return `${(100 * risk).toFixed(risk > 0 && risk < 0.1 ? 1 : 0)}%`;
}

function isCornered(rows: Grid): boolean {
  const corners = [rows[0], rows.at(-1)].flatMap((row) => [row?.[0], row?.[widthOf(rows) - 1]]);
  return corners.includes(largestTile(rows));
}

function describeCorner(before: Grid, after: Grid): string[] {
  if (largestTile(before) < NOTABLE_TILE) return [];
  const [was, is] = [before, after].map((rows) => formatTile(largestTile(rows)));
  if (!isCornered(after)) return isCornered(before) ? [`pulls the ${was} out of its corner`] : [];
  return [isCornered(before) && was === is ? `keeps the ${is} in a corner` : `puts the ${is} in a corner`];
}

export function describeEffects(rows: Grid, move: Move): string {
  const slid = slide(rows, move);
  const merged = slid.paths.filter((path) => path.merges).map((path) => path.value);
  const others = merged.length > 2 ? ` and ${plural(merged.length / 2 - 1, 'more pair')}` : '';
  const room = emptyCells(slid.rows).length - 1;
  const effects = [
    merged.length > 0 ? `merges two ${formatTile(Math.max(...merged))}s${others}` : 'merges nothing',
    ...describeCorner(rows, slid.rows),
    room === 0 ? 'fills the board' : `leaves ${plural(room, 'cell')} free`,
  ];
  return listWords(effects, 'and');
}

function describeProspects({ risk, expectedScore }: Facts, best: Facts): string {
  if (risk === 1) return `, and the game is then lost within ${RISK_MOVES} moves`;
  if (risk > 0) return `; the risk of losing within ${RISK_MOVES} moves is ${formatRisk(risk)}`;
  if (best.wins) return `, but ${DIRECTIONS[best.move]} wins at once`;
  const loss = best.expectedScore - expectedScore;
  return loss > 0 ? `; it is worth about ${plural(loss, 'point')} less than ${DIRECTIONS[best.move]}` : '';
}

export function explainMove(rows: Grid, facts: Facts, best: Facts): string {
  const direction = capitalise(DIRECTIONS[facts.move]);
  if (facts.wins) return `${direction} makes the winning tile.`;
  return `${direction} ${describeEffects(rows, facts.move)}${describeProspects(facts, best)}.`;
}

export function summarise([best, second]: Facts[]): string {
  if (!best) return 'No move is left: the game is over.';
  const direction = capitalise(DIRECTIONS[best.move]);
  if (best.wins) return `${direction} wins the game.`;
  const verdict = `${direction} ${second ? 'looks best' : 'is the only move'}`;
  return `${verdict}, with an expected score of about ${formatCount(best.expectedScore)}.`;
}
