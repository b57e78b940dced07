// Monte Carlo tree search: UCT (Kocsis and Szepesvári) over information sets (Cowling, Powley and
// Whitehouse), which keeps proved results as MCTS-Solver does (Winands, Björnsson and Saito).

import { type Range, scale } from '../core/advice.ts';
import { type Game, randomMoveOf, take, turnOf } from '../core/game.ts';
import { type Random, WatchedRandom } from '../core/random.ts';
import type { Turn } from '../core/view.ts';
import { Payoffs } from './payoffs.ts';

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
  /** The same for the first seat, whose prospects the review charts. */
  firstTotal: number;
  proof?: Proof;
}

interface Node {
  seat: number;
  visits: number;
  edges: Edge[];
  /** Whether there are too many moves to try, so that `edges` is a growing sample of them. */
  isWide: boolean;
  /** The number of the last search that came here. */
  search: number;
}

const createEdge = (move: string): Edge => ({ move, visits: 0, total: 0, firstTotal: 0 });

function createNode(seat: number, moves: string[], isWide: boolean, random: Random): Node {
  return { seat, visits: 0, edges: isWide ? [] : random.shuffle(moves).map(createEdge), isWide, search: 0 };
}

function meanOf({ total, visits }: Edge, range: Range): number {
  return visits > 0 ? scale(total / visits, range) : 0.5;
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
const PLAYOUT_MOVES_PER_SEAT = 100;
/** With more legal moves than this, a node tries a sample of them. */
const MAX_LISTED_MOVES = 200;
/** How many of those moves are looked through for one that wins at once. */
const MAX_SCANNED_MOVES = 2000;
/** Caps the memory, by a rough count. A full tree stops growing, and its playouts go on. */
const MAX_TREE_BYTES = 100_000_000;
const EDGE_BYTES = 80;
/** No more is kept for the next move, since a worker holds many bots. */
const KEPT_TREE_BYTES = 4_000_000;

const bytesOf = (key: string, { edges }: Node) => key.length + EDGE_BYTES * (edges.length + 2);

/** What the searches of one game with one set of options have learnt. */
export class Tree {
  readonly nodes = new Map<string, Node>();
  bytes = 0;
  searches = 0;

  /** Drops what the last search did not use, and then the least visited, until the rest is small enough to keep. */
  trim(): void {
    for (let leastVisits = 0; this.bytes > KEPT_TREE_BYTES; leastVisits = 2 * leastVisits + 1) {
      this.bytes = 0;
      for (const [key, node] of this.nodes) {
        if (node.search < this.searches || node.visits < leastVisits) this.nodes.delete(key);
        else this.bytes += bytesOf(key, node);
      }
    }
  }
}

interface Step {
  node: Node;
  edge: Edge;
  from: unknown;
  /** Whether the move always leads to the same position. */
  isCertain: boolean;
}

export class Search {
  readonly root: Node;
  readonly payoffs: Payoffs;
  /** The work done so far, in moves made. */
  movesMade = 0;
  readonly #turn: Turn;
  readonly #game: Game;
  readonly #random: WatchedRandom;
  readonly #tree: Tree;
  readonly #maxMoves: number;

  constructor(turn: Turn, tree: Tree) {
    this.#turn = turn;
    this.#game = turn.game;
    this.#random = new WatchedRandom(turn.random);
    this.#tree = tree;
    this.payoffs = new Payoffs(turn.game, turn.options);
    this.#maxMoves = Math.max(MAX_PLAYOUT_MOVES, PLAYOUT_MOVES_PER_SEAT * this.payoffs.seats);
    tree.searches++;
    const position = turn.imagine();
    const key = this.#keyOf(position);
    this.root = tree.nodes.get(key) ?? this.#addNode(position, key);
    this.root.search = tree.searches;
  }

  /** The root's edge for a legal move, which is added if the sample lacks it. */
  include(move: string): Edge | undefined {
    return this.root.isWide ? edgeFor(this.root, move) : this.root.edges.find((edge) => edge.move === move);
  }

  /**
   * Imagines a position, walks down the tree, plays on at random, and learns from the result.
   *
   * Every position that this seat imagines holds its own secrets, so other seats that learnt from those would
   * come to play as if they saw them. They learn from a second playout, of what the first of them would imagine.
   */
  playOut(first?: Edge): void {
    const { secrets } = this.#game;
    const { seat } = this.root;
    const { path, rewards } = this.#walk(this.root, this.#turn.imagine(), first);
    this.#learn(secrets ? path.filter(({ node }) => node.seat === seat) : path, rewards);
    const other = secrets && path.find(({ node }) => node.seat !== seat);
    if (!other) return;
    const board = this.#game.getBoard(other.from, other.node.seat);
    const theirs = this.#walk(other.node, secrets.imagine(board, this.#turn.options, this.#random));
    this.#learn(theirs.path, theirs.rewards);
  }

  #walk(start: Node, from: unknown, first?: Edge): { path: Step[]; rewards: number[] } {
    const path: Step[] = [];
    let position = from;
    let node: Node | undefined = start;
    while (node && path.length < this.#maxMoves) {
      const isRoot = path.length === 0 && node === this.root;
      const edge = (isRoot && first) || this.#choose(node, position, isRoot);
      const { draws } = this.#random;
      const after = this.#make(position, edge.move);
      path.push({ node, edge, from: position, isCertain: draws === this.#random.draws });
      position = after;
      if (edge.proof || this.payoffs.isOver(position)) break;
      node = this.#enter(position);
    }
    this.#prove(path, position);
    return { path, rewards: this.#judge(path, position) };
  }

  #choose(node: Node, position: unknown, isRoot: boolean): Edge {
    // Progressive widening: the sample grows as the square root of the visits.
    if (node.isWide && node.edges.length ** 2 <= node.visits) {
      const win = isRoot && this.#game.playsFor !== 'score' ? this.#findWin(position, node.seat) : undefined;
      this.#tree.bytes += EDGE_BYTES;
      return edgeFor(node, win ?? randomMoveOf(this.#game, position, this.#random));
    }
    const open = isRoot ? node.edges.filter((edge) => !isProved(edge)) : [];
    const edge = selectEdge(open.length > 0 ? open : node.edges, node.visits, this.payoffs.range);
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
    const known = this.#tree.nodes.get(key);
    if (!known && this.#tree.bytes < MAX_TREE_BYTES) this.#addNode(position, key);
    if (known) known.search = this.#tree.searches;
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
    this.#tree.nodes.set(key, node);
    this.#tree.bytes += bytesOf(key, node);
    node.search = this.#tree.searches;
    return node;
  }

  /** Carries a finished game's result up the path, as far as it is forced. */
  #prove(path: Step[], end: unknown): void {
    if (this.#game.secrets || !this.payoffs.isWinOrLose) return;
    let seat = 0;
    let proof = this.payoffs.isOver(end)
      ? { value: this.payoffs.at(end)[seat] as number, length: 0 }
      : undefined;
    for (const { node, edge, isCertain } of path.toReversed()) {
      if (proof && isCertain) {
        edge.proof ??= {
          value: this.payoffs.convert(proof.value, seat, node.seat),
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
      return Array.from({ length: this.payoffs.seats }, (_, seat) =>
        this.payoffs.convert(value, last.node.seat, seat),
      );
    }
    let position = from;
    for (let count = path.length; count < this.#maxMoves && !this.payoffs.isOver(position); count++) {
      position = this.#make(position, randomMoveOf(this.#game, position, this.#random));
    }
    return this.payoffs.at(position);
  }

  #learn(path: Step[], rewards: number[]): void {
    for (const { node, edge } of path) {
      node.visits++;
      edge.visits++;
      edge.total += rewards[node.seat] ?? 0;
      edge.firstTotal += rewards[0] ?? 0;
    }
  }

  #make(position: unknown, move: string): unknown {
    this.movesMade++;
    return this.#game.makeMove(position, move, this.#random);
  }
}

function edgeFor({ edges }: Node, move: string): Edge {
  const edge = edges.find((known) => known.move === move) ?? createEdge(move);
  if (!edges.includes(edge)) edges.push(edge);
  return edge;
}
