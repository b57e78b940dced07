// Puzzles: a board whose clues leave exactly one code.
import type { Level, PuzzleMaker } from '../../../core/advice.ts';
import { drawSeed } from '../../../core/random.ts';
import { spellCode } from '../notation/move-text.ts';
import { type Clue, drawCode, scoreGuess } from '../rules/board.ts';
import { rulesOf, type Size } from '../rules/options.ts';
import { Candidates } from '../solver/candidates.ts';
import { getKernel } from '../solver/load-kernel.ts';

const MOST_CLUES = 7;

/** The fewer blacks a clue may have, the less it says about places. */
const SHAPES: Record<Level, Size & { mostBlacks: number }> = {
  easy: { pegs: 3, colours: 5, repeats: true, mostBlacks: 2 },
  medium: { pegs: 4, colours: 6, repeats: true, mostBlacks: 2 },
  hard: { pegs: 5, colours: 7, repeats: true, mostBlacks: 2 },
};

export const createPuzzle: PuzzleMaker = async (random, level) => {
  const { mostBlacks, ...size } = SHAPES[level];
  const rules = rulesOf(size);
  const kernel = await getKernel();
  const isSettledBy = (clues: Clue[]) => new Candidates(kernel, rules, clues).count === 1;

  for (;;) {
    const code = drawCode(rules, random);
    let clues: Clue[] = [];
    while (!isSettledBy(clues)) {
      const guess = drawCode(rules, random);
      const feedback = scoreGuess(code, guess);
      if (feedback.black <= mostBlacks) clues.push({ guess, ...feedback });
    }
    // Every clue that stays is needed.
    for (const spare of clues) {
      const others = clues.filter((clue) => clue !== spare);
      if (isSettledBy(others)) clues = others;
    }
    if (clues.length > MOST_CLUES) continue;
    return {
      options: { ...size, guesses: clues.length + 1, code },
      seed: drawSeed(random),
      moves: clues.map(({ guess }) => guess),
      task: 'These clues leave exactly one code. Find it.',
      solution: { move: code, reason: `Only ${spellCode(code)} fits every clue.` },
    };
  }
};
