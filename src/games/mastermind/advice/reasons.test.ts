// Each claim in a sentence is read back, as a player would read it, and checked by counting codes.
import { expect, it } from 'vitest';
import { Match } from '../../../core/match.ts';
import { createRandom } from '../../../core/random.ts';
import { wordingOf } from '../../../core/wording.ts';
import {
  COLOURS,
  drawCode,
  fitsClue,
  listCodes,
  mastermind,
  rules,
  scoreGuess,
  spellCode,
} from '../rules.ts';
import { createAdvisor } from './advisor.ts';
import { createCoach } from './coach.ts';

const SIZES = [
  { pegs: 3, colours: 'red,orange,white,black', guesses: 5 },
  { pegs: 3, colours: 6, repeats: false, guesses: 4 },
  { pegs: 4, colours: 4, guesses: 6 },
];
const GAMES_OF_A_SIZE = 25;
const NUMBERS = ['no', 'one', 'two', 'three', 'four'];
const PLACES = ['first', 'second', 'third', 'fourth'];
const COLOUR = `(?:${COLOURS.map(({ name }) => name).join('|')})`;
const PLACE_LIST = `((?:${PLACES.join('|')}|, | and | or )+)`;
const READERS = [
  { pin: 'black', show: String, say: wordingOf(rules, {}, 'terminal').say },
  { pin: 'red', show: spellCode, say: wordingOf(rules, { feedback: 'red-white' }, 'page').say },
];

const letterOf = (name) => COLOURS.find((colour) => colour.name === name.toLowerCase()).letter;
const placesIn = (words) => PLACES.flatMap((place, peg) => (words.includes(place) ? [peg] : []));
const isAbout = (words, value) => words >= 1 && Math.abs(words - value) <= (value < 100 ? 0.051 : 0.5);

function splitBy(guess, codes) {
  const answers = codes.map((code) => JSON.stringify(scoreGuess(code, guess)));
  const left = codes.map((code, at) =>
    code === guess ? 0 : answers.filter((one) => one === answers[at]).length,
  );
  const mean = left.reduce((sum, count) => sum + count) / codes.length;
  return { mean, worst: Math.max(...left), isKnown: new Set(answers).size === 1 };
}

