import { findDefinition } from '../../catalog/catalog.ts';
import { type OptionField, type OptionValues, resolveOptions } from '../../core/options.ts';
import { loadBuiltIn } from '../games/index.ts';
import type { Offer } from './server.tsx';

/** What the form for a new room asks about one game. */
export interface RoomPlan {
  offer: Offer;
  fields: Record<string, OptionField>;
  /** The options to ask for, in order. */
  names: string[];
  values: OptionValues;
  /** In a game of turns that has names for its seats. */
  seatNames?: string[];
  isRace: boolean;
}

/** `given` are options from the page's address. */
export async function planRoom(offer: Offer, given: object): Promise<RoomPlan> {
  const fields = offer.fields as unknown as RoomPlan['fields'];
  const builtIn = findDefinition(offer.id) && (await loadBuiltIn(offer.id));
  const game = builtIn?.game ?? { name: offer.name, options: { fields } };
  const { main, more = [], live = [] } = builtIn?.optionGroups ?? { main: Object.keys(fields) };
  // The server fills the seats, and a secret is made as a move.
  const isAsked = (name: string) => name !== 'seats' && !builtIn?.game.secrets?.options?.includes(name);
  const values = resolveOptions(game, { ...builtIn?.usualOptions, ...offer.defaults, ...given });
  return {
    offer,
    fields,
    names: [...main, ...more, ...live].filter(isAsked),
    values: Object.fromEntries(Object.entries(values).filter(([name]) => isAsked(name))),
    seatNames: builtIn?.seatNames.length ? builtIn.seatNames : undefined,
    isRace: builtIn?.modes.every(({ seats }) => seats.length === 1) ?? false,
  };
}
