import type { HostedGames } from '../games.ts';
import type { Limits } from '../limits.ts';
import type { Log } from '../log.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Gate } from './gate.ts';

/** What the HTTP routes and the sockets both work with. */
export interface ServerContext {
  rooms: Rooms;
  games: HostedGames;
  gate: Gate;
  limits: Limits;
  log: Log;
  isClosing(): boolean;
  isHealthy(): Promise<boolean>;
  /** The server's address on the local network, if it listens there. */
  findSharedAddress(): string | undefined;
}
