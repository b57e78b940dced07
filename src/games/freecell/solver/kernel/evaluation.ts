// How far a position looks from a win: a sum of weights, one from each of a few small tables for every card,
// suit and column. Lower is better. The weights are fitted by tools/freecell/fit.ts.
import { Board, COLUMNS } from './board';
import { Cards, LANE } from './cards';

export const ON_TABLE = 0;
export const STACKED = 1;
export const LOOSE = 2;
const FOOTINGS = 3;

// The sizes of the tables' dimensions. A count that is larger takes the last place.
const FEW = 4;
const MANY = 8;
const PHASE_CARDS = 14;

/** By rank. */
const IN_CELL = 0;
/** By footing, rank, and how many lower cards of its suit it buries. */
const BY_RANK = IN_CELL + LANE;
/** By footing, how many lower cards it buries, and the lowest of them. */
const BY_BURIED = BY_RANK + FOOTINGS * LANE * FEW;
/** For a loose card, by how many of its parents and of its children it buries. */
const BY_KIN = BY_BURIED + FOOTINGS * MANY * LANE;
/** By the phase of the game, empty columns and empty cells. */
const ROOM = BY_KIN + FEW * FEW;
/** For the next card of a suit, by the suit's lead, and the loose and all the cards over it. */
const WANTED = ROOM + FEW * FEW * MANY;
/** For a column, by its loose and all its cards. */
const PILE = WANTED + FEW * MANY * MANY;
/** By empty cells, and how many cards could be stacked from cells and from the heads of runs. */
const MOBILITY = PILE + MANY * MANY;
export const WEIGHT_COUNT = MOBILITY + FEW * FEW * FEW;

/** i16, filled in by the caller. */
export const WEIGHTS = memory.data(WEIGHT_COUNT * 2, 16);

/** Only the fitting tool's build defines TRACE. It counts here how often each weight is used. */
export const USES = memory.data(isDefined(TRACE) ? WEIGHT_COUNT : 1, 16);

export class Evaluation {
  @inline private static weight(index: i32): i32 {
    if (isDefined(TRACE)) store<u8>(index, load<u8>(index, USES) + 1, USES);
    return load<i16>(index << 1, WEIGHTS);
  }

  @inline static inCell(card: i32): i32 {
    return Evaluation.weight(IN_CELL + Cards.rank(card));
  }

  /** A card in a column, over the cards `under`. This stays the same for as long as the card does not move. */
  @inline static inColumn(card: i32, footing: i32, under: u64): i32 {
    const buried = under & Cards.lowerThan(card);
    const ofSuit = Cards.countBelow(buried & Cards.suit(card), FEW);
    const lowest = Cards.lowestRank(buried) & (LANE - 1);
    return (
      Evaluation.weight(BY_RANK + (footing * LANE + Cards.rank(card)) * FEW + ofSuit) +
      Evaluation.weight(BY_BURIED + (footing * MANY + Cards.countBelow(buried, MANY)) * LANE + lowest) +
      (footing === LOOSE ? Evaluation.kin(Cards.only(card), under) : 0)
    );
  }

  @inline private static kin(self: u64, under: u64): i32 {
    const parents = Cards.count(Cards.parents(self) & under);
    return Evaluation.weight(BY_KIN + parents * FEW + Cards.count(Cards.children(self) & under));
  }

  @inline static footingOf(board: Board, self: u64): i32 {
    return LOOSE - i32((board.first & self) !== 0) - i32((board.second & self) !== 0);
  }

  /** From scratch. Moves keep it up to date in `cardCost`. */
  static ofCards(board: Board): i32 {
    let cost = 0;
    for (let cards = board.inCells; cards; cards &= cards - 1) cost += Evaluation.inCell(Cards.first(cards));
    for (let column = 0; column < COLUMNS; column++) {
      const pile = board.pile(column);
      for (let cards = pile; cards; cards &= cards - 1) {
        const card = Cards.first(cards);
        const self = Cards.only(card);
        cost += Evaluation.inColumn(
          card,
          Evaluation.footingOf(board, self),
          pile & ~board.over(card) & ~self,
        );
      }
    }
    return cost;
  }

  @inline private static ofWanted(board: Board): i32 {
    const loose = board.loose;
    const lowest = Cards.lowestRank(board.wanted);
    let cost = 0;
    for (let cards = board.wanted; cards; cards &= cards - 1) {
      const card = Cards.first(cards);
      const over = board.over(card);
      const lead = min(Cards.rank(card) - lowest, FEW - 1);
      const row = lead * MANY + Cards.countBelow(over & loose, MANY);
      cost += Evaluation.weight(WANTED + row * MANY + Cards.countBelow(over, MANY));
    }
    return cost;
  }

  @inline private static ofPiles(board: Board): i32 {
    const loose = board.loose;
    let cost = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const pile = board.pile(column);
      cost += Evaluation.weight(
        PILE + Cards.countBelow(pile & loose, MANY) * MANY + Cards.countBelow(pile, MANY),
      );
    }
    return cost;
  }

  @inline private static ofRoom(board: Board): i32 {
    const cells = board.emptyCells;
    const phase = Cards.count(board.home) / PHASE_CARDS;
    const room = (phase * FEW + min(board.emptyColumns, FEW - 1)) * MANY + min(cells, MANY - 1);
    const welcome = Cards.children(board.tops);
    const ends = board.tops | board.basesOf(board.tops);
    const fromCells = Cards.countBelow(welcome & board.inCells, FEW);
    const fromRuns = Cards.countBelow(welcome & ends & ~board.stacked, FEW);
    const mobility = (min(cells, FEW - 1) * FEW + fromCells) * FEW + fromRuns;
    return Evaluation.weight(ROOM + room) + Evaluation.weight(MOBILITY + mobility);
  }

  static of(board: Board): i32 {
    return board.cardCost + Evaluation.ofWanted(board) + Evaluation.ofPiles(board) + Evaluation.ofRoom(board);
  }
}
