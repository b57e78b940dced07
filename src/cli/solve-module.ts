// `parlour solve FILE [MOVE...]`, for a game of one's own.
import type { Command } from 'commander';
import { type Solution, solveTurn } from '../bots/solve.ts';
import { InputError, messageOf } from '../core/errors.ts';
import { Match } from '../core/match.ts';
import { textOf } from '../core/picture-text.ts';
import { printable, quote } from '../core/text.ts';
import { openView } from '../core/view.ts';
import { loadGame } from '../runner/load.ts';
import { addGameFlags, findGameWord } from './game-flags.ts';
import { integerFlag, jsonFlag, threadsFlag, timeFlag } from './io/flags.ts';
import { paint, print, printJson } from './io/output.ts';

const DEFAULT_TIME_MS = 10_000;
const MOST_SEATS = 8;
const FINISHED: Solution = { best: null, values: {}, exact: true, summary: 'The game is over.', moves: [] };

interface Flags {
  seed: string;
  seats?: number;
  timeMs: number;
  json?: boolean;
}

function playMoves(match: Match, moves: string[]): void {
  for (const [index, move] of moves.entries()) {
    try {
      match.play(move);
    } catch (error) {
      throw new InputError(`Move ${index + 1}, ${quote(move)}, is refused. ${messageOf(error)}`);
    }
  }
}

function printSolution(match: Match, { best, moves, summary }: Solution): void {
  const board = match.getBoard(match.isOver ? null : match.turn);
  print(`${printable(textOf(match.game, board, match.options, match.turn))}\n`);
  if (best !== null) {
    print(paint.bold(`Best${match.seats > 1 ? ` for player ${match.turn + 1}` : ''}: ${printable(best)}`));
  }
  const width = Math.max(...moves.map(({ move }) => move.length));
  for (const { move, reason } of moves) print(`  ${printable(move).padEnd(width)}  ${reason}`);
  print(summary);
}

export async function define(command: Command, words: string[]): Promise<void> {
  command
    .argument('<file>', "the game's module")
    .argument('[moves...]', 'the moves made so far')
    .option('--seed <text>', 'decides the deal and the dice', '0')
    .addOption(timeFlag('the most time to spend').default(DEFAULT_TIME_MS))
    .addOption(threadsFlag().hideHelp())
    .addOption(jsonFlag());
  const game = await loadGame(findGameWord(command, words) ?? '');
  if (Object.hasOwn(game.options?.fields ?? {}, 'seats')) {
    command.addOption(integerFlag('--seats <n>', 'the number of players', 1, MOST_SEATS));
  }
  const readOptions = addGameFlags(command, game);
  command.action(async (_, moves: string[], { seed, seats, timeMs, json }: Flags) => {
    const match = new Match(game, { seed, options: { ...(await readOptions()), ...(seats && { seats }) } });
    playMoves(match, moves);
    const solution = match.isOver ? FINISHED : await solveTurn(openView(game, match.getView()), { timeMs });
    if (json) printJson(solution);
    else printSolution(match, solution);
  });
}
