// A game with a bluff, played for chips. Try: parlour play examples/kuhn-poker.ts
import type { Game, PictureItem } from 'parlour';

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

const RANKS: Record<string, string> = { jack: 'J', queen: 'Q', king: 'K' };

/** What has just happened, and at the end what it came to. */
function narrate({ cards, moves, stakes }: Board, names: string[]): string {
  const winner = winnerOf({ cards: cards.map(String), moves });
  const say = (seat: number, verb: string) => `${names[seat]} ${verb}${names[seat] === 'You' ? '' : 's'}`;
  if (moves.length === 0) return 'The antes are in.';
  const last = `${say((moves.length - 1) % 2, moves.at(-1) ?? '')}.`;
  if (winner === undefined) return last;
  return `${last} ${say(winner, 'win')} ${stakes[1 - winner] === 1 ? 'a chip' : 'two chips'}.`;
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

  draw(board, _, seat) {
    const { cards, moves, stakes } = board;
    const position = { cards: cards.map(String), moves };
    const names = SEATS.map((each) => (each === seat ? 'You' : `Player ${each + 1}`));
    const winner = winnerOf(position);
    // A stack keeps its id, so the loser's is seen to slide across to the winner.
    const drawHand = (holder: number): PictureItem[] => [
      { card: RANKS[cards[holder] ?? ''] ?? null, suit: 'spades', marked: holder === winner },
      ...SEATS.filter((owner) => (winner ?? owner) === holder).map(
        (owner): PictureItem => ({
          chips: stakes[owner],
          colour: owner === 0 ? 'red' : 'blue',
          id: `stake ${owner}`,
        }),
      ),
    ];
    const near = seat ?? 0;
    // A button with no move is greyed out, which keeps the table still between turns.
    const offered = moves.includes('bet') ? ['fold', 'call'] : ['check', 'bet'];
    const legal = seat === moves.length % 2 ? getMoves(position) : [];
    return [
      { row: drawHand(1 - near), label: names[1 - near] },
      narrate(board, names),
      { row: drawHand(near), label: names[near] },
      {
        row:
          winner !== undefined
            ? []
            : offered.map((text) => ({ text, move: legal.includes(text) ? text : [] })),
      },
    ];
  },

  formatBoard: ({ cards, moves, stakes }) =>
    [
      ...SEATS.map((seat) => `Player ${seat + 1}: ${cards[seat] ?? 'face down'}, ${stakes[seat]} in the pot`),
      `So far: ${moves.join(', ') || 'the antes'}`,
    ].join('\n'),
  formatHelp: () =>
    'Each has a jack, queen or king, and the higher wins. Check or bet a chip; facing a bet, fold or call.',
} satisfies Game<Position, Board>;
