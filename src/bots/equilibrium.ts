// Balanced play for a small game with secrets, by counterfactual regret minimisation in Tammelin's form, CFR+.
// It is worked out from the rules alone, for every deal at once, so it can depend on nobody's secret.

import { type Game, take, turnOf } from '../core/game.ts';
import { createRandom, type Random } from '../core/random.ts';
import { sum } from '../core/sum.ts';
import { canonical } from '../core/text.ts';
import type { Turn } from '../core/view.ts';
import { listOutcomes } from './chance.ts';
import type { Steps } from './effort.ts';
import { Payoffs } from './payoffs.ts';

/** These cap the time that a game too large can waste, and the memory. */
const MAX_MOVES_MADE = 150_000;
const MAX_KEY_BYTES = 30_000_000;
const MAX_LEGAL_MOVES = 200;
const MAX_DEPTH = 200;
/** Rounds go on until they have passed over this many moves, within the bounds below. */
const WORK = 10_000_000;
const LEAST_ROUNDS = 64;
const MOST_ROUNDS = 2048;
/** Every seat is taken to slip this often, so that there is a sound answer to moves that balanced play never makes. */
const SLIP = 0.001;
/** A share below this is left over from the first rounds. */
const LEAST_SHARE = 0.002;
const KEPT_OPTIONS = 4;

export interface Choice {
  move: string;
  /** How often balanced play makes it. */
  share: number;
  /** The expected payoffs of the seat to move, and of the first seat. */
  value: number;
  firstValue: number;
}

/** All the positions that look the same to the seat to move. Its lists have a number for each move. */
interface Decision {
  seat: number;
  moves: string[];
  regrets: number[];
  totals: number[];
  shares: number[];
}

interface Node {
  /** Left out where chance moves, or the game is over. */
  decision?: Decision;
  children: Node[];
  /** The probability of each child. A decision's nodes all share one list. */
  odds: number[];
  /** Where the game is over. */
  payoffs?: number[];
  /** For the seat in hand: the probability that it plays towards here, that the others do, and what it then expects. */
  ownReach: number;
  otherReach: number;
  value: number;
}

class TooLarge extends Error {}

function toShares(weights: number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => (total > 0 ? weight / total : 1 / weights.length));
}

/** Plays each move in proportion to its weight, unless none has any. */
function adopt({ shares }: Decision, weights: number[]): void {
  const total = sum(weights);
  for (let index = 0; index < shares.length && total > 0; index++) {
    shares[index] = ((1 - SLIP) * (weights[index] as number)) / total + SLIP / shares.length;
  }
}

function followRegrets(decision: Decision): void {
  const { regrets } = decision;
  for (let index = 0; index < regrets.length; index++) regrets[index] = Math.max(0, regrets[index] as number);
  adopt(decision, regrets);
}

const keyOf = (seat: number, board: unknown, moves: string[]) => canonical([seat, board, moves.toSorted()]);

export class Equilibrium {
  readonly payoffs: Payoffs;
  /** Shared by all who ask, so each takes the work up where the last left it. */
  readonly steps: Steps;
  readonly #game: Game;
  readonly #decisions = new Map<string, Decision>();
  /** Undefined while a position's children are being added. */
  readonly #known = new Map<string, Node | undefined>();
  /** Children come before their parents. */
  #nodes: Node[] = [];
  #choices = new Map<string, Choice[]>();
  #movesMade = 0;
  #keyBytes = 0;

  constructor(game: Game, options: object) {
    this.#game = game;
    this.payoffs = new Payoffs(game, options);
    this.steps = this.#solve(options);
  }

