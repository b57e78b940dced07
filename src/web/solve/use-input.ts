import { useEffect, useMemo, useState } from 'react';
import { InputError } from '../../core/errors.ts';
import type { OptionValues } from '../../core/options.ts';
import { hrefOf, replaceAddress } from '../app/router.ts';

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 300;

/** The readers are the command line's, and may advise one of its flags. */
const pointToOptions = (message: string) =>
  / --[a-z]/.test(message) ? `${message} On this page, that is under "More options".` : message;

/**
 * What has been typed and tapped on a solver page, and either the position that `read` makes of it or the
 * reason why not. It is kept in the address, so that a reload or a link comes back to the same position.
 */
export function useInput<Position>(
  id: string,
  query: URLSearchParams,
  read: (values: OptionValues) => Position,
) {
  const [values, setValues] = useState<OptionValues>(() => Object.fromEntries(query));

  useEffect(() => {
    const timer = setTimeout(() => replaceAddress(hrefOf(`solve/${id}`, values)), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [id, values]);

  const reading = useMemo((): { position?: Position; problem?: string } => {
    try {
      return { position: read(values) };
    } catch (error) {
      if (error instanceof InputError) return { problem: pointToOptions(error.message) };
      throw error;
    }
  }, [values, read]);

  return { ...reading, values, change: (changes: OptionValues) => setValues({ ...values, ...changes }) };
}
