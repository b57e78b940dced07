// A game as the report shows it. The report runs none of the game's code, so each board is kept as text.
import { deflateRawSync } from 'node:zlib';
import { turnOf } from '../core/game.ts';
import { textOf } from '../core/picture-text.ts';
import { describeMoves } from '../core/record.ts';
import { printable } from '../core/text.ts';
import type { Session } from '../session/session.ts';

/** The most that a report's replays take up. */
export const REPLAY_LIMIT_MB = 50;

/** What is packed into a replay. */
export interface Story {
  seed: string;
  /** The start, and then each move with the board after it. */
  frames: [caption: string, board: string][];
  ending: string;
  traceback: string;
}

/** Only numbers and Base64, so that it is safe anywhere in a page. */
export interface Replay {
  /** The index of the bot in each seat. */
  bots: number[];
  /** What the game was worth to each seat. */
  payoffs: number[];
  moves: number;
  /** The seat that forfeited. */
  forfeit?: number;
  /** A `Story`, as deflated JSON in Base64. */
  story: string;
}

/** The board after this many moves, as the seat to move saw it, or at the end the last to have moved. */
export function formatBoardAt({ match, definition, openOptions }: Session, moveCount: number): string {
  const { game } = match;
  const position = match.getPosition(moveCount);
  const isEnd = moveCount > 0 && game.getState(position, 0) !== 'ongoing';
  const seat = turnOf(game, isEnd ? match.getPosition(moveCount - 1) : position);
  const board = (isEnd && definition.reveal(position)) || game.getBoard(position, seat);
  return printable(textOf(game, board, openOptions, seat));
}

export function packStory(session: Session, openingPlies: number, traceback = ''): string {
  const { match } = session;
  const names = session.players.map(({ name }, seat) => (match.seats > 1 ? `${name} (seat ${seat})` : name));
  const captions = match.getPlayedMoves(0, match.moveCount).map((move, index) => {
    const mover =
      index < openingPlies ? 'The random opening' : names[turnOf(match.game, match.getPosition(index))];
    return `${mover} ${describeMoves(match.hidesMove(index) ? null : [move])}.`;
  });
  const story: Story = {
    seed: match.seed,
    frames: ['The start.', ...captions].map((caption, index) => [caption, formatBoardAt(session, index)]),
    ending: session.describeEnd(names) ?? '',
    traceback,
  };
  return deflateRawSync(JSON.stringify(story)).toString('base64');
}
