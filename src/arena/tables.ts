// The standings as rows and sentences, which the terminal and the HTML report both show.
import { formatCount, plural, printable } from '../core/text.ts';
import type { BotStanding, PairingStanding, Standings } from './standings.ts';
import type { Estimate, SprtResult } from './statistics.ts';

/** The first row is the heading, and the first column is text. */
export type Table = string[][];

/** Large numbers need no decimals. */
export function formatNumber(value: number, decimals = 2): string {
  return Math.abs(value) >= 1000 ? formatCount(value) : value.toFixed(decimals);
}

export function formatEstimate({ value, error }: Estimate): string {
  if (value === null) return 'unbounded';
  return error === null ? formatNumber(value) : `${formatNumber(value)} ± ${formatNumber(error)}`;
}

/** The bots' names, numbered where two are alike. */
export function labelsOf({ bots }: Standings): string[] {
  return bots.map(({ name }, index) =>
    bots.filter((other) => other.name === name).length > 1 ? `${name} #${index + 1}` : name,
  );
}

/** Elo with two seats, and the mean score with one. */
export const headlineOf = (bot: BotStanding): Estimate =>
  bot.elo ?? { value: bot.meanScore, error: bot.scoreError };

export const measureOf = ({ seats }: Standings) => (seats === 2 ? 'Elo' : 'Mean score');

export function botTable(standings: Standings): Table {
  const labels = labelsOf(standings);
  const counted = ['Games', 'Wins', 'Draws', 'Losses', 'Forfeits'];
  return [
    ['Bot', measureOf(standings), ...counted, 'Mean moves', 'ms a move'],
    ...standings.bots.map((bot, index) => [
      labels[index] ?? '',
      formatEstimate(headlineOf(bot)),
      ...[bot.games, bot.wins, bot.draws, bot.losses, bot.forfeits].map(formatCount),
      formatEstimate({ value: bot.meanMoves, error: bot.movesError }),
      formatNumber(bot.msPerMove, 3),
    ]),
  ];
}

export function pairingTable(standings: Standings): Table {
  const labels = labelsOf(standings);
  const rowOf = ({ bots, pairs, elo, difference }: PairingStanding) => [
    bots.map((index) => labels[index]).join(' against '),
    ...[elo ?? difference ?? []].flat().map(formatEstimate),
    ...(pairs ? [`[${pairs.join(', ')}]`] : []),
  ];
  const heading = standings.seats === 2 ? ['Elo', 'Pairs, worst to best'] : ['Score difference'];
  return standings.pairings.length > 0 ? [['Pairing', ...heading], ...standings.pairings.map(rowOf)] : [];
}

export function describeSprt({ elo0, elo1, llr, lower, upper, verdict }: SprtResult): string {
  const findings = {
    H0: `H0 accepted: the first bot's lead is nearer ${elo0} than ${elo1} Elo`,
    H1: `H1 accepted: the first bot's lead is nearer ${elo1} than ${elo0} Elo`,
    undecided: 'undecided',
  };
  return `SPRT: LLR ${llr.toFixed(2)} (${lower.toFixed(2)}, ${upper.toFixed(2)}), ${findings[verdict]}.`;
}

export function titleOf({ gameName, gamesPlayed, gamesPlanned, finished, seed }: Standings): string {
  const planned = finished ? '' : ` of ${formatCount(gamesPlanned)}`;
  return `${gameName}: ${plural(gamesPlayed, 'game')}${planned}, seed ${seed}`;
}

export function notesOf(standings: Standings): string[] {
  const labels = labelsOf(standings);
  const forfeits = standings.bots.flatMap(({ forfeitReasons }, index) =>
    forfeitReasons.map(
      ({ reason, count, seed }) =>
        `${labels[index]} forfeited ${plural(count, 'game')}, the first with seed ${seed}. ${reason}`,
    ),
  );
  return [...(standings.sprt ? [describeSprt(standings.sprt)] : []), ...forfeits, '± marks 95% intervals.'];
}

function alignColumns(rows: Table): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join('  ')).join('\n');
}

/** The standings as plain text. */
export function formatStandings(standings: Standings): string {
  const tables = [botTable(standings), pairingTable(standings)].map(alignColumns);
  return printable(
    [titleOf(standings), ...tables, notesOf(standings).join('\n')].filter(Boolean).join('\n\n'),
  );
}
