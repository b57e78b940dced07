/** Each seat bids once, in secret, and the highest bid wins. Its refusal quotes the move. */
const getMoves = ({ bids, seats }) => (bids.length < seats ? [11, 22, 33].map((bid) => `bid ${bid}`) : []);

export default {
  id: 'sealed-bids',
  name: 'Sealed bids',
  seats: ({ seats }) => seats,
  options: { fields: { seats: { kind: 'integer', label: 'Players', min: 2, max: 8, default: 2 } } },
  startGame: ({ seats }) => ({ seats, bids: [] }),
  getMoves,
  getTurn: ({ bids, seats }) => bids.length % seats,
  makeMove(position, move) {
    if (!move.startsWith('bid')) throw new Error('Make a bid.');
    if (move === 'bid') throw new Error('A bid needs a number.');
    if (!getMoves(position).includes(move)) throw new Error(`You cannot ${move}.`);
    return { ...position, bids: [...position.bids, Number(move.slice(4))] };
  },
  getState({ bids, seats }, seat) {
    if (bids.length < seats) return 'ongoing';
    return bids.indexOf(Math.max(...bids)) === seat ? 'won' : 'lost';
  },
  getBoard: ({ bids, seats }) => ({ seats, bids: bids.map((bid) => (bids.length < seats ? null : bid)) }),
  draw: ({ bids }) => [{ label: 'Bids', row: bids.map((bid) => ({ card: bid && String(bid) })) }],
  secrets: {
    imagine: ({ seats, bids }, _, random) => ({
      seats,
      bids: bids.map((bid) => bid ?? random.pick([11, 22, 33])),
    }),
    hidesMove: () => true,
  },
};
