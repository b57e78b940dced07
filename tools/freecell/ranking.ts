// Learning to rank. Each position on a solution should have scored lower than the rivals that the search had
// to choose it from. The loss is the softmax of the scores, and its gradient is sampled from one rival.
import type { Random } from '../../src/core/random.ts';
import type { Exports } from '../../src/games/freecell/solver/load-kernel.ts';

/** What kernel/freecell-fit.kernel.ts adds. Nodes are numbered in the order met, and -1 is none. */
export interface FitExports extends Exports {
  countWeights(): number;
  endNode(): number;
  parentOf(node: number): number;
  scoreOf(node: number): number;
  levelOf(node: number): number;
  isSame(one: number, other: number): number;
  trace(node: number): number;
}

/** The kernel's weights are whole numbers, and this many make a factor of e in the odds. */
export const SCALE = 64;
/** A position that had less chance than this of being passed over teaches too little to be worth tracing. */
const LEAST_RISK = 0.02;

function findPath(kernel: FitExports): number[] {
  const path: number[] = [];
  for (let node = kernel.endNode(); node >= 0; node = kernel.parentOf(node)) path.unshift(node);
  return path;
}

function addUses(kernel: FitExports, node: number, amount: number, gradient: Float64Array): void {
  const uses = new Uint8Array(kernel.memory.buffer, kernel.trace(node), gradient.length);
  for (let index = 0; index < uses.length; index++) {
    if (uses[index]) gradient[index] = (gradient[index] ?? 0) + amount * (uses[index] ?? 0);
  }
}

/** Adds the gradient of the search that has just been won. In a beam, rivals are those of the same level. */
export function addGradient(
  kernel: FitExports,
  isBeam: boolean,
  random: Random,
  gradient: Float64Array,
): void {
  const path = findPath(kernel);
  const onPath = new Set(path);
  const rootScore = kernel.scoreOf(0);
  const odds = new Float64Array(kernel.countPositions()).map((_, node) =>
    Math.exp((rootScore - kernel.scoreOf(node)) / SCALE),
  );
  const oddsOf = (node: number) => odds[node] ?? 0;
  const groupOf = (node: number) => (isBeam ? kernel.levelOf(node) : 0);
  const groups = new Map<number, number[]>();
  let met = 0;
  for (const node of path.slice(1, -1)) {
    for (; kernel.parentOf(met) !== node; met++) {
      if (!groups.has(groupOf(met))) groups.set(groupOf(met), []);
      if (!onPath.has(met)) groups.get(groupOf(met))?.push(met);
    }
    const rivals = (groups.get(groupOf(node)) ?? []).filter(
      (rival) => oddsOf(rival) !== oddsOf(node) || !kernel.isSame(rival, node),
    );
    const total = rivals.reduce((sum, rival) => sum + oddsOf(rival), 0);
    const risk = total / (total + oddsOf(node));
    let draw = random.float() * total;
    const rival = rivals.find((candidate) => {
      draw -= oddsOf(candidate);
      return draw <= 0;
    });
    if (rival === undefined || !(risk >= LEAST_RISK)) continue;
    addUses(kernel, node, risk, gradient);
    addUses(kernel, rival, -risk, gradient);
  }
}