/** Patterns for what may be said of a guess, each with whether it is true. */
function listClaims({ board, codes, guess, best, after }, { pin, show }) {
  const [own, other] = [guess, best].map((code) => splitBy(code, codes));
  const fits = codes.includes(guess);
  const isLastRow = board.rows.length === board.guesses - 1;
  const isBest = (words) => words === show(best);
  const pins = ({ black, white }) => `${black} ${pin}, ${white} white`;
  const countsOf = (name) => codes.map((code) => code.split(letterOf(name)).length - 1);
  const allHave = (name, places, has) =>
    codes.every((code) => placesIn(places).every((peg) => (code[peg] === letterOf(name)) === has));
  return [
    [
      'cannot be the code: ([a-z ]+) in row (\\d+) would have had ([^.]+), not ([^.]+)',
      (code, row, would, had) => {
        const clue = board.rows[row - 1];
        const isExact = would === pins(scoreGuess(guess, clue.guess)) && had === pins(clue);
        return isExact && code === show(clue.guess) && would !== had;
      },
    ],
    ['cannot be the code: it was tried in row (\\d+)', (row) => board.rows[row - 1].guess === guess],
    ['is the only code that fits', () => fits && codes.length === 1],
    ['Its answer (?:is|was) known already', () => own.isKnown],
    ['The clues already left only ([a-z ]+)', (code) => isBest(code) && codes.join() === best],
    ['so it wasted a guess', () => own.isKnown && !fits],
    ['Whatever its answer, the code is then known', () => own.worst === 1],
    [
      'leaves ([\\d.]+) codes? on average, and (\\d+) at worst',
      (mean, worst) => isAbout(mean, own.mean) && own.worst === Number(worst),
    ],
    [
      'On average it costs ([\\d.]+) (guess|guesses) more than ([a-z ]+)',
      (cost, noun, code) => cost > 0 && (cost === '1') === (noun === 'guess') && isBest(code),
    ],
    [
      'leaves ([\\d.]+) codes? against ([\\d.]+\\d|\\d)',
      (more, fewer) => isAbout(more, own.mean) && isAbout(fewer, other.mean) && more - fewer > 0,
    ],
    ['after which the code is known, whatever its answer', () => other.worst === 1 && own.worst > 1],
    ['which could have been the code', () => codes.includes(best) && !fits],
    ['whose answers are easier to follow up', () => !other.isKnown],
    ['is still the best question', () => guess === best],
    ['is a good question all the same', () => !own.isKnown && !isLastRow],
    ['On the last row, every code that fits has the same chance', () => isLastRow && fits],
    ['fits every clue, which is all that the last row can do', () => isLastRow && fits],
    ['The last row needed a code that fits', () => isLastRow && !fits],
    [
      'was the code, 1 chance in (\\d+)',
      (count) => after.stage === 'broken' && codes.length === Number(count),
    ],
    [
      'The answer left (\\d+) codes?',
      (count) => codes.filter((code) => fitsClue(code, after.rows.at(-1))).length === Number(count),
    ],
    ['The clues leave one code', () => codes.length === 1],
    ['(\\d+) codes? fits?', (count) => codes.length === Number(count)],
    ['the best guess (is|is not) one of them', (verb) => codes.includes(best) === (verb === 'is')],
    [
      `no (${COLOUR}(?:(?:, | or )${COLOUR})*)`,
      (names) => names.split(/, | or /).every((name) => Math.max(...countsOf(name)) === 0),
    ],
    [`(${COLOUR}) is ${PLACE_LIST}`, (name, places) => allHave(name, places, true)],
    [
      `(exactly|at least) (\\w+) (${COLOUR})(?:, not ${PLACE_LIST})?`,
      (bound, count, name, places = '') =>
        Math.min(...countsOf(name)) === NUMBERS.indexOf(count) &&
        (new Set(countsOf(name)).size === 1) === (bound.toLowerCase() === 'exactly') &&
        allHave(name, places, false),
    ],
  ];
}

const JOINS = /this much is certain|which was (un)?lucky|\bit\b|\band\b|[\s.,:;]/gi;

/** Fails on a false claim, and on any words that no claim accounts for. */
function check(sentences, facts) {
  for (const reader of READERS) {
    const text = reader.say(sentences.join(' '));
    let rest = text;
    for (const [pattern, isTrue] of listClaims(facts, reader)) {
      rest = rest.replace(new RegExp(pattern, 'gi'), (_, ...found) => (isTrue(...found) ? '' : '<false>'));
    }
    expect(rest.replace(JOINS, ''), text).toBe('');
  }
}

it.each(SIZES)('says only what is true, with $pegs pegs of the colours $colours', async (options) => {
  const random = createRandom('reasons');
  for (let seed = 0; seed < GAMES_OF_A_SIZE; seed++) {
    const match = Match.fromRecord(mastermind, {
      format: 1,
      game: 'mastermind',
      options,
      seed: `${seed}`,
      moves: [],
    });
    while (!match.isOver) {
      const board = match.getBoard(0);
      const codes = [...listCodes(board)].filter((code) => board.rows.every((clue) => fitsClue(code, clue)));
      const guess = random.int(3) === 0 ? random.pick(codes) : drawCode(board, random);
      const { moves, summary } = await createAdvisor().analyse({
        board,
        random,
        consider: [guess],
        threads: 1,
      });
      for (const { move, reason } of moves)
        check([summary, reason], { board, codes, guess: move, best: moves[0].move });

      match.play(guess);
      const after = match.getBoard(0);
      const verdicts = createCoach().judge([{ board, random, move: guess, after }], { threads: 1 });
      for await (const { best, reason, remark, nudge, luck } of verdicts)
        check([reason, remark, nudge, luck?.text], { board, codes, guess, best, after });
    }
  }
});
