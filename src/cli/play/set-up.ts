// From flags, a menu's answers or a saved record to a table that is ready to play.

import { join } from 'node:path';
import { customsOf, HUMAN, playersOf, seatsOption } from '../../catalog/customs.ts';
import { maxMovesOf } from '../../core/defaults.ts';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { Match } from '../../core/match.ts';
import { resolveOptions } from '../../core/options.ts';
import { createSeed } from '../../core/random.ts';
import type { GameRecord } from '../../core/record.ts';
import { listWords, plural } from '../../core/text.ts';
import { listBots, loadBot, loadGame } from '../../runner/load.ts';
import { isModulePath } from '../../runner/modules.ts';
import { Runner } from '../../runner/runner.ts';
import { partsOf } from '../games/index.ts';
import { dataFolder } from '../io/data-folder.ts';
import { LocalTable } from './local-table.ts';
import { SaveFile } from './save-file.ts';

const WATCHING_PACE_MS = 600;

export interface Choices {
  /** The game's id or its module's path. */
  source: string;
  /** Only those that were given. */
  options: Record<string, unknown>;
  players?: string[];
}

export interface PlayFlags {
  seed?: string;
  save?: string;
  resume?: string;
  maxMoves?: number;
  timeMs?: number;
  threads: number;
}

export function parsePlayers(text: string): string[] {
  return text.split(',').map((name) => (isModulePath(name) ? name.trim() : name.trim().toLowerCase()));
}

async function deal(
  game: Game,
  choices: Choices,
  seed: string,
  runner: Runner,
  isLive: boolean,
): Promise<Match> {
  const { source, options, players } = choices;
  const given = { ...(isLive && customsOf(game).usualOptions), ...options, ...seatsOption(game, players) };
  return new Match(game, { seed, options: await runner.prepare(source, resolveOptions(game, given), seed) });
}

function resume(game: Game, { options }: Choices, { seed }: PlayFlags, record: GameRecord): Match {
  const { goOn, usualOptions } = customsOf(game);
  const changeable = { ...goOn, ...usualOptions };
  const fixed = Object.keys({ ...options, ...(seed !== undefined && { seed }) }).filter(
    (name) => !(name in changeable),
  );
  if (fixed.length > 0) {
    throw new InputError(
      `A resumed game keeps its own ${listWords(fixed, 'and')}. Leave that out, or start a new game.`,
    );
  }
  const match = Match.fromRecord(game, record);
  if (Object.keys(options).length > 0) match.amend(options);
  return match;
}

async function seatPlayers(match: Match, { source, players }: Choices): Promise<string[]> {
  const { seats } = match;
  if (players && players.length !== seats) {
    throw new InputError(
      `This game of ${match.game.name} has ${plural(seats, 'seat')}, and --players names ${players.length}.`,
    );
  }
  if (players) {
    for (const name of players) if (name !== HUMAN) await loadBot(source, name);
    return players;
  }
  return playersOf(match, await listBots(source));
}

/** A person's game gets a file of its own. Piped games share one a game, so that scripts leave no litter. */
function defaultSavePath({ id }: Game, isLive: boolean): string {
  const label = isLive ? new Date().toISOString().replace(/\D/g, '').slice(0, -1) : 'piped';
  return join(dataFolder(), 'saves', `${id.replace(/[^\w-]/g, '_')}-${label}.json`);
}

/** `isLive` says that a person is watching a terminal. */
export async function setUp(choices: Choices, flags: PlayFlags, isLive: boolean, record?: GameRecord) {
  const { source } = choices;
  const game = await loadGame(source);
  const runner = new Runner();
  const match = record
    ? resume(game, choices, flags, record)
    : await deal(game, choices, flags.seed ?? createSeed(), runner, isLive);
  const players = await seatPlayers(match, choices);
  if (choices.players || !record?.players) match.annotate({ players });
  // Piped games carry no times, so that the same seed gives the same output.
  if (isLive && !record) match.annotate({ startedAt: new Date().toISOString() });

  const path = flags.save ?? (flags.resume === '-' ? undefined : flags.resume);
  const saveFile = new SaveFile(
    path ?? defaultSavePath(game, isLive),
    path === undefined,
    () => match.record,
  );
  // A place that cannot be written is better found now than after an hour's play.
  if (flags.save !== undefined) await saveFile.write();

  const named = players.some(isModulePath) ? ` --players ${players.join(',')}` : '';
  const isWatched = isLive && !players.includes(HUMAN);
  return new LocalTable({
    source,
    match,
    players,
    runner,
    saveFile,
    resumeCommand: `parlour play${isModulePath(source) ? ` ${source}` : ''}${named} --resume`,
    maxMoves: flags.maxMoves ?? maxMovesOf(game),
    timeMs: flags.timeMs,
    threads: flags.threads,
    paceMs: isWatched ? (partsOf(source).paceMs ?? WATCHING_PACE_MS) : 0,
  });
}
