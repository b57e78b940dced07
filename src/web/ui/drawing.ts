import type { CSSProperties } from 'react';

/** `{ row: 2 }` as the style `--row: 2`. Components give numbers, and the style sheets do the drawing. */
export function cssVariables(values: Record<string, number | string>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

/** 0, 1, 2 and so on: the places of a row, which have no identity but their number. */
export const times = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
