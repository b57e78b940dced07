// The solver beside Freecell Solver, each on one thread.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatBoard } from '../../src/games/freecell/notation/board-text.ts';
import { parseMove } from '../../src/games/freecell/notation/move-text.ts';
import { groupSteps } from '../../src/games/freecell/notation/report.ts';
import { dealCards } from '../../src/games/freecell/rules/board.ts';
import { isWon, moveCard } from '../../src/games/freecell/rules/moves.ts';
import { type DealSolution, solve } from '../../src/games/freecell/solver/solve.ts';
import { CLI, mean, printTable, quantile, timeProcess } from '../support.ts';

const SHORT_DEALS = Array.from({ length: 100 }, (_, index) => index + 1);
const UNSOLVABLE_DEAL = 11982;

const runOurs = (flags: string) =>
  timeProcess(process.execPath, [CLI, 'solve', 'freecell', ...flags.split(' '), '--threads', '1', '--json']);
const runPeer = (peer: string, deal: number, flags: string[]) =>
  timeProcess(join(peer, 'fc-solve'), flags, {
    input: formatBoard(dealCards(deal)).replace(/^Freecells:.*\n/m, ''),
  });

/** Takes turns, so that a change in the machine's load falls on both. */
async function race(
  title: string,
  rounds: number,
  ours: () => number | Promise<number>,
  peer?: () => number,
) {
  const times = { ours: [] as number[], peer: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    times.ours.push(await ours());
    if (peer) times.peer.push(peer());
  }
  const [ourMs, peerMs] = [quantile(times.ours, 0.5), quantile(times.peer, 0.5)];
  printTable([
    [title, `Median of ${rounds}, ms`, 'Times as long as ours'],
    ['Ours', ourMs.toFixed(0), '1'],
    ...(peer ? [['Peer', peerMs.toFixed(0), (peerMs / ourMs).toFixed(2)]] : []),
  ]);
}

export function measureFast(peer: string | undefined, rounds: number): Promise<void> {
  function ours(): number {
    const { ms, stdout } = runOurs('--deals 1-32000 --effort fast --summary');
    const expected = JSON.stringify({ solved: 31999, unsolvable: [UNSOLVABLE_DEAL], unknown: [] });
    if (stdout.trim() !== expected) throw new Error(`Wrong summary: ${stdout}`);
    return ms;
  }
  const theirs = (folder: string) => () =>
    timeProcess(join(folder, 'freecell-solver-range-parallel-solve'), '1 32000 32000 -l lg'.split(' ')).ms;
  return race('Deals 1 to 32,000, whole process', rounds, ours, peer ? theirs(peer) : undefined);
}

export function measureProof(peer: string | undefined, rounds: number): Promise<void> {
  async function ours(): Promise<number> {
    const began = performance.now();
    const { verdict } = await solve({ deal: UNSOLVABLE_DEAL });
    if (verdict !== 'unsolvable') throw new Error(`Wrong verdict: ${verdict}`);
    return performance.now() - began;
  }
  // The peer's search time is its whole time, less that of a run that stops at once.
  const theirs = (folder: string) => () =>
    runPeer(folder, UNSOLVABLE_DEAL, []).ms - runPeer(folder, UNSOLVABLE_DEAL, ['--max-iters', '1']).ms;
  return race('Proving 11982, search time', 3 * rounds, ours, peer ? theirs(peer) : undefined);
}

/** The peer lists a run as one move. Its single moves are counted by making it with our rules. */
function countPeerMoves(deal: number, output: string): number {
  const listed = output.split('\n').filter((line) => /^([1-8a-d][1-8a-dh](v[\da-f])? ?)+$/.test(line));
  let board = dealCards(deal);
  // The peer may choose any empty cell or column, and our rules the leftmost, so its names are mapped to ours.
  const names = new Map([...'12345678abcdh'].map((name) => [name, name]));
  let count = 0;
  for (const step of listed.join(' ').trim().split(/\s+/)) {
    const [from, to] = [names.get(step.charAt(0)), names.get(step.charAt(1))];
    const isToEmpty = board.columns[Number(to) - 1]?.length === 0;
    const moves = parseMove(`${from}${to}${step.slice(2) || (isToEmpty ? 'v1' : '')}`, board);
    const [taken] = groupSteps(board, moves).slice(-1);
    const landed = taken?.standard.charAt(1) ?? '';
    for (const [name, ours] of names) if (ours === landed) names.set(name, to ?? '');
    names.set(step.charAt(1), landed);
    board = moves.reduce(moveCard, board);
    count += moves.length;
  }
  if (!isWon(board)) throw new Error(`The peer's solution of deal ${deal} does not win.`);
  return count;
}

function readOptimum(data: string): string[][] {
  const path = join(data, 'freecell/optimal-lengths.tsv');
  if (!existsSync(path)) return [];
  const rows = readFileSync(path, 'utf8').trim().split('\n').slice(1);
  return [['Optimum', mean(rows.map((row) => Number(row.split('\t')[1]))).toFixed(2), '']];
}

export function measureShort(peer: string | undefined, data: string): void {
  const { ms, stdout } = runOurs(`--deals 1-${SHORT_DEALS.length} --effort short`);
  const solutions: DealSolution[] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const { deal, moves } of solutions) {
    if (!isWon(moves.reduce(moveCard, dealCards(deal)))) throw new Error(`Deal ${deal} is not won.`);
  }
  const rows = [
    [
      'Ours',
      mean(solutions.map(({ moves }) => moves.length)).toFixed(2),
      (ms / SHORT_DEALS.length).toFixed(0),
    ],
  ];
  if (peer) {
    const runs = SHORT_DEALS.map((deal) => ({ deal, ...runPeer(peer, deal, ['-l', 've', '-m', '-snx']) }));
    const lengths = runs.map(({ deal, stdout: output }) => countPeerMoves(deal, output));
    rows.push(['Peer', mean(lengths).toFixed(2), mean(runs.map((run) => run.ms)).toFixed(0)]);
  }
  printTable([['Deals 1 to 100', 'Mean single moves', 'ms a deal'], ...rows, ...readOptimum(data)]);
}
