import { cardMoved, type Move, nameMove, targetOf } from '../../../games/freecell/rules.ts';

/** The card that the player took hold of and where it ended, without a run's steps through the free cells. */
export function nameGesture(gesture: string[]): string {
  const moves = gesture as Move[];
  const homing = moves.filter((move) => targetOf(move) === 'S');
  // A run's cards first move from the top down, so the card that was held is the last to be met.
  const placed = new Map(
    moves.filter((move) => targetOf(move) !== 'S').map((move) => [cardMoved(move), move]),
  );
  const lead = [...placed.values()].at(-1) ?? homing.shift();
  return [
    lead && nameMove(lead),
    placed.size > 1 && `a run of ${placed.size}`,
    homing.length > 0 && `then ${homing.length} home`,
  ]
    .filter(Boolean)
    .join(', ');
}
