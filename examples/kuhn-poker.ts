// A game with a bluff, played for chips. Try: parlour play examples/kuhn-poker.ts
import type { Game } from 'parlour';

interface Position {
  /** One for each seat. */
  cards: string[];
  moves: string[];
}

interface Board {
  /** `null` for a card that lies face down. */
  cards: (string | null)[];
  moves: string[];
  /** The chips that each seat has put in the pot. */
  stakes: number[];
}

/** From low to high. */
const DECK = ['jack', 'queen', 'king'];
const SEATS = [0, 1];
const ANTE = 1;

const isShowdown = (moves: string[]) => moves.at(-1) === 'call' || moves[1] === 'check';

function getMoves({ moves }: Position): string[] {
  if (isShowdown(moves) || moves.at(-1) === 'fold') return [];
  return moves.at(-1) === 'bet' ? ['fold', 'call'] : ['check', 'bet'];
}

function stakeOf(moves: string[], seat: number): number {
  return ANTE + moves.filter((move, index) => index % 2 === seat && ['bet', 'call'].includes(move)).length;
}

function winnerOf({ cards, moves }: Position): number | undefined {
  if (moves.at(-1) === 'fold') return moves.length % 2;
  if (isShowdown(moves)) return cards.indexOf(DECK.findLast((card) => cards.includes(card)) ?? '');
}

export default {
  id: 'kuhn-poker',
  name: 'Kuhn poker',
  seats: 2,
  // Played for the win, nobody would ever fold. Chips are what count.
  playsFor: 'score',

  startGame: (_, random) => ({ cards: random.shuffle(DECK).slice(0, 2), moves: [] }),
  getMoves,
  getTurn: ({ moves }) => moves.length % 2,

  makeMove(position, move) {
    const moves = getMoves(position);
    if (!moves.includes(move)) throw new Error(`You can ${moves.join(' or ')}.`);
    return { ...position, moves: [...position.moves, move] };
  },

  getState(position, seat) {
    if (winnerOf(position) === undefined) return 'ongoing';
    return winnerOf(position) === seat ? 'won' : 'lost';
  },

  // The winner takes the loser's stake.
  getScore(position, seat) {
    const winner = winnerOf(position);
    if (winner === undefined) return 0;
    return (winner === seat ? 1 : -1) * stakeOf(position.moves, 1 - winner);
  },

  // The other card is seen only at a showdown, so a bluff that works stays a secret.
  getBoard: ({ cards, moves }, seat) => ({
    cards: cards.map((card, holder) => (holder === seat || isShowdown(moves) ? card : null)),
    moves,
    stakes: SEATS.map((each) => stakeOf(moves, each)),
  }),

  secrets: {
    imagine({ cards, moves }, _, random) {
      const unseen = random.shuffle(DECK.filter((card) => !cards.includes(card)));
      return { cards: cards.map((card) => card ?? unseen.pop() ?? ''), moves };
    },
  },

  formatBoard: ({ cards, moves, stakes }) =>
    [
      ...SEATS.map((seat) => `Player ${seat + 1}: ${cards[seat] ?? 'face down'}, ${stakes[seat]} in the pot`),
      `So far: ${moves.join(', ') || 'the antes'}`,
    ].join('\n'),
  formatHelp: () =>
    'Each has a jack, queen or king, and the higher wins. Check or bet a chip; facing a bet, fold or call.',
} satisfies Game<Position, Board>;
