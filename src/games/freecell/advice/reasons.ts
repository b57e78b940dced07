// What the first step of a solution is for, read from the steps that follow it.
import { readStep, type Step } from '../notation/report.ts';
import { cardMoved, type Move, placeOf, type Tableau, targetOf } from '../rules/board.ts';
import { type Card, isCard, nameCard } from '../rules/card.ts';
import { isSafe } from '../rules/moves.ts';

/** How many moves ahead a purpose may lie. */
const HORIZON = 12;

/** The card from under the step's that the solution soon has a use for. Going home is the best of uses. */
function whatItUncovers(under: readonly Card[], soon: Move[]): string | undefined {
  const verb = (card: Card) => `${card === under.at(-1) ? 'uncover' : 'dig towards'} ${nameCard(card)}`;
  const homing = soon.find((move) => targetOf(move) === 'S' && under.includes(cardMoved(move)));
  if (homing) return `to ${verb(cardMoved(homing))}, which can then go home`;
  for (const move of soon) {
    const target = targetOf(move);
    if (isCard(target) && under.includes(target))
      return `to ${verb(target)}, which will take ${nameCard(cardMoved(move))}`;
  }
  const next = under.at(-1);
  return next && `to ${verb(next)}`;
}

function purposeOf(tableau: Tableau, { cards, target }: Step, soon: Move[]): string {
  const [head, last] = [cards[0], cards.at(-1)] as [Card, Card];
  if (target === 'S' && isSafe(tableau, head)) return 'as no other card needs it';
  const from = placeOf(tableau, head);
  if (from.kind !== 'column') {
    const rider = soon.find((move) => targetOf(move) === last);
    return rider ? `so that it can take ${nameCard(cardMoved(rider))}` : 'to empty a free cell';
  }
  const under = tableau.columns[from.index]?.slice(0, -cards.length) ?? [];
  return whatItUncovers(under, soon) ?? 'to empty a column';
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
