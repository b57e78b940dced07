import type { Result } from './record.ts';
import { capitalise } from './text.ts';

/** The name that stands for the person who is reading. */
export const YOU = 'you';

const FAULTS = { resignation: 'resigned', time: 'ran out of time', forfeit: 'forfeited' };

/** What follows a player's name. Secret moves are null. */
export const describeMoves = (moves: readonly string[] | null): string =>
  moves ? `played ${moves.join(', ')}` : 'made a secret move';

/** How a game ended, in a sentence or two. `names` has one name a seat. */
export function describeResult({ states, reason, note }: Result, names: readonly string[]): string {
  const nameOf = (state: string) => capitalise(names[states.indexOf(state as 'won')] ?? 'a player');
  const sentences: string[] = [];
  if (reason === 'move-limit') sentences.push('The game reached its limit of moves.');
  else if (reason !== 'rules' && states.includes('lost'))
    sentences.push(`${nameOf('lost')} ${FAULTS[reason]}.`);
  if (note) sentences.push(note);
  if (states.includes('won')) sentences.push(`${nameOf('won')} won.`);
  else sentences.push(states.includes('drawn') ? 'It is a draw.' : `${nameOf('lost')} lost.`);
  return sentences.join(' ');
}
