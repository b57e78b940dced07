// Users' own games and bots, named by a module's path or a command.

import { InputError, messageOf } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { listWords } from '../core/text.ts';
import type { Bot } from '../core/view.ts';
import { side } from '../platform/load.ts';
export const GAME_FUNCTIONS = ['startGame', 'getMoves', 'makeMove', 'getState', 'getBoard'];

const EXEC_PREFIX = /^\s*exec:/i;

/** Whether a name stands for a user's code, which only that user may ask to run. `exec:COMMAND` counts. */
export const isModulePath = (name: string) =>
  /[/\\]|\.([cm]?[jt]s|py)$/i.test(name) || EXEC_PREFIX.test(name);

/** The command in `exec:COMMAND`. */
export function commandOf(name: string): string | undefined {
  if (!EXEC_PREFIX.test(name)) return undefined;
  const command = name.replace(EXEC_PREFIX, '').trim();
  if (command === '') throw new InputError('Give a command after "exec:", as in "exec:python3 bot.py".');
  return command;
}

/** The default export of a user's module, whatever it is. */
export function importModule(path: string): Promise<unknown> {
  return side.importFile(path).catch((error: unknown) => {
    const advice = /\.py$/i.test(path) ? ` Run a Python bot as "exec:python3 ${path}".` : '';
    const [cause] = messageOf(error).split('\nRequire stack:');
    throw new InputError(`${path} could not be loaded. ${cause?.replace(/\s*\n\s*/g, ' ')}${advice}`);
  });
}

function requireFunctions(module: unknown, path: string, kind: string, functions: string[]): unknown {
  const missing = functions.filter((name) => typeof Object(module)[name] !== 'function');
  if (missing.length === 0) return module;
  throw new InputError(
    `The default export of ${path} is not a ${kind}: it lacks ${listWords(missing, 'and')}.`,
  );
}

export async function importGame(path: string): Promise<Game> {
  const game = requireFunctions(await importModule(path), path, 'game', GAME_FUNCTIONS) as Game;
  if (typeof game.id === 'string' && typeof game.name === 'string') return game;
  throw new InputError(`The game in ${path} needs an "id" and a "name", both strings.`);
}

/** A module exports a bot, or a function that makes a new one for each game. */
export async function importBot(path: string): Promise<Bot> {
  const module = await importModule(path);
  return requireFunctions(typeof module === 'function' ? await module() : module, path, 'bot', [
    'chooseMove',
  ]) as Bot;
}
