// What the difference between two columns' scores comes to, as a loss and in words.
import { LOSS } from '../../../core/coach.ts';
import { plural } from '../../../core/text.ts';
import type { Names } from '../notation/picture.ts';
import { columnOf, type Move, type Position } from '../rules/board.ts';
import { isExact } from '../solver/score.ts';
import { type Assessment, describeScore, describeTactic } from './reasons.ts';
import { findTactic, type TacticKind } from './tactics.ts';

type Result = 'win' | 'draw' | 'loss';

export interface Choice extends Assessment {
  move: Move;
}

const SPOILS: Record<string, number> = { 'win loss': 1, 'draw loss': 0.75, 'win draw': 0.45 };
/** Winning later, or losing sooner, by four discs is an inaccuracy, and never worse than that. */
const LOSS_PER_DISC = LOSS.inaccuracy / 4;
const WORST_PACE = 0.2;
/** Two estimates this close cannot be told apart. */
const NOISE = 0.06;

/** Only the opponent is ever named, so the sentences suit either seat and any colours. */
const NAMES: Names = { players: ['the opponent', 'the opponent'], firstColumn: 1 };
const FAULTS: TacticKind[] = ['ignores-threat', 'allows-win-above', 'allows-two-threats'];

const NUDGES: Partial<Record<TacticKind, string>> = {
  wins: 'There is a win in one move.',
  blocks: 'What does the opponent threaten?',
  'two-threats': 'One disc can make two threats at once.',
  threatens: 'Look for a move that forces the reply.',
};

function resultOf(assessment: Assessment): Result | undefined {
  if (assessment.lower > 0) return 'win';
  if (assessment.upper < 0) return 'loss';
  return isExact(assessment) ? 'draw' : undefined;
}

const worthOf = ({ score }: Assessment) => Math.max(-1, Math.min(score, 1));

export function lossOf(best: Assessment, played: Assessment): number {
  const [could, did] = [best, played].map(resultOf);
  if (could && did) {
    return (
      SPOILS[`${could} ${did}`] ??
      Math.min(WORST_PACE, Math.max(0, best.score - played.score) * LOSS_PER_DISC)
    );
  }
  const gap = worthOf(best) - worthOf(played);
  return gap > NOISE ? gap / 2 : 0;
}

function describeChange(best: Assessment, played: Assessment): string {
  const [could, did] = [best, played].map(resultOf);
  if (!could || !did) return did === 'loss' ? 'It loses by force' : 'It seems to give ground';
  if (could !== did) return `It turns a ${could} into a ${did}`;
  const discs = plural(Math.round(best.score - played.score), 'disc');
  return did === 'win' ? `It still wins, but ${discs} later` : `It loses ${discs} sooner`;
}

/** Names the threat that the move allowed, or else the one that the better move would have made. */
export function explainSlip(position: Position, best: Choice, played: Choice): string {
  const [missed, fault] = [best, played].map(({ move }) => findTactic(position, columnOf(move)));
  const change = describeChange(best, played);
  if (missed?.kind !== 'wins' && fault && FAULTS.includes(fault.kind)) {
    return `${change}: it ${describeTactic(position, fault, NAMES)}.`;
  }
  const isTelling = missed && !FAULTS.includes(missed.kind);
  const merit = isTelling ? describeTactic(position, missed, NAMES) : describeScore(position, best, NAMES);
  return `${change}, where column ${best.move} ${merit}.`;
}

export function explainBest(position: Position, played: Choice): string {
  const tactic = findTactic(position, columnOf(played.move));
  if (tactic?.kind === 'wins') return 'It wins the game.';
  const outcome = `with best play this side ${describeScore(position, played, NAMES)}`;
  if (tactic?.kind === 'blocks') return `It blocks a win, and ${outcome}.`;
  if (!tactic || FAULTS.includes(tactic.kind)) return `No column does better: ${outcome}.`;
  return `It ${describeTactic(position, tactic, NAMES)}, and ${outcome}.`;
}

export function nudgeTowards(position: Position, best: Choice): string {
  const kind = findTactic(position, columnOf(best.move))?.kind;
  const outlook = `With the right move this side ${describeScore(position, best, NAMES)}.`;
  return (kind && NUDGES[kind]) ?? `${outlook} Which cells must the opponent not get?`;
}
