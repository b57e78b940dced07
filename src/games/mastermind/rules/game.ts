import { IllegalMoveError, InputError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { checkCode, readCode } from '../notation/move-text.ts';
import { formatBoard, formatHelp } from '../notation/picture.ts';
import {
  type Board,
  type Clue,
  type Code,
  drawCode,
  fitsClue,
  listCodes,
  type Move,
  type Position,
  type Rules,
  type Stage,
  scoreGuess,
} from './board.ts';
import { type Options, optionSchema, rulesOf } from './options.ts';

/** Blind draws are uniform, and succeed while many codes fit. */
const BLIND_DRAWS = 20;

/** Whether a count that has reached `count` can end on `target`, growing by at most `room`. */
const canReach = (count: number, target: number, room: number) => count <= target && count + room >= target;

/** Bags of colours that give each clue its total of black and white, which no arrangement changes. */
function* listBags(rules: Rules, clues: readonly Clue[], letters: string[], bag = ''): Generator<string> {
  const room = rules.pegs - bag.length;
  const isViable = clues.every((clue) => {
    const { black, white } = scoreGuess(bag, clue.guess);
    return canReach(black + white, clue.black + clue.white, room);
  });
  if (!isViable) return;
  if (room === 0) return yield bag;
  for (const [index, letter] of letters.entries()) {
    yield* listBags(rules, clues, letters.slice(rules.repeats ? index : index + 1), bag + letter);
  }
}

/** An order of the bag's pegs that gives each clue its blacks. */
function arrange(bag: string, clues: readonly Clue[], start = ''): Code | undefined {
  if (!clues.every(({ black }) => canReach(0, black, bag.length))) return undefined;
  if (bag === '') return start;
  for (const letter of new Set(bag)) {
    const owed = clues.map((clue) =>
      clue.guess[start.length] === letter ? { ...clue, black: clue.black - 1 } : clue,
    );
    const code = arrange(bag.replace(letter, ''), owed, start + letter);
    if (code) return code;
  }
  return undefined;
}

/** Some code that fits the clues. Any of them can come up, though not all equally often. */
export function imagineCode(rules: Rules, clues: readonly Clue[], random: Random): Code {
  for (let draw = 0; draw < BLIND_DRAWS; draw++) {
    const code = drawCode(rules, random);
    if (clues.every((clue) => fitsClue(code, clue))) return code;
  }
  const letters = random.shuffle(rules.palette.map(({ letter }) => letter));
  for (const bag of listBags(rules, clues, letters)) {
    const code = arrange(random.shuffle([...bag]).join(''), clues);
    if (code) return code;
  }
  throw new InputError('No code fits these clues.');
}

function stageOf({ code, rows, guesses }: Position): Stage {
  if (code === null) return 'making';
  if (rows.at(-1)?.guess === code) return 'broken';
  return rows.length < guesses ? 'breaking' : 'unbroken';
}

const isOver = (position: Position) => ['broken', 'unbroken'].includes(stageOf(position));

function setUp(options: Options, code: Code | null, rows: Clue[] = []): Position {
  return { ...rulesOf(options), guesses: options.guesses, breaker: options.seats - 1, code, rows };
}

export const mastermind: Game<Position, Board, Move, Options> = {
  id: 'mastermind',
  name: 'Mastermind',
  options: optionSchema,
  seats: (options) => options.seats,

  startGame(options, random) {
    return setUp(options, options.code ?? (options.seats === 1 ? drawCode(rulesOf(options), random) : null));
  },

  getMoves: (position) => (isOver(position) ? [] : { [Symbol.iterator]: () => listCodes(position) }),

  makeMove(position, move) {
    if (isOver(position)) throw new IllegalMoveError('The game is over.');
    if (position.code === null) return { ...position, code: checkCode(move, position, 'secret') };
    const guess = checkCode(move, position, 'guess');
    return { ...position, rows: [...position.rows, { guess, ...scoreGuess(position.code, guess) }] };
  },

  getState(position, seat) {
    if (!isOver(position)) return 'ongoing';
    return (stageOf(position) === 'broken') === (seat === position.breaker) ? 'won' : 'lost';
  },

  getBoard(position, seat) {
    const { rows, pegs, palette, repeats, guesses, breaker, code } = position;
    const seesCode = isOver(position) || (breaker === 1 && seat === 0);
    const stage = stageOf(position);
    return { rows, pegs, palette, repeats, guesses, stage, ...(seesCode && code && { code }) };
  },

  getTurn: ({ code, breaker }) => (code === null ? 0 : breaker),

  /** The maker scores each wrong guess. The breaker scores the rows that are not wrong, once it has won. */
  getScore(position, seat) {
    const misses = position.rows.filter(({ guess }) => guess !== position.code).length;
    if (seat !== position.breaker) return misses;
    return stageOf(position) === 'broken' ? position.guesses - misses : 0;
  },

  secrets: {
    options: ['code'],
    hidesMove: ({ code }) => code === null,
    imagine(board, options, random) {
      if (board.stage === 'making') return setUp(options, null);
      return setUp(options, board.code ?? imagineCode(board, board.rows, random), board.rows);
    },
  },

  canUndo: ({ code }) => code !== null,
  randomMove: drawCode,
  parseMove: (text, board) => readCode(text, board, board.stage === 'making' ? 'secret' : 'guess'),
  formatBoard,
  formatHelp: (options) => formatHelp(rulesOf(options), options.guesses),
};
