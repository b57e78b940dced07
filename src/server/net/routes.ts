import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { formatCount, plural } from '../../core/text.ts';
import { openingSchema, PROTOCOL, readMessage, type ServerInfo } from '../../protocol/messages.ts';
import { Refusal, type RefusalCode } from '../../protocol/refusal.ts';
import { listBots } from '../../runner/load.ts';
import { restarting, type ServerContext, tooFast, toReply } from './context.ts';
import { guardPage, servePage } from './page.ts';

const STATUSES: Partial<Record<RefusalCode, ContentfulStatusCode>> = {
  forbidden: 403,
  'not-found': 404,
  limit: 429,
  busy: 429,
  fault: 500,
  unavailable: 503,
};

async function describeServer(
  { games, limits, findSharedAddress }: ServerContext,
  isLocal: boolean,
): Promise<ServerInfo> {
  const offered = games.all.map(async ({ game: { id, name, options }, source, race }) => ({
    id,
    name,
    fields: (options?.fields ?? {}) as ServerInfo['games'][number]['fields'],
    defaults: race.options ?? {},
    bots: await listBots(source),
  }));
  return {
    protocol: PROTOCOL,
    games: await Promise.all(offered),
    expiryDays: limits.expiryDays,
    sharedAt: isLocal ? findSharedAddress() : undefined,
  };
}

function createApi(shared: ServerContext) {
  const { gate, limits, rooms } = shared;
  const limitBody = bodyLimit({
    maxSize: limits.messageBytes,
    onError(context) {
      const message = `A request can have at most ${formatCount(limits.messageBytes)} bytes.`;
      return context.json({ ok: false, code: 'limit', message }, 413);
    },
  });
  return new Hono<{ Bindings: HttpBindings }>()
    .use(async (context, next) => {
      context.header('Cache-Control', 'no-store');
      if (!gate.clientOf(context.env.incoming).take('messages')) throw tooFast();
      gate.checkOrigin(context.env.incoming);
      await next();
    })
    .get('/info', async (context) =>
      context.json(await describeServer(shared, gate.isLocal(context.env.incoming))),
    )
    .post('/rooms', limitBody, async (context) => {
      const opening = readMessage(openingSchema, await context.req.json().catch(() => undefined));
      if (shared.isClosing()) throw restarting();
      if (!gate.clientOf(context.env.incoming).take('rooms')) {
        throw new Refusal('limit', `One address may open ${plural(limits.roomsPerHour, 'room')} an hour.`);
      }
      return context.json({ room: await rooms.open(opening) }, 201);
    });
}

export function createRoutes(shared: ServerContext, webFolder: string) {
  return new Hono<{ Bindings: HttpBindings }>()
    .onError((error, context) => {
      const reply = toReply(error, shared.log);
      return context.json(reply, STATUSES[reply.code] ?? 400);
    })
    .use(guardPage(webFolder))
    .get('/healthz', async (context) => {
      context.header('Cache-Control', 'no-store');
      if (shared.isClosing()) return context.text('stopping', 503);
      return (await shared.isHealthy()) ? context.text('ok') : context.text('the database is away', 503);
    })
    .route('/api', createApi(shared))
    .use(async (context, next) => {
      if (!shared.gate.clientOf(context.env.incoming).take('files')) throw tooFast();
      await next();
    })
    .route('/', servePage(webFolder));
}
