/** Something a person typed, pasted or saved cannot be used. The message is a sentence for them. */
export class InputError extends Error {
  override name = 'InputError';
}

/** The rules refuse a move. Every game throws this one kind, and the position is left as it was. */
export class IllegalMoveError extends InputError {
  override name = 'IllegalMoveError';
}

/** A search met its limit of time or memory before it had an answer. The message says how to raise it. */
export class BudgetError extends Error {
  override name = 'BudgetError';
}

/** The sentence in anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const SLIPS = ['TypeError', 'ReferenceError', 'RangeError', 'SyntaxError'];

/** The language throws these, so they are never a game's way to refuse a move. Only its name survives a worker. */
export const isSlip = (error: unknown) => error instanceof Error && SLIPS.includes(error.name);
