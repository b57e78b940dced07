// A game with hidden information. Try: parlour play examples/tricks.ts
import type { Game } from 'parlour';

interface Table {
  /** Every card that has been played, in order. An odd one out is waiting for its answer. */
  played: number[];
  tricks: number[];
  turn: number;
}

interface Position extends Table {
  hands: number[][];
}

interface Board extends Table {
  seat: number | null;
  hand: number[];
  otherHandSize: number;
}

const DECK = Array.from({ length: 15 }, (_, index) => index + 1);
const HAND_SIZE = 5;

const sorted = (cards: number[]) => cards.toSorted((a, b) => a - b);
const getMoves = ({ hands, turn }: Position) => (hands[turn] ?? []).map(String);

export default {
  id: 'tricks',
  name: 'Tricks',
  seats: 2,

  startGame(_, random) {
    const deck = random.shuffle(DECK);
    const hands = [deck.slice(0, HAND_SIZE), deck.slice(-HAND_SIZE)].map(sorted);
    return { hands, played: [], tricks: [0, 0], turn: 0 };
  },

  getMoves,
  getTurn: ({ turn }) => turn,

  makeMove(position, move) {
    if (!getMoves(position).includes(move)) throw new Error('Play a card from your hand.');
    const { played, tricks, turn } = position;
    const card = Number(move);
    const hands = position.hands.map((hand) => hand.filter((held) => held !== card));
    const next = { hands, played: [...played, card], tricks, turn: 1 - turn };
    if (played.length % 2 === 0) return next;
    const taker = card > (played.at(-1) ?? 0) ? turn : 1 - turn;
    return { ...next, tricks: tricks.map((count, seat) => count + (seat === taker ? 1 : 0)), turn: taker };
  },

  getState({ played, tricks }, seat) {
    if (played.length < 2 * HAND_SIZE) return 'ongoing';
    return (tricks[seat] ?? 0) > HAND_SIZE / 2 ? 'won' : 'lost';
  },

  // The board is all that a player or a bot is told, so it leaves out the other hand.
  getBoard({ hands, ...table }, seat) {
    const [hand = [], other = []] = seat === null ? [] : [hands[seat], hands[1 - seat]];
    return { ...table, seat, hand, otherHandSize: other.length };
  },

  secrets: {
    // Deals the other player any cards that this one has not seen.
    imagine({ seat, hand, otherHandSize, ...table }, _, random) {
      const unseen = DECK.filter((card) => !hand.includes(card) && !table.played.includes(card));
      const other = sorted(random.shuffle(unseen).slice(0, otherHandSize));
      return { ...table, hands: seat === 0 ? [hand, other] : [other, hand] };
    },
  },

  draw({ played, tricks, turn, hand, otherHandSize }, _, seat) {
    // A card keeps its id, and so is seen to go from the hand to the table.
    const drawCard = (card: number) => ({ card: String(card), id: String(card) });
    const nameOf = (player: number) => (player === seat ? 'Your tricks' : `Player ${player + 1}`);
    return [
      { row: Array(otherHandSize).fill({ card: null }) },
      { row: played.slice(played.length % 2 === 1 ? -1 : -2).map(drawCard) },
      { row: hand.map((card) => ({ ...drawCard(card), move: seat === turn ? String(card) : [] })) },
      { row: tricks.map((counter, player) => ({ counter, of: 3, label: nameOf(player) })) },
    ];
  },

  formatBoard: ({ played, tricks, hand }) =>
    [
      `Tricks: ${tricks.join(' to ')}`,
      `To beat: ${played.length % 2 === 1 ? played.at(-1) : 'nothing yet'}`,
      `Your hand: ${hand.join(' ')}`,
    ].join('\n'),
  formatHelp: () =>
    'Each has five of the cards 1 to 15. The higher card takes a trick and leads. Take three.',
} satisfies Game<Position, Board>;