  /** Undefined if the game is too large, or the work is not far enough on. */
  choicesFor({ seat, board, moves }: Turn): Choice[] | undefined {
    if (this.#choices.size === 0) return undefined;
    return this.#choices.get(keyOf(seat, board, take(moves, MAX_LEGAL_MOVES)));
  }

  *#solve(options: object): Steps {
    // A secret option that always has a value is no draw of chance, and the game cannot be dealt without it.
    const fields = Object.entries(this.#game.options?.fields ?? {});
    const secret = fields.filter(([name]) => this.#game.secrets?.options?.includes(name));
    if (secret.some(([, field]) => field.default !== undefined)) return;
    try {
      yield* this.#addOutcomes((random) => this.#game.startGame(options, random), 0);
      this.#known.clear();
      yield* this.#improve();
    } catch {
      // The game is too large, or cannot be dealt without a secret option. The search takes over, and reports a fault in the rules.
    } finally {
      this.#known.clear();
      this.#decisions.clear();
      this.#nodes = [];
    }
  }

  *#addOutcomes(run: (random: Random) => unknown, depth: number): Steps<Node> {
    const outcomes = listOutcomes((random) => {
      if (++this.#movesMade > MAX_MOVES_MADE) throw new TooLarge();
      return run(random);
    });
    if (!outcomes || depth > MAX_DEPTH || this.#keyBytes > MAX_KEY_BYTES) throw new TooLarge();
    const children: Node[] = [];
    for (const { key, position } of outcomes) {
      children.push(this.#known.get(key) ?? (yield* this.#addPosition(key, position, depth)));
    }
    if (children.length === 1) return children[0] as Node;
    return this.#addNode({ children, odds: outcomes.map(({ probability }) => probability) });
  }

  *#addPosition(key: string, position: unknown, depth: number): Steps<Node> {
    // The position has come round again, so the game has no last move to work back from.
    if (this.#known.has(key)) throw new TooLarge();
    this.#known.set(key, undefined);
    this.#keyBytes += key.length;
    const decision = this.payoffs.isOver(position) ? undefined : this.#decisionAt(position);
    const children: Node[] = [];
    for (const move of decision?.moves ?? []) {
      children.push(
        yield* this.#addOutcomes((random) => this.#game.makeMove(position, move, random), depth + 1),
      );
    }
    if (decision) yield;
    const payoffs = decision ? undefined : this.payoffs.at(position);
    const node = this.#addNode({ decision, children, odds: decision?.shares ?? [], payoffs });
    this.#known.set(key, node);
    return node;
  }

  #addNode({ decision, children, odds, payoffs }: Omit<Node, 'ownReach' | 'otherReach' | 'value'>): Node {
    const node = { decision, children, odds, payoffs, ownReach: 0, otherReach: 0, value: 0 };
    this.#nodes.push(node);
    return node;
  }

  #decisionAt(position: unknown): Decision {
    const seat = turnOf(this.#game, position);
    const moves = take(this.#game.getMoves(position), MAX_LEGAL_MOVES + 1);
    if (moves.length > MAX_LEGAL_MOVES) throw new TooLarge();
    const key = keyOf(seat, this.#game.getBoard(position, seat), moves);
    const known = this.#decisions.get(key);
    if (known) return known;
    const zeros = () => moves.map(() => 0);
    const decision = { seat, moves, regrets: zeros(), totals: zeros(), shares: zeros() };
    this.#decisions.set(key, decision);
    this.#keyBytes += key.length;
    return decision;
  }

  *#improve(): Steps {
    const { seats } = this.payoffs;
    const decisions = [...this.#decisions.values()];
    // From an even start, partners who must agree on a signal would never lean towards one.
    const random = createRandom('');
    for (const decision of decisions)
      adopt(
        decision,
        decision.moves.map(() => 1 + random.float()),
      );
    const work = seats * sum(this.#nodes.map(({ children }) => children.length));
    const rounds = Math.max(LEAST_ROUNDS, Math.min(MOST_ROUNDS, Math.floor(WORK / work)));
    for (let round = 1, due = LEAST_ROUNDS; round <= rounds; round++) {
      for (let seat = 0; seat < seats; seat++) {
        this.#addRegrets(seat, round);
        for (const decision of decisions) if (decision.seat === seat) followRegrets(decision);
        yield;
      }
      if (round < due && round < rounds) continue;
      this.#publish();
      due *= 4;
    }
  }

  #addRegrets(seat: number, round: number): void {
    this.#findReaches(seat);
    this.#findValues(seat);
    for (const { decision, children, ownReach, otherReach, value } of this.#nodes) {
      if (decision?.seat !== seat) continue;
      const { regrets, totals, shares } = decision;
      for (let index = 0; index < children.length; index++) {
        (regrets[index] as number) += otherReach * ((children[index] as Node).value - value);
        // Later rounds play better, and so count for more.
        (totals[index] as number) += round * round * ownReach * (shares[index] as number);
      }
    }
  }

  #findReaches(seat: number): void {
    for (const node of this.#nodes) node.ownReach = node.otherReach = 0;
    Object.assign(this.#nodes.at(-1) as Node, { ownReach: 1, otherReach: 1 });
    for (let place = this.#nodes.length - 1; place >= 0; place--) {
      const { decision, children, odds, ownReach, otherReach } = this.#nodes[place] as Node;
      const isOwn = decision?.seat === seat;
      for (let index = 0; index < children.length; index++) {
        const child = children[index] as Node;
        child.ownReach += isOwn ? ownReach * (odds[index] as number) : ownReach;
        child.otherReach += isOwn ? otherReach : otherReach * (odds[index] as number);
      }
    }
  }

  #findValues(seat: number): void {
    for (const node of this.#nodes) {
      const { children, odds, payoffs } = node;
      let value = payoffs?.[seat] ?? 0;
      for (let index = 0; index < children.length; index++) {
        value += (odds[index] as number) * (children[index] as Node).value;
      }
      node.value = value;
    }
  }

  /** It is the average of all the rounds' play that is balanced, and not the last. */
  #publish(): void {
    const latest = [...this.#decisions.values()].map((decision) => ({
      decision,
      shares: [...decision.shares],
    }));
    for (const { decision } of latest) adopt(decision, decision.totals);
    this.#choices = new Map();
    for (let seat = 0; seat < this.payoffs.seats; seat++) {
      this.#findReaches(seat);
      const [values, firstValues] = [this.#expect(seat, seat), this.#expect(seat, 0)];
      for (const [key, decision] of this.#decisions) {
        if (decision.seat !== seat) continue;
        const shares = toShares(toShares(decision.totals).map((share) => (share < LEAST_SHARE ? 0 : share)));
        const choices = decision.moves.map((move, index) => ({
          move,
          share: shares[index] as number,
          value: values(decision, index),
          firstValue: firstValues(decision, index),
        }));
        this.#choices.set(key, choices);
      }
    }
    for (const { decision, shares } of latest) decision.shares.splice(0, shares.length, ...shares);
  }

  /** What `payee` expects of each of `mover`'s moves, with each position weighed by how likely the others make it. */
  #expect(mover: number, payee: number): (decision: Decision, index: number) => number {
    this.#findValues(payee);
    const sums = new Map<Decision, { reach: number; values: number[] }>();
    for (const { decision, children, otherReach } of this.#nodes) {
      if (decision?.seat !== mover) continue;
      const { reach = 0, values = [] } = sums.get(decision) ?? {};
      sums.set(decision, {
        reach: reach + otherReach,
        values: children.map(({ value }, index) => (values[index] ?? 0) + otherReach * value),
      });
    }
    return (decision, index) => (sums.get(decision)?.values[index] ?? 0) / (sums.get(decision)?.reach || 1);
  }
}

const equilibria = new WeakMap<Game, Map<string, Equilibrium>>();

/** One for each game and options, which all bots and advisors share. */
export function equilibriumOf({ game, options }: Turn): Equilibrium {
  const kept = equilibria.get(game) ?? new Map<string, Equilibrium>();
  const key = canonical(options);
  const equilibrium = kept.get(key) ?? new Equilibrium(game, options);
  kept.delete(key);
  equilibria.set(game, new Map([...kept, [key, equilibrium] as const].slice(-KEPT_OPTIONS)));
  return equilibrium;
}
