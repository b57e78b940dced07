import type { LoadedDefinition } from '../../core/definition.ts';
import { IllegalMoveError } from '../../core/errors.ts';
import type { Result } from '../../core/record.ts';
import type { ClockSetting } from '../../protocol/clock.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { Contest } from '../../session/contest.ts';
import type { Player, RoomEvent, StartEvent, Step, Tally } from './events.ts';

/** The seats' clocks. They go by the times of stored events, so every process reads them alike. */
class Clocks {
  readonly #incrementMs: number;
  #leftMs: number[];
  #running: number[] = [];
  #since = 0;

  constructor({ seconds, increment }: ClockSetting, seats: number) {
    this.#incrementMs = increment * 1000;
    this.#leftMs = Array.from({ length: seats }, () => seconds * 1000);
  }

  /** Charges the clocks that were running up to now, and runs these from now on. */
  run(seats: number[], now: number): void {
    this.#leftMs = this.#leftMs.map((_, seat) => this.read(seat, now).leftMs);
    this.#running = seats;
    this.#since = now;
  }

  reward(seat: number): void {
    this.#leftMs[seat] = (this.#leftMs[seat] ?? 0) + this.#incrementMs;
  }

  read(seat: number, now: number): { leftMs: number; isRunning: boolean } {
    const isRunning = this.#running.includes(seat);
    const spent = isRunning ? Math.max(0, now - this.#since) : 0;
    return { leftMs: Math.max(0, (this.#leftMs[seat] ?? 0) - spent), isRunning };
  }

  /** The running clock that will stop first, and when. */
  get nextFall(): { seat: number; at: number } | undefined {
    const falls = this.#running.map((seat) => ({ seat, at: this.#since + (this.#leftMs[seat] ?? 0) }));
    return falls.sort((a, b) => a.at - b.at)[0];
  }
}

/** One game in a room: what its events add up to. It reads no clock and does no input or output. */
export class Room {
  readonly definition: LoadedDefinition;
  readonly round: number;
  readonly options: object;
  readonly clockSetting: ClockSetting | undefined;
  readonly contest: Contest;
  readonly clocks: Clocks | undefined;
  /** By seat. */
  readonly players: (Player | undefined)[];
  /** The seats that would like a rematch. */
  readonly offers = new Set<number>();
  readonly #earlierTallies: Tally[];
  /** One a session. */
  readonly #logs: { steps: Step[]; effort: number }[];
  // The rules may be slow to say these, and they are asked for often, so each event settles them once.
  #result: Result | undefined;
  #movers: number[] = [];
  #hasBegun = false;

  constructor(definition: LoadedDefinition, clock: ClockSetting | undefined, start: StartEvent) {
    this.definition = definition;
    this.options = start.options;
    this.clockSetting = clock;
    this.contest = new Contest(definition, start.deal);
    this.clocks = clock && new Clocks(clock, this.contest.seats);
    this.round = start.type === 'open' ? 1 : start.round;
    this.#earlierTallies = start.type === 'open' ? [] : start.tallies;
    this.players = Array.from({ length: this.contest.seats }, (_, seat) => {
      if (start.type === 'rematch') return start.players[seat];
      return seat === start.seat ? start.host : undefined;
    });
    this.#logs = this.contest.sessions.map(() => ({ steps: [], effort: 0 }));
    this.#advance(start.at);
  }

  get phase(): Snapshot['phase'] {
    if (this.#result) return 'over';
    return this.#hasBegun ? 'playing' : 'waiting';
  }

  get result(): Result | undefined {
    return this.#result;
  }

  /** Returns the event as it should be stored. A refused move throws. */
  apply(event: RoomEvent): RoomEvent {
    let applied = event;
    if (event.type === 'move' || event.type === 'undo') applied = { ...this.#step(event), at: event.at };
    else if (event.type === 'sit') this.players[event.seat] = event.player;
    else if (event.type === 'end') this.contest.end(event.seat, event.reason);
    else if (event.type === 'offer') this.offers.add(event.seat);
    else throw new Error(`An event of type "${event.type}" cannot be applied here.`);
    this.#advance(event.at);
    if (event.type === 'move' && !this.contest.isRace) this.clocks?.reward(event.seat);
    return applied;
  }

  seatOf(tokenHash: string | undefined): number | null {
    const seat = tokenHash ? this.players.findIndex((player) => player?.tokenHash === tokenHash) : -1;
    return seat < 0 ? null : seat;
  }

  isToMove(seat: number): boolean {
    return this.#movers.includes(seat);
  }

  /** Undo is for racers, and not where it would let them try a guess against a secret. */
  canUndo(seat: number): boolean {
    const isAllowed = this.contest.isRace && !this.definition.game.secrets;
    return isAllowed && this.isToMove(seat) && this.contest.sessionOf(seat).canUndo;
  }

  /** A seat's moves and undos, whose number only grows, and the `effort`: every single move and undo ever made. */
  logOf(seat: number): { steps: Step[]; effort: number } {
    return this.#logs[this.contest.isRace ? seat : 0] ?? { steps: [], effort: 0 };
  }

  /** A game counts only once it is over, since its score might give away a secret. */
  tallyOf(seat: number): Tally {
    const { wins, points } = this.#earlierTallies[seat] ?? { wins: 0, points: 0 };
    if (!this.#result) return { wins, points };
    return {
      wins: wins + Number(this.#result.states[seat] === 'won'),
      points: points + this.contest.scoreOf(seat),
    };
  }

  #step(step: Step): Step {
    const session = this.contest.sessionOf(step.seat);
    const { seat } = step;
    let made: Step = { type: 'undo', seat };
    if (step.type === 'move') {
      const { sent, moves = sent } = step;
      made = {
        type: 'move',
        seat,
        sent,
        moves: this.players[seat]?.bot ? session.playForBot(String(sent)) : session.play(moves),
      };
    } else if (!session.undo()) throw new IllegalMoveError('No move can be taken back.');
    const log = this.logOf(seat);
    log.steps.push(made);
    log.effort += made.type === 'move' ? (made.moves?.length ?? 1) : 1;
    return made;
  }

  /** Moves on to the next phase if it is due, and hands the clock to whoever is to move. */
  #advance(now: number): void {
    const { contest, players } = this;
    if (!this.#hasBegun && players.every(Boolean)) {
      this.#hasBegun = true;
      for (const [seat, player] of players.entries())
        contest.seat(seat, { name: player?.name ?? '', isBot: player?.bot !== undefined });
      for (const { match } of contest.sessions) match.annotate({ startedAt: new Date(now).toISOString() });
    }
    if (!this.#hasBegun || this.#result) return;
    this.#result = contest.findResult();
    this.#movers = this.#result ? [] : contest.findMovers();
    if (this.#result)
      for (const { match } of contest.sessions) match.annotate({ endedAt: new Date(now).toISOString() });
    // A bot thinks only while somebody is there to see it, so it cannot lose a game of turns on time.
    const isTimed = (seat: number) => contest.isRace || !players[seat]?.bot;
    this.clocks?.run(this.#movers.filter(isTimed), now);
  }
}
