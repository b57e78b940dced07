// Why a move is good or bad, in words. Each clause states something that the player can check on the board.
import { capitalise, formatCount, listWords, plural } from '../../../core/text.ts';
import { formatTile } from '../notation/board-text.ts';
import {
  type Cell,
  DIRECTIONS,
  emptyCells,
  type Grid,
  largestTile,
  type Move,
  type Slide,
  slide,
  tileAt,
  WINNING_TILE,
  widthOf,
} from '../rules/board.ts';
import { RISK_MOVES } from '../solver/risk.ts';
import { lossOf, type Prospects } from './loss.ts';

export interface Facts extends Prospects {
  move: Move;
}

/** Where a smaller tile stands matters too little to mention. */
const NOTABLE_TILE = 32;

/** Never rounds a chance to certainty, either way. */
export function formatRisk(risk: number): string {
  if (risk > 0 && risk < 0.001) return 'under 0.1%';
  if (risk > 0.99 && risk < 1) return 'over 99%';
  return `${(100 * risk).toFixed(risk > 0 && risk < 0.1 ? 1 : 0)}%`;
}

const isCorner = (rows: Grid, { row, column }: Cell) =>
  [0, rows.length - 1].includes(row) && [0, widthOf(rows) - 1].includes(column);

/** It follows the tiles themselves, since a board may have several of the largest. */
function describeCorner(before: Grid, { rows, paths }: Slide): string[] {
  const [was, is] = [largestTile(before), largestTile(rows)];
  if (was < NOTABLE_TILE) return [];
  const cornered = paths.filter(({ value, from }) => value === was && isCorner(rows, from));
  if (paths.some(({ to }) => tileAt(rows, to) === is && isCorner(rows, to)))
    return [`${cornered.length > 0 && was === is ? 'keeps' : 'puts'} the ${formatTile(is)} in a corner`];
  const isPulled = cornered.length > 0 && !cornered.some(({ to }) => isCorner(rows, to));
  return isPulled ? [`pulls the ${formatTile(was)} out of its corner`] : [];
}

/** The tile that a move makes, if it is the board's first 2048, or its first of anything larger. */
function milestoneOf(rows: Grid, move: Move): number | undefined {
  const largest = largestTile(slide(rows, move).rows);
  return largest >= WINNING_TILE && largest > largestTile(rows) ? largest : undefined;
}

export function describeEffects(rows: Grid, move: Move): string {
  const slid = slide(rows, move);
  const merged = slid.paths.filter((path) => path.merges).map((path) => path.value);
  const others = merged.length > 2 ? ` and ${plural(merged.length / 2 - 1, 'more pair')}` : '';
  const made = milestoneOf(rows, move);
  const room = emptyCells(slid.rows).length - 1;
  const effects = [
    merged.length > 0 ? `merges two ${formatTile(Math.max(...merged))}s${others}` : 'merges nothing',
    ...(made ? [`makes ${formatTile(made)}`] : []),
    ...describeCorner(rows, slid),
    room === 0 ? 'fills the board' : `leaves ${plural(room, 'cell')} free`,
  ];
  return listWords(effects, 'and');
}

function describeProspects(rows: Grid, facts: Facts, best: Facts): string {
  const { risk, points } = facts;
  const better = DIRECTIONS[best.move];
  if (best.wins) return `, but ${better} makes ${WINNING_TILE} and wins at once`;
  if (risk === 1) return `, and the game is then lost within ${RISK_MOVES} moves`;
  if (risk > 0) return `; the risk of losing within ${RISK_MOVES} moves is ${formatRisk(risk)}`;
  if (facts === best) return '';
  return lossOf(rows, facts, best) === 0
    ? `; it is about as good as ${better}`
    : `; it is worth about ${plural(best.points - points, 'point')} less than ${better}`;
}

export function explainMove(rows: Grid, facts: Facts, best: Facts): string {
  const direction = capitalise(DIRECTIONS[facts.move]);
  if (facts.wins) return `${direction} merges two ${WINNING_TILE / 2}s and makes the winning tile.`;
  return `${direction} ${describeEffects(rows, facts.move)}${describeProspects(rows, facts, best)}.`;
}

interface Setting {
  score: number;
  endless: boolean;
  /** Whether the points only rank the moves, and foretell no score. */
  isRough: boolean;
}

export function summarise(rows: Grid, ranked: Facts[], { score, endless, isRough }: Setting): string {
  const [best, second] = ranked;
  if (!best) return 'No move is left: the game is over.';
  const direction = capitalise(DIRECTIONS[best.move]);
  if (best.wins) return `${direction} makes ${WINNING_TILE} and wins the game.`;
  const verdict = `${direction} ${second ? 'looks best' : 'is the only move'}`;
  const condition = endless ? '' : ` if play goes on past ${WINNING_TILE}`;
  const outlook = isRough
    ? ''
    : `, with an expected score of about ${formatCount(score + best.points)}${condition}`;
  const [news = ''] = ranked.flatMap(({ move }) => {
    const made = milestoneOf(rows, move);
    return made
      ? ` ${move === best.move ? 'It' : capitalise(DIRECTIONS[move])} makes ${formatTile(made)}.`
      : [];
  });
  return `${verdict}${outlook}.${news}`;
}
