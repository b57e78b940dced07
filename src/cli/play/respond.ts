import { InputError } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import type { TerminalGame } from './terminal-game.ts';

export const QUIT = Symbol('quit');

const QUIT_WORDS = ['quit', 'exit'];
const HELP_WORDS = ['help', '?'];

const firstWord = (text: string) => text.split(/\s/, 1).join('').toLowerCase();

/** How to play, which a game opens with. */
export function introduce({ game, options }: TerminalGame): string {
  return game.formatHelp?.(options) ?? 'Type a move. "moves" lists them.';
}

function formatHelp(shown: TerminalGame): string {
  const commands = [...Object.entries(shown.commands), ['quit', { summary: 'leave the game' }] as const];
  return [introduce(shown), ...commands.map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`)].join(
    '\n',
  );
}

/** Whether a line can be answered at once while others are moving. */
export function isInstant({ commands }: TerminalGame, line: string): boolean {
  const name = firstWord(line.trim());
  return [...QUIT_WORDS, ...HELP_WORDS].includes(name) || commands[name]?.isInstant === true;
}

/** Acts on a typed line, which is a command or a move. Returns what to tell the player. */
export async function respond(shown: TerminalGame, line: string): Promise<string | typeof QUIT> {
  const text = cleanText(line).trim();
  const name = firstWord(text);
  const argument = text.slice(name.length).trim();
  if (text === '') return '';
  if (argument === '' && QUIT_WORDS.includes(name)) return QUIT;
  if (argument === '' && HELP_WORDS.includes(name)) return formatHelp(shown);
  const command = Object.hasOwn(shown.commands, name) ? shown.commands[name] : undefined;
  if (command && (argument === '' || command.takesArgument)) {
    const reply = await command.run(argument);
    return command.leaves ? QUIT : reply;
  }
  if (shown.getScene().awaits === 'others') throw new InputError('It is not your turn.');
  await shown.play(text);
  return '';
}
