import { InputError } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import type { Table } from './terminal-game.ts';

export const QUIT = Symbol('quit');

const QUIT_WORDS = ['quit', 'exit'];
const HELP_WORDS = ['help', '?'];

const firstWord = (text: string) => text.split(/\s/, 1).join('').toLowerCase();

/** How to play, which a game opens with. */
export function introduce({ game, options }: Table): string {
  return game.formatHelp?.(options) ?? 'Type a move. "moves" lists them.';
}

function formatHelp(table: Table): string {
  const commands = [...Object.entries(table.commands), ['quit', { summary: 'leave the game' }] as const];
  return [introduce(table), ...commands.map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`)].join(
    '\n',
  );
}

/** Whether a line can be answered at once while others are moving. */
export function isInstant({ commands }: Table, line: string): boolean {
  const name = firstWord(line.trim());
  return [...QUIT_WORDS, ...HELP_WORDS].includes(name) || commands[name]?.isInstant === true;
}

/** Acts on a typed line, which is a command or a move. Returns what to tell the player. */
export async function respond(table: Table, line: string): Promise<string | typeof QUIT> {
  const text = cleanText(line).trim();
  const name = firstWord(text);
  const argument = text.slice(name.length).trim();
  if (text === '') return '';
  if (argument === '' && QUIT_WORDS.includes(name)) return QUIT;
  if (argument === '' && HELP_WORDS.includes(name)) return formatHelp(table);
  const command = Object.hasOwn(table.commands, name) ? table.commands[name] : undefined;
  if (command && (argument === '' || command.takesArgument)) {
    const reply = await command.run(argument);
    return command.leaves ? QUIT : reply;
  }
  if (table.getScene().awaits === 'others') throw new InputError('It is not your turn.');
  await table.play(text);
  return '';
}
