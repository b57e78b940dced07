// Monte Carlo tree search: UCT (Kocsis and Szepesvári) over information sets (Cowling, Powley and
// Whitehouse), which keeps proved results as MCTS-Solver does (Winands, Björnsson and Saito).

import { type Game, randomMoveOf, scoreOf, seatsOf, take, turnOf } from '../core/game.ts';
import { type Random, WatchedRandom } from '../core/random.ts';
import type { Turn } from '../core/view.ts';

/** The weight of curiosity in UCB1, for rewards from 0 to 1. */
const EXPLORATION = 0.7;
/** Imagined losses that each move starts with, so that one lucky playout does not make it the best. */
const DOUBT = 2;

/** A value that best play guarantees, for the seat to move, and the moves until the game ends. */
export interface Proof {
  value: number;
  length: number;
}

export interface Edge {
  move: string;
  visits: number;
  /** The sum of rewards for the seat that makes the move. */
  total: number;
  proof?: Proof;
}

interface Node {
  seat: number;
  visits: number;
  edges: Edge[];
  /** Whether there are too many moves to try, so that `edges` is a growing sample of them. */
  isWide: boolean;
}

/** The lowest and highest rewards seen, which bring any game's scores to the range 0 to 1. */
interface Range {
  low: number;
  high: number;
}

const createEdge = (move: string): Edge => ({ move, visits: 0, total: 0 });

function createNode(seat: number, moves: string[], isWide: boolean, random: Random): Node {
  return { seat, visits: 0, edges: isWide ? [] : random.shuffle(moves).map(createEdge), isWide };
}

function meanOf({ total, visits }: Edge, { low, high }: Range): number {
  return visits > 0 && high > low ? (total / visits - low) / (high - low) : 0.5;
}

/** From 0 to 1. */
export function estimate(edge: Edge, range: Range): number {
  return edge.proof?.value ?? (meanOf(edge, range) * edge.visits) / (edge.visits + DOUBT);
}

/** The move to try next, by UCB1. A proved move has nothing left to be curious about. */
function selectEdge(edges: Edge[], visits: number, range: Range): Edge | undefined {
  const curiosity = EXPLORATION * Math.sqrt(Math.log(visits + 1));
  let best: Edge | undefined;
  let bestBound = Number.NEGATIVE_INFINITY;
  for (const edge of edges) {
    if (edge.visits === 0) return edge;
    const bound = edge.proof?.value ?? meanOf(edge, range) + curiosity / Math.sqrt(edge.visits);
    if (bound > bestBound) [best, bestBound] = [edge, bound];
  }
  return best;
}

/** Best first. Of equal moves, a win is taken soonest and a loss latest. */
export function rankEdges(edges: Edge[], range: Range): Edge[] {
  const delay = ({ proof }: Edge) => (proof ? proof.length * (proof.value - 0.5) : 0);
  return edges.toSorted((a, b) => estimate(b, range) - estimate(a, range) || delay(a) - delay(b));
}

/** A node is proved by one winning move, or by all of its moves. */
export function proofOf({ edges, isWide }: Node): Proof | undefined {
  const isSettled = edges.some(({ proof }) => proof?.value === 1) || (!isWide && edges.every(isProved));
  return isSettled ? rankEdges(edges.filter(isProved), { low: 0, high: 1 })[0]?.proof : undefined;
}

export const isProved = (edge: Edge) => edge.proof !== undefined;

/** A playout stops here and is judged as it stands, since some games never end by themselves. */
const MAX_PLAYOUT_MOVES = 200;
/** With more legal moves than this, a node tries a sample of them. */
const MAX_LISTED_MOVES = 200;
/** How many of those moves are looked through for one that wins at once. */
const MAX_SCANNED_MOVES = 2000;
/** Caps the memory, by a rough count. A full tree stops growing, and its playouts go on. */
const MAX_TREE_BYTES = 100_000_000;
const EDGE_BYTES = 80;
const OUTCOMES = { won: 1, drawn: 0.5, ongoing: 0.5, lost: 0 };

interface Step {
  node: Node;
  edge: Edge;
  /** Whether the move always leads to the same position. */
  isCertain: boolean;
}

