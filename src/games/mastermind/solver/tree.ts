// Plays every secret at once: the codes that give the same answers share a branch of one tree.
import type { Budget } from '../../../core/budget.ts';
import { parseChoice } from '../../../core/options.ts';
import { type Code, countCodes, type Rules } from '../rules/board.ts';
import { readFirst, readRules, type Size } from '../rules/options.ts';
import {
  type Branch,
  bestJob,
  createJobState,
  NODE,
  shareDone,
  TreeBuilder,
  type TreeOrder,
} from './branches.ts';
import { checkReach, EXACT_STRATEGIES, type ExactStrategy, type Progress, watchSearch } from './exact.ts';
import { getKernel, pack, toFeedback, unpack } from './load-kernel.ts';
import { type Helper, startHelpers } from './threads.ts';

/** With fewer codes, the tree is built before another thread could start. */
const WORTH_THREADS = { optimal: 2000, oneStep: 30_000 };
const POLL_MS = 100;

export interface TreeInput extends Partial<Size> {
  strategy: ExactStrategy;
  first?: string;
  /** Whether to return the tree as well as its figures. */
  tree?: boolean;
}

export interface StrategyTree {
  guess: Code;
  /** How many codes fit the answers so far. */
  remaining: number;
  /** By `black,white`, for each answer that can come, apart from a win. */
  next?: Record<string, StrategyTree>;
}

export interface TreeResult {
  secrets: number;
  /** Guesses in all, with each winning one. */
  total: number;
  worst: number;
  mean: number;
  first: Code;
  /** How many secrets take one guess, two guesses, and so on. */
  distribution: number[];
  tree?: StrategyTree;
}

async function buildTree(order: TreeOrder, helpers: Helper[], watch: (done: number) => void) {
  const jobState = createJobState(helpers.length > 0);
  const tick = () => watch(shareDone(jobState));
  const builder = new TreeBuilder(await getKernel(), order, jobState, tick);
  const first = order.first ?? (order.strategy === 'optimal' ? undefined : builder.chooseOpening());
  const helping = Promise.all(
    helpers.map((helper) => helper.call((api) => api.build({ ...order, first }, jobState))),
  );
  // A helper that is stopped because it was not needed has not failed.
  helping.catch(() => {});
  const own = builder.build(first);
  const branches = [...own.branches, ...(own.isWhole ? [] : await awaitHelpers(helping, tick))];
  if (first === undefined) return branches.find(({ job }) => job === bestJob(jobState))?.nodes ?? [];
  const root = [1, 0, first, countCodes(order.rules), 1];
  return root.concat(...branches.map(({ nodes }) => nodes));
}

async function awaitHelpers(helping: Promise<Branch[][]>, tick: () => void): Promise<Branch[]> {
  let timer: ReturnType<typeof setInterval> | undefined;
  const ticking = new Promise<never>((_, reject) => {
    timer = setInterval(() => Promise.resolve().then(tick).catch(reject), POLL_MS);
  });
  return (await Promise.race([helping, ticking]).finally(() => clearInterval(timer))).flat();
}

function countByDepth(nodes: number[]): number[] {
  const distribution: number[] = [];
  for (let at = 0; at < nodes.length; at += NODE.length) {
    const index = (nodes[at + NODE.depth] ?? 0) - 1;
    distribution[index] = (distribution[index] ?? 0) + (nodes[at + NODE.wins] ?? 0);
  }
  return distribution;
}

function toTree(nodes: number[], rules: Rules): StrategyTree | undefined {
  const path: StrategyTree[] = [];
  for (let at = 0; at < nodes.length; at += NODE.length) {
    const [depth = 1, answer = 0, guess = 0, remaining = 0] = nodes.slice(at, at + NODE.length);
    const node = { guess: unpack(guess, rules), remaining };
    const parent = path[depth - 2];
    path[depth - 1] = node;
    if (!parent) continue;
    const { black, white } = toFeedback(answer);
    const answers = [...Object.entries(parent.next ?? {}), [`${black},${white}`, node] as const];
    parent.next = Object.fromEntries(answers.sort(([a], [b]) => (a < b ? -1 : 1)));
  }
  return path[0];
}

export async function solveAll(input: TreeInput, budget: Budget<Progress> = {}): Promise<TreeResult> {
  const rules = readRules(input);
  const strategy = parseChoice('The strategy for a whole tree', input.strategy, EXACT_STRATEGIES);
  const first = readFirst(input.first, rules);
  const secrets = countCodes(rules);
  checkReach(strategy, rules, secrets);
  const watch = watchSearch(budget);
  const isLong = secrets >= WORTH_THREADS[strategy === 'optimal' ? 'optimal' : 'oneStep'];
  const helpers = isLong ? startHelpers(budget) : [];
  const order = { rules, strategy, first: first === undefined ? undefined : pack(first, rules) };
  const nodes = await buildTree(order, helpers, watch).finally(() => {
    for (const helper of helpers) helper.stop();
  });
  const distribution = countByDepth(nodes);
  const total = distribution.reduce((sum, count, index) => sum + count * (index + 1), 0);
  return {
    secrets,
    total,
    worst: distribution.length,
    mean: total / secrets,
    first: unpack(nodes[NODE.guess] ?? 0, rules),
    distribution,
    ...(input.tree && { tree: toTree(nodes, rules) }),
  };
}
