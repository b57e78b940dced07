// Each claim in a sentence is read back, as a player would read it, and checked against plain minimax.
import { expect, it } from 'vitest';
import { LEVELS } from '../../../core/advice.ts';
import { Match } from '../../../core/match.ts';
import { createRandom } from '../../../core/random.ts';
import { wordingOf } from '../../../core/wording.ts';
import { connectFour, countEmpty, drop, moveOf, openColumns, rules, startPosition } from '../rules.ts';
import { createAdvisor } from './advisor.ts';
import { createCoach } from './coach.ts';
import { createPuzzle } from './puzzle.ts';

/** The kernel is quickest to start on the standard board, so that has the most positions. */
const SIZES = [
  { rows: 4, columns: 4, connect: 3, positions: 15 },
  { rows: 5, columns: 5, connect: 4, positions: 15 },
  { rows: 6, columns: 7, connect: 4, positions: 200 },
  { rows: 5, columns: 7, connect: 5, positions: 10 },
];
const MOST_EMPTY = 10;
const READERS = [
  { first: 1, names: ['X', 'O'], wording: wordingOf(rules, {}, 'terminal') },
  { first: 0, names: ['Red', 'Yellow'], wording: wordingOf(rules, { zeroBased: true }, 'page') },
];

const endings = new Map();

/** Who wins with best play, and how many discs the winner then has on the board. */
function endingOf(position) {
  const { rows, winner, turn } = position;
  if (openColumns(position).length === 0) {
    return { winner, discs: rows.flat().filter((disc) => disc === winner + 1).length };
  }
  const key = rows.join(';');
  const worth = (ending) => (ending.winner === null ? 0 : (ending.winner === turn ? 1 : -1) / ending.discs);
  if (!endings.has(key)) {
    const options = openColumns(position).map((column) => endingOf(drop(position, column)));
    endings.set(key, options.sort((a, b) => worth(b) - worth(a))[0]);
  }
  return endings.get(key);
}

const winsOf = (position, turn) =>
  openColumns(position).filter((column) => drop({ ...position, turn }, column).winner === turn);

/** Whether the side that has just moved wins with its next disc, whatever the reply. */
const isForked = (position) =>
  openColumns(position).every((reply) => winsOf(drop(position, reply), 1 - position.turn).length > 0);

/** Patterns for what may be said of playing a column, each with whether it is true. */
function listClaims(position, column, { first, names }) {
  const [me, rival] = [position.turn, 1 - position.turn];
  const next = drop(position, column);
  const { winner, discs } = endingOf(next);
  const opponent = `(?:${names[rival]}|the opponent)`;
  const mover = `(?:(?:${names[me]}|this side) (?:is to move, and )?)?`;
  const where = 'columns? (\\d+(?:(?:, | and )\\d+)*)';
  const columnsIn = (words) => words.match(/\d+/g).map((number) => number - first);
  const allWin = (words, seat) => columnsIn(words).every((at) => winsOf(next, seat).includes(at));
  return [
    ['wins now|wins the game|There is a win in one move', () => next.winner === me],
    [
      `must block: ${opponent} would win here|blocks a win|What does the opponent threaten`,
      () => winsOf(position, rival).includes(column),
    ],
    [`makes two threats, (?:one above the other )?in ${where}`, (at) => allWin(at, me) && isForked(next)],
    ['One disc can make two threats at once', () => isForked(next)],
    [`threatens to win in ${where}`, (at) => allWin(at, me)],
    ['Look for a move that forces the reply', () => winsOf(next, me).length > 0],
    [`leaves ${opponent} a win in ${where}`, (at) => allWin(at, rival)],
    [`would let ${opponent} win above it`, () => winsOf(next, rival).includes(column)],
    [`lets ${opponent} make two threats by playing ${where}`, (at) => isForked(drop(next, at - first))],
    [`${mover}wins with its (\\d+)\\w\\w disc`, (count) => winner === me && discs === Number(count)],
    [
      `${mover}loses to ${opponent}'s (\\d+)\\w\\w disc`,
      (count) => winner === rival && discs === Number(count),
    ],
    [`${mover}draws`, () => winner === null],
  ];
}

