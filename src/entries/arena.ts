export { type ArenaSettings, runArena } from '../arena/arena.ts';
export { formatReport } from '../arena/report.ts';
export type { BotStanding, PairingStanding, Standings } from '../arena/standings.ts';
export type { Estimate } from '../arena/statistics.ts';
export { estimateElo, type Sprt, type SprtResult, testSprt } from '../arena/statistics.ts';
export { formatStandings } from '../arena/tables.ts';
