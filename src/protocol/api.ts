// The two things that a client asks over plain HTTP.
import type { ZodMiniType } from 'zod/mini';
import { InputError } from '../core/errors.ts';
import {
  infoSchema,
  type Opening,
  openedSchema,
  PROTOCOL,
  Refusal,
  refusalSchema,
  type ServerInfo,
} from './messages.ts';

/** Long enough for the solver to find a winnable deal. */
const PATIENCE_MS = 30_000;

/** Nothing answered, or what answered was not a Parlour server, such as a host of static files. */
export class NoServerError extends InputError {
  override name = 'NoServerError';
}

async function ask<Answer>(server: string, path: string, schema: ZodMiniType<Answer>, body?: object) {
  const response = await fetch(new URL(path, server), {
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  }).catch(() => {
    throw new NoServerError(`No server answers at ${server}. "parlour serve" starts one.`);
  });
  const json: unknown = await response.json().catch(() => undefined);
  const { data: refusal } = refusalSchema.safeParse(json);
  if (refusal) throw new Refusal(refusal.code, refusal.message);
  const { data: answer } = schema.safeParse(json);
  if (answer !== undefined) return answer;
  throw new NoServerError(`What answers at ${server} is not a Parlour server. "parlour serve" starts one.`);
}

export async function fetchInfo(server: string): Promise<ServerInfo> {
  const info = await ask(server, 'api/info', infoSchema);
  if (info.protocol === PROTOCOL) return info;
  throw new InputError(
    `The server speaks protocol ${info.protocol}, and this version of Parlour speaks ${PROTOCOL}. Update the older of the two.`,
  );
}

/** Returns the new room's id. */
export async function openRoom(server: string, opening: Opening): Promise<string> {
  return (await ask(server, 'api/rooms', openedSchema, opening)).room;
}
