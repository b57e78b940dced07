import { useState } from 'react';
import { formatCount, plural } from '../../core/text.ts';
import { copyText } from '../app/files.ts';
import { notify } from '../app/notices.ts';
import { readDefinition } from '../games/index.ts';
import { Button } from '../ui/button.tsx';
import { type Entry, TRIES, UNTRIED } from './days.ts';

export const describeTriesLeft = ({ count }: Entry = UNTRIED) =>
  `${plural(TRIES - count, 'try', 'tries')} left`;

/** Counts alone: it names no move, code or deal. */
export function describeEntry({ isWon, count, par, isAssisted }: Entry): string {
  const help = isAssisted ? ', with help' : '';
  if (!isWon) return 'Not solved';
  if (par === undefined) return `Solved in ${plural(count, 'try', 'tries')}`;
  return `Won in ${plural(count, 'move')}, par ${formatCount(par)}${help}`;
}

export function formatShare(id: string, day: string, entry: Entry, streak: number): string {
  const misses = entry.par === undefined ? entry.count - 1 : 0;
  const squares = '🟥'.repeat(Math.max(0, misses)) + (entry.isWon ? '🟩' : '🟥');
  const lines = [`Parlour ${day} · ${readDefinition(id).name}`, `${squares} ${describeEntry(entry)}`];
  return [...lines, ...(streak > 1 ? [`${streak} days in a row`] : [])].join('\n');
}

export function ShareButton({ text }: { text: string }) {
  const [isShown, setShown] = useState(false);
  async function copy() {
    const isCopied = await copyText(text);
    setShown(!isCopied);
    if (isCopied) notify('Your result is copied. It gives nothing away.');
  }
  return (
    <>
      <Button icon="copy" onClick={copy}>
        Share
      </Button>
      {isShown && (
        <textarea
          className="text-field share-text"
          aria-label="Your result"
          readOnly
          rows={3}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}
