import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { plural } from '../../core/text.ts';
import { actionSchema, handshakeSchema, Refusal, readMessage } from '../../protocol/messages.ts';
import type { Visitor } from '../rooms/audience.ts';
import { hashToken } from '../rooms/events.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { restarting, type ServerContext, tooFast, toReply } from './context.ts';
import { type Client, messageRate, packetRate, type Rate } from './gate.ts';

const PING_MS = 20_000;
const PATIENCE_MS = 10_000;
/** Connections this far over a limit are let in just long enough to be told why not. */
const EXPLAINED_CONNECTIONS = 10;
/** A long list of moves or a long record costs as much as several short messages. */
const LISTED_MOVES_PER_MESSAGE = 4;
const RECORDED_MOVES_PER_SNAPSHOT = 200;

/** A connection that has this much unread is cut. It will be sent the room afresh. */
const BACKLOG = { bytes: 4_000_000, replies: 1000 };
/** Starts the packet of a reply, as docs/protocol.md describes. */
const REPLY = '3';

type Line = Socket['conn'];

export function limitBacklog(line: Line): void {
  const { socket } = line.request;
  const unsent = { bytes: 0, replies: 0 };
  line.on('drain', () => Object.assign(unsent, { bytes: 0, replies: 0 }));
  line.on('packetCreate', ({ data = '' }: { data?: string }) => {
    if (data.startsWith(REPLY)) unsent.replies++;
    if (socket.writableLength + unsent.bytes > BACKLOG.bytes || unsent.replies > BACKLOG.replies)
      socket.destroy();
    unsent.bytes += Buffer.byteLength(data);
  });
}

/** The Socket.IO side of the server: one connection is one visitor to one room. */
export class Sockets {
  readonly #shared: ServerContext;
  readonly #server: HttpServer;
  readonly #io: Server;
  readonly #greeted = new WeakSet<Line>();
  readonly #answering = new Set<Promise<unknown>>();
  readonly #open = new Set<IncomingMessage['socket']>();

