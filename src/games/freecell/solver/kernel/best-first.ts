// The fast search, which is also the complete one. It always expands the position that looks best, and drops
// none that it has not seen before. So when nothing is left to expand, there is no solution.
import { BOARD_BYTES, Board } from './board';
import { Cards, DECK } from './cards';
import { Evaluation } from './evaluation';
import { Moves } from './moves';
import {
  EXHAUSTED,
  GAVE_UP,
  Node,
  Nodes,
  OUT_OF_MEMORY,
  Queue,
  SEARCHING,
  SearchState,
  SOLVED,
} from './nodes';
import { copySettledStart } from './start';

// A quick try makes a position's moves in waves, the likeliest first. Most positions never come up for a second.
//
//   The card that moves                          to a card   to a cell   to the table
//   loose, over a card that can go home next         0           0            1
//   loose, elsewhere                                 0           1            2
//   at the foot of a column                          0           1
//   in a cell                                        0                        2
//   stacked on a card that can go home next          1           2            2
//   stacked on any other                             3           3            3
//
// Moves home are in wave 0. The table comes from a search for the fewest positions made, on deals above 3,000,000.

const LAST_WAVE: u8 = 3;

class Waves {
  /** The loose cards of the columns that hold a card that can go home next. */
  @inline private static inTheWay(board: Board): u64 {
    let piles: u64 = 0;
    for (let cards = board.wanted & ~board.away; cards; cards &= cards - 1)
      piles |= board.pile(board.columnOf(Cards.first(cards)));
    return piles & board.loose;
  }

  /** As `Moves.list`, for the moves of one wave. */
  @inline static list(board: Board, wave: i32): i32 {
    const inTheWay = Waves.inTheWay(board);
    if (wave === 0) return Moves.list(board, ~board.stacked, inTheWay, 0, DECK);
    const elsewhere = board.loose ^ inTheWay;
    const onWanted = board.stacked & Cards.children(board.wanted);
    if (wave === 1) return Moves.list(board, onWanted, elsewhere | board.onTable, inTheWay, 0);
    if (wave === 2) return Moves.list(board, 0, onWanted, elsewhere | board.inCells | onWanted, 0);
    const rest = board.stacked ^ onWanted;
    return Moves.list(board, rest, rest, rest, 0);
  }
}

/** The boards of the latest nodes are kept, since one of those is nearly always the next to be expanded. */
const RECENT_COUNT = 1024;
const RECENT = memory.data(RECENT_COUNT * BOARD_BYTES, 16);
const CURRENT = memory.data(BOARD_BYTES, 16);
/** What each wave adds to a node's score. A move of a solution takes off a little more, on average. */
const WAVE_DELAY: i16 = 200;

let whims: u64 = 0;
let whimWeight = 0;
let patience = 0;
let bestScore = 0;
/** The step at which the best score so far was seen. */
let bestStep = 0;

class BestFirst {
  @inline static recent(number: i32): Board {
    return changetype<Board>(RECENT + (number & (RECENT_COUNT - 1)) * BOARD_BYTES);
  }

  /** A like or dislike of moving each card. It lasts for a whole search, and so sends it another way. */
  @inline static whim(board: Board): i32 {
    return whimWeight * Cards.count((board.first | board.second | board.away) ^ whims);
  }

  /** Queues a position, unless it has been seen. */
  @inline static visit(board: Board, parent: Node | null, move: i32): void {
    const slot = Nodes.slotOf(board.first, board.second, board.away);
    if (Nodes.isTaken(slot)) return;
    const node = Nodes.add(board, parent, move);
    Nodes.take(slot, node);
    node.score = i16(Evaluation.of(board) + BestFirst.whim(board));
    Queue.push(node);
    if (board.isWon) SearchState.end = node;
  }

  /** Says whether there was memory for the children. */
  static expand(node: Node): bool {
    const board = changetype<Board>(CURRENT);
    const number = Nodes.numberOf(node);
    if (Nodes.count - number < RECENT_COUNT) board.copy(BestFirst.recent(number));
    else Nodes.restore(node, board);
    const count = patience > 0 ? Waves.list(board, node.level) : Moves.listAll(board);
    if (!Nodes.reserve(count)) return false;
    for (let index = count - 1; index >= 0; index--) {
      const move = Moves.at(index);
      const child = BestFirst.recent(Nodes.count);
      child.copy(board);
      Moves.make(child, Moves.card(move), Moves.target(move));
      Moves.settle(child);
      BestFirst.visit(child, node, move);
    }
    if (patience > 0 && node.level < LAST_WAVE) {
      node.level++;
      node.score += WAVE_DELAY;
      Queue.push(node);
    }
    return true;
  }
}

/**
 * Each seed has its own whims, and `weight` says how strong they are. They change only the order.
 *
 * With `mostIdleSteps` above 0 this is a quick try, which proves nothing: it puts off unlikely moves, and
 * gives up when that many steps have found no better position.
 */
export function beginSearch(seed: i32, weight: i32, mostIdleSteps: i32): void {
  const mixed = u64(seed) * 0x9e3779b97f4a7c15;
  whims = (mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9;
  whimWeight = weight;
  patience = mostIdleSteps;
  bestScore = i32.MAX_VALUE;
  const root = BestFirst.recent(0);
  copySettledStart(root);
  changetype<Board>(CURRENT).copy(root);
  SearchState.end = null;
  SearchState.steps = 0;
  Nodes.clear();
  Queue.clear(Evaluation.of(root) + BestFirst.whim(root));
  BestFirst.visit(root, null, 0);
}

/** Expands at most this many more positions. */
export function search(steps: i32): i32 {
  for (let left = steps; left > 0 && !SearchState.end; left--) {
    const node = Queue.pop();
    if (!node) return patience > 0 ? GAVE_UP : EXHAUSTED;
    if (node.score < bestScore) {
      bestScore = node.score;
      bestStep = SearchState.steps;
    }
    if (patience > 0 && SearchState.steps - bestStep > patience) return GAVE_UP;
    if (!BestFirst.expand(node)) return OUT_OF_MEMORY;
    SearchState.steps++;
  }
  return SearchState.end ? SOLVED : SEARCHING;
}

/** Ends the line at the best position that is still waiting, and then at the next best. Says if there is one. */
export function chooseFrontier(): bool {
  SearchState.end = Queue.pop();
  return SearchState.end !== null;
}
