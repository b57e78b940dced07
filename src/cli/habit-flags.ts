// A person's habits as flags, for every command that shows a game.
import type { Command } from 'commander';
import { findDefinition, gameIds } from '../catalog/catalog.ts';
import { type OptionValues, parseChoice } from '../core/options.ts';
import { loadDefinition } from '../runner/load.ts';
import { toFlag, toOption } from './game-flags.ts';

/** Where no game is `named`, as when a link or a record will tell, every game's are taken. */
export async function addHabitFlags(command: Command, named?: string): Promise<void> {
  const ids = named === undefined ? gameIds : [named].filter(findDefinition);
  for (const { name: game, habits } of await Promise.all(ids.map(loadDefinition))) {
    for (const [name, field] of Object.entries(habits)) {
      const option = toOption(name, field).helpGroup(`How you read and type ${game}:`);
      if (field.kind === 'choice') option.argParser((text) => parseChoice(toFlag(name), text, field.choices));
      command.addOption(option);
    }
  }
}

/** As they would be typed again, each after a space. */
export function formatHabitFlags(habits: OptionValues): string {
  return Object.entries(habits)
    .map(([name, value]) => (value ? ` ${toFlag(name)}${value === true ? '' : ` ${value}`}` : ''))
    .join('');
}
