import { InputError } from '../../../core/errors.ts';
import type { Random } from '../../../core/random.ts';
import { type Clue, type Code, drawCode, fitsClue, type Rules, scoreGuess } from './board.ts';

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
