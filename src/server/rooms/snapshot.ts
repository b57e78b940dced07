// The one place where anything about a game leaves the server.

import { messageOf } from '../../core/errors.ts';
import { formatBoardOf, take, withoutSecrets } from '../../core/game.ts';
import { LISTED_MOVES, listOtherMoves } from '../../core/picture.ts';
import { pictureOf } from '../../core/picture-check.ts';
import { textOf } from '../../core/picture-text.ts';
import type { Seat, Snapshot } from '../../protocol/messages.ts';
import type { Session } from '../../session/session.ts';
import type { Room } from './room.ts';

/** Who is connected: a flag for each seat, and the number of spectators. */
export interface Attendance {
  seats: boolean[];
  watchers: number;
}

function sightOf(session: Session, place: number | null): Pick<Snapshot, 'board' | 'text' | 'picture'> {
  const { game, isBuiltIn } = session.definition;
  const board = session.getBoard(place);
  if (isBuiltIn) return { board };
  const options = session.openOptions;
  try {
    const picture = pictureOf(game, board, options, place);
    return { board, text: textOf(game, board, options, place, picture), picture };
  } catch (error) {
    // The move is stored by now, so a fault in the drawing must not keep the players from the game.
    const text = formatBoardOf(game, board, options);
    return { board, text: `${text}\n\nThe picture could not be drawn. ${messageOf(error)}` };
  }
}

function describeSeat(room: Room, seat: number, attendance: Attendance, now: number): Seat {
  const player = room.players[seat];
  const isBot = player?.bot !== undefined;
  const { match } = room.contest.sessionOf(seat);
  const unit = room.definition.race.scoreUnit ?? 'points';
  return {
    name: player?.name ?? null,
    isBot,
    isConnected: isBot || attendance.seats[seat] === true,
    isToMove: room.isToMove(seat),
    wantsRematch: room.offers.has(seat),
    ...room.tallyOf(seat),
    clock: room.clocks?.read(seat, now),
    progress: room.contest.isRace
      ? { score: room.contest.scoreOf(seat), unit, moves: match.moveCount }
      : undefined,
  };
}

/**
 * A race shows a spectator no board, since a racer could look in through a second window, and it shows the
 * host none before the start.
 */
function describePlay(room: Room, you: number | null) {
  const { contest, definition } = room;
  if (contest.isRace && (you === null || room.phase === 'waiting')) {
    return { step: 0, board: null, isSecretMove: false, canUndo: false };
  }
  const seat = you ?? 0;
  const session = contest.sessionOf(seat);
  const isToMove = you !== null && room.isToMove(you);
  const sight = sightOf(session, you === null ? null : contest.placeOf(you));
  const moves = isToMove && !definition.isBuiltIn ? session.match.getVisibleMoves() : undefined;
  return {
    step: room.logOf(seat).steps.length,
    ...sight,
    someMoves: moves && take(moves, LISTED_MOVES),
    otherMoves: moves && sight.picture && listOtherMoves(sight.picture, moves),
    isSecretMove: isToMove && session.awaits === 'secret',
    canUndo: isToMove && room.canUndo(seat),
    last: session.last && { ...session.last, ...(contest.isRace && { seat }) },
  };
}

/** The room as one seat, or a spectator, may see it. */
export function takeSnapshot(
  room: Room,
  version: number,
  you: number | null,
  attendance: Attendance,
): Snapshot {
  const { game, isBuiltIn } = room.definition;
  const options = withoutSecrets(game, room.options) as Record<string, unknown>;
  const { result } = room;
  const now = Date.now();
  return {
    version,
    game: {
      id: game.id,
      name: game.name,
      ...(!isBuiltIn && {
        help: game.formatHelp?.(options),
        readsText: !!game.parseMove,
        isCooperative: !!game.cooperative,
      }),
    },
    options,
    clock: room.clockSetting,
    kind: room.contest.isRace ? 'race' : 'turns',
    round: room.round,
    phase: room.phase,
    seats: room.players.map((_, seat) => describeSeat(room, seat, attendance, now)),
    watchers: attendance.watchers,
    you,
    ...describePlay(room, you),
    ...(result && {
      result,
      finals: room.contest
        .getRecords(result)
        .map((record, seat) => ({ ...sightOf(room.contest.sessionOf(seat), null), record })),
    }),
  };
}