const JOINS =
  /if both play perfectly|with best play|with the right move|which cells must the opponent not get|\bit\b|\band\b|[\s.,:?]/gi;

/** Fails on a false claim, and on any words that no claim accounts for. */
function check(sentence, claims) {
  let rest = sentence;
  for (const [pattern, isTrue] of claims) {
    rest = rest.replace(new RegExp(pattern, 'gi'), (_, ...found) => (isTrue(...found) ? '' : '<false>'));
  }
  expect(rest.replace(JOINS, ''), sentence).toBe('');
}

function checkVerdict({ best, reason, remark, nudge }, position, column, reader) {
  const { first, wording } = reader;
  const [could, did] = [best - 1, column].map((at) => endingOf(drop(position, at)));
  const resultOf = ({ winner }) => (winner === null ? 'draw' : winner === position.turn ? 'win' : 'loss');
  const isChange = (from, to) => resultOf(could) === from && resultOf(did) === to;
  const [own, better] = wording.say(reason).split(`, where column ${best - 1 + first} `);
  expect(resultOf(could)).toBe(resultOf(endingOf(position)));
  check(own, [
    ['was the only move', () => openColumns(position).length === 1],
    ['No column does better', () => isChange(resultOf(did), resultOf(could))],
    ['turns a (\\w+) into a (\\w+)', isChange],
    ['still wins, but (\\d+) discs? later', (by) => isChange('win', 'win') && did.discs - by === could.discs],
    ['loses (\\d+) discs? sooner', (by) => isChange('loss', 'loss') && could.discs - by === did.discs],
    ...listClaims(position, column, reader),
  ]);
  for (const sentence of [better, nudge].filter(Boolean))
    check(sentence, listClaims(position, best - 1, reader));
  if (!remark) return;
  const [at, row, ...line] = wording.say(remark).match(/\d+/g).map(Number);
  expect(line.reduce((from, number) => drop(from, number - first), drop(position, column))).toMatchObject({
    winner: 1 - position.turn,
    lastMove: { column: at - first, row: position.rows.length - row },
  });
}

function playNearlyOut(size, random) {
  let position = startPosition(size);
  const empty = MOST_EMPTY - random.int(4);
  while (countEmpty(position) > empty) {
    const quiet = openColumns(position).filter((column) => drop(position, column).winner === null);
    position = quiet.length > 0 ? drop(position, random.pick(quiet)) : startPosition(size);
  }
  return position;
}

it.each(SIZES)('says only what is true, on $rows × $columns with $connect in a line', async (size) => {
  const random = createRandom('reasons');
  endings.clear();
  for (let count = 0; count < size.positions; count++) {
    const position = playNearlyOut(size, random);
    const imagine = () => position;
    const { moves, summary } = await createAdvisor().analyse({ imagine, threads: 1 });
    for (const reader of READERS) {
      check(reader.wording.say(summary), listClaims(position, moves[0].move - 1, reader));
      for (const { move, reason } of moves)
        check(reader.wording.say(reason), listClaims(position, move - 1, reader));
    }
    for (const column of openColumns(position)) {
      for await (const verdict of createCoach().judge([{ imagine, move: moveOf(column) }], {})) {
        for (const reader of READERS) checkVerdict(verdict, position, column, reader);
      }
    }
  }
});

it("gives a puzzle's winning line in the reader's numbers", async () => {
  const { solution, task, ...start } = await createPuzzle(createRandom('puzzle'), LEVELS[1]);
  const match = Match.fromRecord(connectFour, { format: 1, game: 'connect-four', ...start });
  const [opening, line] = READERS[1].wording.say(solution.reason).split(':');
  const { turn } = match;
  for (const number of line.match(/\d+/g)) match.play(moveOf(Number(number)));
  expect(opening).toMatch(`Column ${solution.move - 1} `);
  expect(match.getBoard().winner).toBe(turn);
});