  constructor(server: HttpServer, shared: ServerContext) {
    this.#shared = shared;
    this.#server = server;
    this.#io = new Server(server, {
      serveClient: false,
      // Without long polling, a balancer need not send a client to the same process each time.
      transports: ['websocket'],
      maxHttpBufferSize: shared.limits.messageBytes,
      pingInterval: PING_MS,
      pingTimeout: PATIENCE_MS,
      connectTimeout: PATIENCE_MS,
      allowRequest: (request, answer) => {
        try {
          this.#admit(request);
          answer(null, true);
        } catch (error) {
          answer(toReply(error, shared.log).message, false);
        }
      },
    });
    this.#io.engine.prependListener('connection', (line: Line) => this.#meter(line));
    this.#io.use((socket, next) => {
      this.#greet(socket).then(
        () => next(),
        (error: unknown) => {
          const data = toReply(error, shared.log);
          next(Object.assign(new Error(data.message), { data }));
        },
      );
    });
    this.#io.on('connection', (socket) => this.#serve(socket, socket.data.room, socket.data.tokenHash));
  }

  /** Waits until every action that was accepted has its answer. */
  async drain(): Promise<void> {
    await Promise.all(this.#answering);
  }

  /** Closes the HTTP server too. Whoever has not hung up within the time is cut off. */
  async close(withinMs: number): Promise<void> {
    const cut = () => {
      this.#server.closeAllConnections();
      for (const socket of this.#open) socket.destroy();
    };
    const timer = setTimeout(cut, withinMs);
    await new Promise((resolve) => this.#server.close(resolve));
    clearTimeout(timer);
    await this.#io.close();
  }

  #admit(request: IncomingMessage): void {
    const { gate, isClosing } = this.#shared;
    if (isClosing()) throw restarting();
    gate.checkOrigin(request);
    const client = gate.clientOf(request);
    if (!client.take('messages') || !client.hasCredit('snapshots')) throw tooFast();
    this.#checkRoomFor(client, EXPLAINED_CONNECTIONS - 1);
    client.connections++;
    this.#open.add(request.socket);
    request.socket.once('close', () => {
      client.connections--;
      this.#open.delete(request.socket);
    });
  }

  #checkRoomFor(client: Client, slack: number): void {
    const { clientConnections, connections } = this.#shared.limits;
    if (client.connections > clientConnections + slack) {
      client.noteRefusal('connections');
      throw new Refusal(
        'busy',
        `One address may have ${plural(clientConnections, 'connection')} open at once.`,
      );
    }
    if (this.#open.size > connections + slack) throw new Refusal('busy', 'The server is full just now.');
  }

  /** Cuts off a flood of any kind of packet, whether or not they would turn out to be messages. */
  #meter(line: Line): void {
    const client = this.#shared.gate.clientOf(line.request);
    const rate = packetRate(this.#shared.limits.messagesPerSecond);
    line.on('packet', ({ data }: { data?: unknown }) => {
      if (!Buffer.isBuffer(data) && rate.take() && client.take('packets')) return;
      client.noteRefusal('packets');
      line.close(true);
      line.request.socket.destroy();
    });
  }

  async #greet(socket: Socket): Promise<void> {
    const { conn: line, request, handshake } = socket;
    if (this.#greeted.has(line)) throw new Refusal('forbidden', 'A connection is for one room.');
    this.#greeted.add(line);
    this.#checkRoomFor(this.#shared.gate.clientOf(request), 0);
    const { room, token } = readMessage(handshakeSchema, handshake.auth);
    if (line.readyState !== 'open') throw restarting();
    const closed = new Promise((resolve) => line.once('close', resolve));
    socket.data = { room: await this.#shared.rooms.hold(room, closed), tokenHash: token && hashToken(token) };
  }

  #serve(socket: Socket, room: LiveRoom, tokenHash: string | undefined): void {
    const { conn: line } = socket;
    const client = this.#shared.gate.clientOf(socket.request);
    limitBacklog(line);
    const visitor: Visitor = {
      tokenHash,
      hasCredit: () => client.hasCredit('snapshots'),
      show(snapshot) {
        const recorded = snapshot.finals?.reduce((sum, { record }) => sum + record.moves.length, 0) ?? 0;
        client.charge('snapshots', 1 + recorded / RECORDED_MOVES_PER_SNAPSHOT);
        socket.emit('room', snapshot);
      },
      dismiss: () => line.close(),
    };
    const rate = messageRate(this.#shared.limits.messagesPerSecond);
    socket.on('act', (...parts: unknown[]) => {
      const acknowledge = parts.find((part) => typeof part === 'function');
      const answer = this.#act(room, visitor, client, parts[0], rate)
        .then(
          () => ({ ok: true }),
          (error: unknown) => toReply(error, this.#shared.log),
        )
        .then((reply) => {
          this.#answering.delete(answer);
          acknowledge?.(reply);
        });
      this.#answering.add(answer);
    });
    socket.on('error', () => line.close());
    socket.on('disconnect', () => room.leave(visitor));
    room.enter(visitor);
  }

  async #act(room: LiveRoom, visitor: Visitor, client: Client, message: unknown, rate: Rate): Promise<void> {
    if (!rate.take() || !client.take('messages')) throw tooFast();
    if (this.#shared.isClosing()) throw restarting();
    const action = readMessage(actionSchema, message);
    if (action.type === 'move' && Array.isArray(action.move)) {
      client.charge('messages', (action.move.length - 1) / LISTED_MOVES_PER_MESSAGE);
    }
    if (action.type === 'bot' && !client.take('bots')) {
      throw new Refusal(
        'limit',
        `One address may seat ${plural(this.#shared.limits.botsPerHour, 'bot')} an hour.`,
      );
    }
    await room.act(visitor, action);
  }
}
