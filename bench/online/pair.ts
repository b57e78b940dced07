import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { gameIds } from '../../src/catalog/catalog.ts';
import type { Game } from '../../src/core/game.ts';
import { randomMoveOf } from '../../src/core/game.ts';
import { createRandom, type Random } from '../../src/core/random.ts';
import type { Credentials } from '../../src/protocol/client.ts';
import { RoomClient } from '../../src/protocol/client.ts';
import { isYourMove, ownRecord } from '../../src/protocol/describe.ts';
import { createToken } from '../../src/protocol/link.ts';
import { openedSchema, type Snapshot } from '../../src/protocol/messages.ts';
import { loadGame } from '../../src/runner/load.ts';
import type { BareClient } from './bare-client.ts';
import { poseAsNewClient } from './server-process.ts';

/** Random play never wins at FreeCell and is slow to lose at 2048, so a racer resigns after this many moves. */
const RACE_MOVES = 20;
const OPENED_AT_ONCE = 50;

type Client = RoomClient | BareClient;
type ClientKind = new (credentials: Credentials) => Client;

/** What happened in all the rooms of a run. */
export class Ledger {
  latencies: number[] = [];
  /** Moves that were acknowledged and are missing from the record. */
  lost = 0;
  /** Moves in the record beyond those that were acknowledged. */
  doubled = 0;
  begun = 0;
  finished = 0;
}

/** Two players in a room, who make random moves, by default through the client that the page and the terminal use. */
export class Pair {
  readonly #clients: Client[];
  readonly #game: Game;
  readonly #random: Random;
  readonly #ledger: Ledger;
  /** The acknowledged moves of each match in the current game. */
  #acknowledged: string[][] = [[], []];

  private constructor(clients: Client[], game: Game, random: Random, ledger: Ledger) {
    this.#clients = clients;
    this.#game = game;
    this.#random = random;
    this.#ledger = ledger;
  }

  /** The rooms take the four games in turn. With two servers, each room has a player on each. */
  static async openMany(
    count: number,
    servers: string[],
    ledger: Ledger,
    kind: ClientKind = RoomClient,
  ): Promise<Pair[]> {
    const pairs: Pair[] = [];
    while (pairs.length < count) {
      const numbers = Array.from(
        { length: Math.min(OPENED_AT_ONCE, count - pairs.length) },
        (_, n) => pairs.length + n,
      );
      pairs.push(...(await Promise.all(numbers.map((number) => Pair.#open(number, servers, ledger, kind)))));
    }
    return pairs;
  }

  static async #open(number: number, servers: string[], ledger: Ledger, kind: ClientKind): Promise<Pair> {
    const id = gameIds[number % gameIds.length] as string;
    const tokens = [createToken(), createToken()];
    const body = JSON.stringify({ game: id, token: tokens[0] });
    const response = await fetch(`${servers[0]}api/rooms`, {
      method: 'POST',
      headers: poseAsNewClient(),
      body,
    });
    const { room } = openedSchema.parse(await response.json());
    const clients = tokens.map((token, index) => {
      const server = servers[index % servers.length] as string;
      return new kind({ server, room, token, headers: poseAsNewClient() });
    });
    await Promise.all(clients.map((client) => client.sit()));
    return new Pair(clients, await loadGame(id), createRandom(String(number)), ledger);
  }

  /** Moves on a fixed beat while `goesOn`. A move is timed from its beat, so a stall cannot hide. */
  async play(intervalMs: number, goesOn: () => boolean): Promise<void> {
    this.#ledger.begun++;
    for (let due = performance.now() + this.#random.float() * intervalMs; goesOn(); due += intervalMs) {
      await sleep(due - performance.now());
      const room = await this.#move();
      this.#ledger.latencies.push(performance.now() - due);
      if (!(await this.#endsGame(room))) continue;
      await Promise.all(this.#clients.map((client) => client.rematch()));
      await this.#untilBoth(({ round }) => round > room.round);
      this.#ledger.begun++;
    }
  }

  /** Plays the current game to its end, without a pause. */
  async finish(): Promise<void> {
    while (!(await this.#endsGame(await this.#move())));
  }

  close(): void {
    for (const client of this.#clients) client.close();
  }

  #untilBoth(isMet: (room: Snapshot) => boolean): Promise<Snapshot[]> {
    return Promise.all(this.#clients.map((client) => client.until(isMet)));
  }

  /** Returns the room as the mover then sees it. */
  async #move(): Promise<Snapshot> {
    const version = Math.max(...this.#clients.map((client) => client.getState().room?.version ?? 0));
    const rooms = await this.#untilBoth((room) => room.version >= version);
    const { client, room } = this.#random.pick(
      this.#clients
        .map((client, index) => ({ client, room: rooms[index] as Snapshot }))
        .filter(({ room }) => isYourMove(room)),
    );
    // In the built-in games a board has all that listing the moves needs.
    const move = randomMoveOf(this.#game, room.board, this.#random);
    await client.move(move);
    this.#acknowledged[room.kind === 'race' ? (room.you ?? 0) : 0]?.push(move);
    return client.until();
  }

  /** If the game is over, checks its records against what was acknowledged. */
  async #endsGame({ phase, kind, step }: Snapshot): Promise<boolean> {
    if (phase !== 'over' && (kind !== 'race' || step < RACE_MOVES)) return false;
    if (phase !== 'over') await this.#clients[0]?.resign();
    const rooms = await this.#untilBoth((room) => room.phase === 'over');
    for (const room of kind === 'race' ? rooms : rooms.slice(0, 1)) {
      const acknowledged = this.#acknowledged[kind === 'race' ? (room.you ?? 0) : 0] ?? [];
      const recorded = ownRecord(room)?.moves ?? [];
      if (isDeepStrictEqual(recorded, acknowledged)) continue;
      if (recorded.length > acknowledged.length)
        this.#ledger.doubled += recorded.length - acknowledged.length;
      else this.#ledger.lost += Math.max(1, acknowledged.length - recorded.length);
    }
    this.#acknowledged = [[], []];
    this.#ledger.finished++;
    return true;
  }
}

/** Rejects if the work is not done in time, so that no run can hang. */
export function within<Value>(seconds: number, work: Promise<Value>): Promise<Value> {
  const late = sleep(seconds * 1000, undefined, { ref: false }).then(() => {
    throw new Error(`The run had not finished after ${seconds} s.`);
  });
  return Promise.race([work, late]);
}