export class Search {
  readonly root: Node;
  readonly range: Range;
  /** The work done so far, in moves made. */
  movesMade = 0;
  readonly #turn: Turn;
  readonly #game: Game;
  readonly #random: WatchedRandom;
  readonly #seats: number;
  /** A lone player with a score plays for it. Everybody else plays to win. */
  readonly #playsForScore: boolean;
  readonly #nodes = new Map<string, Node>();
  #bytes = 0;

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#game = turn.game;
    this.#random = new WatchedRandom(turn.random);
    this.#seats = seatsOf(turn.game, turn.options);
    this.#playsForScore = this.#seats === 1 && turn.game.getScore !== undefined;
    this.range = this.#playsForScore
      ? { low: Number.POSITIVE_INFINITY, high: Number.NEGATIVE_INFINITY }
      : { low: 0, high: 1 };
    const position = turn.imagine();
    this.root = this.#addNode(position, this.#keyOf(position));
  }

  /** The root's edge for a legal move, which is added if the sample lacks it. */
  include(move: string): Edge | undefined {
    return this.root.isWide ? edgeFor(this.root, move) : this.root.edges.find((edge) => edge.move === move);
  }

  /** Imagines a position, walks down the tree, plays on at random, and learns from the result. */
  playOut(first?: Edge): void {
    const path: Step[] = [];
    let position = this.#turn.imagine();
    let node: Node | undefined = this.root;
    while (node && path.length < MAX_PLAYOUT_MOVES) {
      const edge = (path.length === 0 && first) || this.#choose(node, position, path.length === 0);
      const { draws } = this.#random;
      position = this.#make(position, edge.move);
      path.push({ node, edge, isCertain: draws === this.#random.draws });
      if (edge.proof || this.#isOver(position)) break;
      node = this.#enter(position);
    }
    this.#prove(path, position);
    this.#learn(path, this.#judge(path, position));
  }

  #choose(node: Node, position: unknown, isRoot: boolean): Edge {
    // Progressive widening: the sample grows as the square root of the visits.
    if (node.isWide && node.edges.length ** 2 <= node.visits) {
      const win = isRoot ? this.#findWin(position, node.seat) : undefined;
      this.#bytes += EDGE_BYTES;
      return edgeFor(node, win ?? randomMoveOf(this.#game, position, this.#random));
    }
    const open = isRoot ? node.edges.filter((edge) => !isProved(edge)) : [];
    const edge = selectEdge(open.length > 0 ? open : node.edges, node.visits, this.range);
    if (!edge) throw new Error(`${this.#game.name} lists no moves in a game that is not over.`);
    return edge;
  }

  #findWin(position: unknown, seat: number): string | undefined {
    const game = this.#game;
    return take(game.getMoves(position), MAX_SCANNED_MOVES).find(
      (move) => game.getState(game.makeMove(position, move, this.#random), seat) === 'won',
    );
  }

  /** The position's node if it is known. Otherwise it is added, and the walk ends. */
  #enter(position: unknown): Node | undefined {
    const key = this.#keyOf(position);
    const known = this.#nodes.get(key);
    if (!known && this.#bytes < MAX_TREE_BYTES) this.#addNode(position, key);
    return known;
  }

  /** Positions that look the same to the mover share a node, so no plan can depend on a secret. */
  #keyOf(position: unknown): string {
    if (!this.#game.secrets) return JSON.stringify(position);
    const seat = turnOf(this.#game, position);
    const moves = take(this.#game.getMoves(position), MAX_LISTED_MOVES);
    return JSON.stringify([seat, this.#game.getBoard(position, seat), moves]);
  }

  #addNode(position: unknown, key: string): Node {
    const moves = take(this.#game.getMoves(position), MAX_LISTED_MOVES + 1);
    const node = createNode(
      turnOf(this.#game, position),
      moves,
      moves.length > MAX_LISTED_MOVES,
      this.#random,
    );
    this.#nodes.set(key, node);
    this.#bytes += key.length + EDGE_BYTES * (node.edges.length + 2);
    return node;
  }

  /** Carries a finished game's result up the path, as far as it is forced. */
  #prove(path: Step[], end: unknown): void {
    if (this.#game.secrets || this.#playsForScore || this.#seats > 2) return;
    let seat = 0;
    let proof = this.#isOver(end) ? { value: this.#reward(end, seat), length: 0 } : undefined;
    for (const { node, edge, isCertain } of path.toReversed()) {
      if (proof && isCertain) {
        edge.proof ??= {
          value: node.seat === seat ? proof.value : 1 - proof.value,
          length: proof.length + 1,
        };
      }
      if (!edge.proof) return;
      [proof, seat] = [proofOf(node), node.seat];
    }
  }

  /** Each seat's reward: from a proof if the walk met one, and otherwise from random play. */
  #judge(path: Step[], from: unknown): number[] {
    const last = path.at(-1);
    if (last?.edge.proof) {
      const { value } = last.edge.proof;
      return last.node.seat === 0 ? [value, 1 - value] : [1 - value, value];
    }
    let position = from;
    for (let count = path.length; count < MAX_PLAYOUT_MOVES && !this.#isOver(position); count++) {
      position = this.#make(position, randomMoveOf(this.#game, position, this.#random));
    }
    return Array.from({ length: this.#seats }, (_, seat) => this.#reward(position, seat));
  }

  #learn(path: Step[], rewards: number[]): void {
    this.range.low = Math.min(this.range.low, ...rewards);
    this.range.high = Math.max(this.range.high, ...rewards);
    for (const { node, edge } of path) {
      node.visits++;
      edge.visits++;
      edge.total += rewards[node.seat] ?? 0;
    }
  }

  #reward(position: unknown, seat: number): number {
    if (this.#playsForScore) return scoreOf(this.#game, position, seat);
    return OUTCOMES[this.#game.getState(position, seat)];
  }

  #make(position: unknown, move: string): unknown {
    this.movesMade++;
    return this.#game.makeMove(position, move, this.#random);
  }

  #isOver(position: unknown): boolean {
    return this.#game.getState(position, 0) !== 'ongoing';
  }
}

function edgeFor({ edges }: Node, move: string): Edge {
  const edge = edges.find((known) => known.move === move) ?? createEdge(move);
  if (!edges.includes(edge)) edges.push(edge);
  return edge;
}
