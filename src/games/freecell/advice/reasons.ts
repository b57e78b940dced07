// What the first step of a solution is for. The steps that follow choose what is worth saying, but each claim
// is about the board just after the step, where the player can check it.
import { readStep, type Step } from '../notation/report.ts';
import { canGoHome, cardMoved, type Move, placeOf, type Tableau, targetOf } from '../rules/board.ts';
import { type Card, nameCard } from '../rules/card.ts';
import { applyMove, isSafe, whyNotRun } from '../rules/moves.ts';

/** How many moves ahead a purpose may lie. */
const HORIZON = 12;

/** A card that the solution soon puts on this one, and that could go there at once. */
function findRider(after: Tableau, base: Card, soon: Move[]): Card | undefined {
  const move = soon.find((later) => targetOf(later) === base && !whyNotRun(after, cardMoved(later), base));
  return move && cardMoved(move);
}

/** `under` is what is left of the step's column. Going home is the best of uses for a card. */
function whatItUncovers(after: Tableau, under: readonly Card[], soon: Move[]): string {
  const top = under.at(-1) as Card;
  const uncover = `to uncover ${nameCard(top)}`;
  const homing = under.findLast((card) => canGoHome(after, card) && soon.includes(`${card} S`));
  if (homing === top) return `${uncover}, which can then go home`;
  if (homing) return `to dig towards ${nameCard(homing)}, which is the next of its suit to go home`;
  const rider = findRider(after, top, soon);
  return rider ? `${uncover}, which can then take ${nameCard(rider)}` : uncover;
}

function purposeOf(tableau: Tableau, { cards, target, moves }: Step, soon: Move[]): string {
  const head = cards[0] as Card;
  if (target === 'S' && isSafe(tableau, head)) return 'as no other card needs it';
  const after = moves.reduce(applyMove, tableau);
  const from = placeOf(tableau, head);
  if (from.kind !== 'column') {
    const rider = findRider(after, head, soon);
    return rider ? `so that it can take ${nameCard(rider)}` : 'to empty a free cell';
  }
  const under = tableau.columns[from.index]?.slice(0, -cards.length) ?? [];
  if (under.length > 0) return whatItUncovers(after, under, soon);
  return target === '0' ? 'which only swaps one empty column for another' : 'to empty a column';
}

function readPurpose(tableau: Tableau, line: Move[]): { step: Step; purpose: string } {
  const step = readStep(tableau, line);
  const purpose = purposeOf(tableau, step, line.slice(step.moves.length, step.moves.length + HORIZON));
  return { step, purpose };
}

/** A sentence on the first step of a line, which may shift a whole run. */
export function explainStep(tableau: Tableau, line: Move[]): string {
  const { step, purpose } = readPurpose(tableau, line);
  return `${step.words}, ${purpose}.`;
}

/** A sentence on the first move of a line. */
export function explainMove(tableau: Tableau, line: Move[]): string {
  const { step, purpose } = readPurpose(tableau, line);
  if (step.moves.length === 1) return explainStep(tableau, line);
  const first = readStep(tableau, line.slice(0, 1));
  return `${first.words}, as the first move of shifting the run headed by ${nameCard(step.cards[0] as Card)}, ${purpose}.`;
}
