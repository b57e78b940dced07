import type { Command } from 'commander';
import { InputError } from '../../core/errors.ts';
import { cleanText, plural, printable, quote } from '../../core/text.ts';
import { checkBot } from '../../kit/check-bot.ts';
import { type CheckSettings, MAX_CHECKED_GAMES } from '../../kit/check-game.ts';
import { checkModule } from '../../kit/check-module.ts';
import { describeFailure, RULES } from '../../kit/failure.ts';
import { commandOf, importModule } from '../../runner/modules.ts';
import { integerFlag, jsonFlag } from '../io/flags.ts';
import { FAILED, print, printJson, setStatus } from '../io/output.ts';

const TEST_FILE = /\.test\.[cm]?[jt]s$/i;
const MAX_TIMEOUT_MS = 3_600_000;

interface Flags extends Omit<CheckSettings, 'options'> {
  game: string;
  option?: object;
  json?: boolean;
}

function addOption(text: string, options: object = {}): object {
  const [name = '', ...value] = text.split('=');
  return { ...options, [name.trim()]: value.join('=') };
}

function parseMoves(text: string): string[] {
  try {
    const moves: unknown = JSON.parse(cleanText(text));
    if (Array.isArray(moves) && moves.every((move) => typeof move === 'string')) return moves;
  } catch {
    // Refused below, like any other text that is no list of moves.
  }
  throw new InputError(`--moves takes a JSON list of strings, such as '["4","5"]', not ${quote(text)}.`);
}

async function reportOnBot(name: string, { option: options, json, ...flags }: Flags): Promise<void> {
  const passed: string[] = [];
  for await (const { rule, claim, failure } of checkBot(name, { ...flags, options })) {
    if (!json) print(printable(`${failure ? 'FAILED' : 'ok    '}  ${rule}: it ${claim}`));
    if (!failure) {
      passed.push(rule);
      continue;
    }
    setStatus(FAILED);
    if (json) return printJson({ ok: false, kind: 'bot', passed, rule, ...failure });
    const { detail, seed, moves, log } = failure;
    const lines = [detail, `Seed: ${seed}`, `Moves: ${JSON.stringify(moves)}`, log && `It logged:\n${log}`];
    return print(printable(lines.join('\n').trimEnd()));
  }
  if (json) printJson({ ok: true, kind: 'bot', passed });
}

async function check(source: string, flags: Flags): Promise<void> {
  if (TEST_FILE.test(source) && commandOf(source) === undefined) {
    if (flags.json) throw new InputError('A test file reports in its own way, so leave out --json.');
    // Node's own test runner takes over from here, and sets the status.
    return void (await importModule(source));
  }
  const { games, seed, moves, timeoutMs, option: options, json } = flags;
  const result = await checkModule(source, { games, seed, moves, timeoutMs, options });
  if (result === 'bot') return reportOnBot(source, flags);
  const ok = !('rule' in result);
  if (!ok) setStatus(FAILED);
  if (json) return printJson({ ok, kind: 'game', ...result });
  if (!ok) return print(describeFailure(result));
  const { skipped, warnings } = result;
  for (const [rule, claim] of Object.entries(RULES)) {
    if (!skipped.some((each) => each.rule === rule)) print(`ok  ${rule}: ${claim}`);
  }
  for (const { rule, reason } of skipped) print(`skipped  ${rule}: ${reason}`);
  for (const warning of warnings) print(`Warning: ${warning}`);
  print(`Passed, over ${plural(result.games, 'game')} and ${plural(result.moves, 'move')}.`);
}

export function define(command: Command): void {
  command
    .argument('<file>', "a game's or a bot's module, exec:COMMAND, a built-in game's id, or a NAME.test.ts")
    .option('--game <game>', 'the game for a bot to play', 'connect-four')
    .option('--option <name=value>', "one of the game's options; repeat it for more", addOption)
    .addOption(integerFlag('--games <n>', 'how many games check a game (default: 30)', 1, MAX_CHECKED_GAMES))
    .option('--seed <text>', 'the seed of the first game')
    .option('--moves <json>', "check only these moves, as a game's failure lists them", parseMoves)
    .addOption(integerFlag('--timeout-ms <n>', 'how long counts as a hang', 1, MAX_TIMEOUT_MS))
    .addOption(jsonFlag())
    .action(check);
}
