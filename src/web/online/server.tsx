import { fetchInfo, NoServerError } from '../../protocol/api.ts';
import type { ServerInfo } from '../../protocol/messages.ts';

export type Offer = ServerInfo['games'][number];

/** The server is wherever the page came from. */
export const SERVER = new URL('.', location.href).href;

/** Null if there is none, as on a host of static files. */
export async function findServer(): Promise<ServerInfo | null> {
  return fetchInfo(SERVER).catch((error: unknown) => {
    if (error instanceof NoServerError) return null;
    throw error;
  });
}
