import { type Analysis, type Coach, LOSS, type Moment, type Verdict } from '../../../core/advice.ts';
import { plural } from '../../../core/text.ts';
import { type Board, countCodes, isLastRow, type Move, type Position } from '../rules/board.ts';
import type { Options } from '../rules/options.ts';
import { Candidates, type Outlook } from '../solver/candidates.ts';
import { getKernel } from '../solver/load-kernel.ts';
import { createAdvisor, type Detail } from './advisor.ts';
import { describeConflict, describeSplit, formatAverage } from './reasons.ts';

/** In guesses. Two estimates this close cannot be told apart. */
const NOISE = 0.01;
/** In bits. An answer that tells this much more or less than usual is worth a remark. */
const NOTABLE_LUCK = 1;

type Guess = Moment<Position, Board, Move, Options>;

const CODE_MADE: Omit<Verdict, 'best'> = {
  loss: null,
  exact: true,
  reason: 'Making the code is not graded.',
  standing: 0,
};

/** Luck is what the answer told, less what the guess could expect to be told. */
function describeLuck(before: number, left: number, { bits }: Outlook, isWon: boolean): Verdict['luck'] {
  const amount = Math.log2(before / left) - bits;
  const outcome = isWon
    ? `It was the code, 1 chance in ${formatAverage(before)}`
    : `The answer left ${plural(left, 'code')}`;
  if (Math.abs(amount) < NOTABLE_LUCK) return { amount, text: `${outcome}.` };
  return { amount, text: `${outcome}, which was ${amount > 0 ? 'lucky' : 'unlucky'}.` };
}

function compare(played: Outlook, best: Move, { expected, answers, worst }: Outlook, gap: number): string {
  if (answers === 1) return `The clues already left only ${best}, so it wasted a guess.`;
  if (played.answers === 1) return 'Its answer was known already, so it wasted a guess.';
  const guesses = Number(gap.toPrecision(2));
  const cost = `On average it costs ${guesses} ${guesses === 1 ? 'guess' : 'guesses'} more than ${best}`;
  // A win leaves no code, so with so few the averages fall below 1, and mean nothing to a player.
  if (worst === 1 && played.worst > 1) return `${cost}, after which the code is known, whatever its answer.`;
  if (played.worst === 1) return `${cost}, which could have been the code.`;
  const [left, bestLeft] = [played.expected, expected].map(formatAverage);
  if (left === bestLeft || played.expected < expected)
    return `${cost}, whose answers are easier to follow up.`;
  return `${cost}, and leaves ${left} ${left === '1' ? 'code' : 'codes'} against ${bestLeft}.`;
}

const describeLastRow = ({ possible }: Outlook) =>
  possible
    ? 'It fits every clue, which is all that the last row can do.'
    : 'The last row needed a code that fits.';

function nudge({ remaining, facts }: Detail, best: Outlook): string {
  const known = facts.length > 0 ? ` This much is certain: ${facts.join('; ')}.` : '';
  if (remaining === 1) return `The clues leave one code.${known}`;
  return `${plural(remaining, 'code')} fit, and the best guess ${best.possible ? 'is' : 'is not'} one of them.${known}`;
}

async function toVerdict(guess: Guess, { moves, detail }: Analysis<Move, Detail>): Promise<Verdict> {
  const [best] = moves;
  const played = moves.find(({ move }) => move === guess.move);
  const [outlook, bestOutlook] = [guess.move, best?.move ?? ''].map((move) => detail?.outlooks[move]);
  if (!best || !played || !detail || !outlook || !bestOutlook)
    throw new Error(`${guess.move} was not analysed.`);
  const exact = best.exact && played.exact;
  const gap = best.value - played.value;
  const isBest = gap <= (exact ? 0 : NOISE);
  const conflict = describeConflict(guess.move, guess.board.rows, outlook);
  const left = new Candidates(await getKernel(), guess.after, guess.after.rows).count;
  return {
    best: isBest ? guess.move : best.move,
    // A guess that teaches nothing costs one whole guess.
    loss: isBest ? 0 : Math.min(1, gap),
    exact,
    reason: isLastRow(guess.board)
      ? describeLastRow(outlook)
      : isBest
        ? describeSplit(outlook)
        : compare(outlook, best.move, bestOutlook, gap),
    ...(conflict && {
      remark: gap < LOSS.inaccuracy ? `${conflict} It is a good question all the same.` : conflict,
    }),
    ...(!isBest && { nudge: nudge(detail, bestOutlook) }),
    ...(detail.remaining > 1 && {
      luck: describeLuck(detail.remaining, left, outlook, guess.after.stage === 'broken'),
    }),
    standing: 1 - Math.log(left) / Math.log(countCodes(guess.board)),
  };
}

/** A guess is judged by the guesses that it can be expected to need, over every code that fitted at the time. */
export function createCoach(): Coach<Position, Board, Move, Options> {
  const advisor = createAdvisor();
  return {
    measure: 'How much is known of the code',
    async *judge(moments, budget) {
      for (const guess of moments) {
        if (guess.board.stage === 'making') yield { ...CODE_MADE, best: guess.move };
        else yield toVerdict(guess, await advisor.analyse({ ...guess, ...budget, consider: [guess.move] }));
      }
    },
  };
}
