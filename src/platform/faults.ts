// Telling where a user's module went wrong.
import { InputError, isSlip, messageOf } from '../core/errors.ts';
import { side } from './load.ts';

/** An error's sentence. In Node, one that comes of a fault in a user's module ends with the file and line. */
export function describeFault(error: unknown): string {
  let root = error;
  while (root instanceof Error && root.cause instanceof Error) root = root.cause;
  const isFault = isSlip(root) || !(error instanceof InputError);
  const place = isFault && root instanceof Error && side.findPlace(root);
  return place ? `${messageOf(error)} (${place})` : messageOf(error);
}
