import { setTimeout as sleep } from 'node:timers/promises';
import { IllegalMoveError, messageOf } from '../../core/errors.ts';
import { Refusal } from '../../protocol/messages.ts';
import { type DueMove, runBotTurns } from '../../session/bot-turns.ts';
import type { Decision } from './journal.ts';
import { takeStep } from './referee.ts';
import type { Room } from './room.ts';
import type { ChooseMove, RunnerPool } from './runner-pool.ts';

const USUAL_PACE_MS = 1000;
/** A reply that came at once would be hard to follow. */
const REPLY_PACE_MS = 300;
/** A racing bot hurries once nobody else is playing. */
const HURRIED_PACE_MS = 5;
const RETRY_MS = 1000;

export interface BotSettings {
  pool: RunnerPool;
  commit(decide: Decision): Promise<void>;
  onForfeit(cause: string): void;
}

/** Plays the bots of one room, a move at a time. Their moves pass the same referee as anybody's. */
export class BotSeats {
  readonly #settings: BotSettings;
  readonly #bots = new Map<string, ChooseMove>();
  readonly #closing = new AbortController();
  #due: DueMove | undefined;
  #isPlaying = false;

  constructor(settings: BotSettings) {
    this.#settings = settings;
  }

  /**
   * Notes the move that is due, if any. The room may be looked at only between commits, and each ends in a call
   * to this. No room means that no player is here to see the bots.
   */
  consider(room: Room | undefined): void {
    const seat = room?.players.findIndex((player, index) => player?.bot && room.isToMove(index)) ?? -1;
    this.#due = room && seat >= 0 ? this.#dueMove(room, seat) : undefined;
    if (!this.#due || this.#isPlaying) return;
    this.#isPlaying = true;
    void runBotTurns(() => this.#takeDue(), this.#closing.signal);
  }

  close(): void {
    this.#closing.abort();
  }

  #takeDue(): DueMove | undefined {
    const due = this.#due;
    this.#due = undefined;
    this.#isPlaying = due !== undefined;
    return due;
  }

  #dueMove(room: Room, seat: number): DueMove {
    const { commit, onForfeit } = this.#settings;
    const turn = { round: room.round, step: room.logOf(seat).steps.length };
    const [bot, view] = [this.#botFor(room, seat), room.contest.sessionOf(seat).match.getView()];
    const commitIfDue = (decide: Decision) =>
      commit((now) => {
        const isDue =
          now.round === turn.round && now.logOf(seat).steps.length === turn.step && now.isToMove(seat);
        return isDue ? decide(now) : undefined;
      });
    return {
      paceMs: paceOf(room),
      choose: () => bot(view, this.#closing.signal),
      play(move) {
        if (typeof move !== 'string') throw new IllegalMoveError('The bot gave no move.');
        return commitIfDue((now) => takeStep(now, seat, { type: 'move', ...turn, move }));
      },
      fail: async (error) => {
        if (!(error instanceof Refusal)) {
          onForfeit(messageOf(error));
          await commitIfDue(() => ({ type: 'end', seat, reason: 'forfeit' })).catch(() => {});
        }
        await sleep(RETRY_MS, undefined, { signal: this.#closing.signal }).catch(() => {});
        if (!this.#closing.signal.aborted) await commit(() => undefined).catch(() => {});
      },
    };
  }

  #botFor({ round, definition, players }: Room, seat: number): ChooseMove {
    const key = `${round}/${seat}`;
    const bot =
      this.#bots.get(key) ?? this.#settings.pool.createBot(definition.source, players[seat]?.bot ?? '');
    this.#bots.set(key, bot);
    return bot;
  }
}

function paceOf(room: Room): number {
  if (!room.contest.isRace) return REPLY_PACE_MS;
  const hasRival = room.players.some((player, seat) => !player?.bot && room.isToMove(seat));
  return hasRival ? (room.definition.race.botPaceMs ?? USUAL_PACE_MS) : HURRIED_PACE_MS;
}
