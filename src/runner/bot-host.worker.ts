// A process that speaks the bot protocol for a module. Its arguments are the game and the module's path.

import { createInterface } from 'node:readline';
import { InputError, messageOf } from '../core/errors.ts';
import { type Bot, openView } from '../core/view.ts';
import { divertOutput } from './divert-output.ts';
import { loadBot, loadGame } from './load.ts';
import { PROTOCOL, type Request } from './program-bot.ts';

const [source = '', path = ''] = process.argv.slice(2);
const write = divertOutput();
let seating = { options: {}, seat: 0 };
let bot: Bot | undefined;

async function answer(request: Request): Promise<object | undefined> {
  if (request.type === 'hello') return { protocol: PROTOCOL, name: (await loadBot(source, path)).name };
  if (request.type === 'start') [seating, bot] = [request, undefined];
  if (request.type !== 'turn') return undefined;
  bot ??= await loadBot(source, path);
  const turn = openView(await loadGame(source), { ...seating, ...request });
  const { signal } = new AbortController();
  return { move: await bot.chooseMove({ ...turn, timeMs: request.timeMs, signal }) };
}

/** The stack without Parlour's frames, or Node's. */
function traceOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const folder = new URL('.', import.meta.url).pathname;
  const isOurs = (line: string) => line.includes(folder) || /\bnode:|node_modules.jiti/.test(line);
  const lines = (error.stack ?? '').split('\n').filter((line) => !(/^\s+at /.test(line) && isOurs(line)));
  return error instanceof InputError && lines.length === 1 ? traceOf(error.cause) : lines.join('\n');
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await answer(JSON.parse(line)).catch((error: unknown) => ({
    error: error instanceof InputError ? error.message : `It threw an error: ${messageOf(error)}`,
    traceback: traceOf(error),
  }));
  if (reply) write(`${JSON.stringify(reply)}\n`);
}
process.exit();
