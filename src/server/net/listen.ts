import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError, messageOf } from '../../core/errors.ts';

export const USUAL_PORT = 4848;
/** Nearby ports come first, so that a second server is at the same address each time. */
const USUAL_PORTS = [...Array.from({ length: 10 }, (_, offset) => USUAL_PORT + offset), 0];
/** Room for every client of a restarted server to come back at once. */
const BACKLOG = 4096;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'Another program is using that port.',
  EACCES: 'Permission is denied.',
  EADDRNOTAVAIL: 'This machine does not have that address.',
  ENOTFOUND: 'That name is not known.',
};

/** With no port, takes the usual one or the next that is free. */
export async function listen(server: Server, host: string, port: number | undefined): Promise<void> {
  for (const candidate of port === undefined ? USUAL_PORTS : [port]) {
    const listening = once(server.listen({ host, port: candidate, backlog: BACKLOG }), 'listening');
    const error = await listening.then(
      () => undefined,
      (fault: NodeJS.ErrnoException) => fault,
    );
    if (!error) return;
    if (error.code === 'EADDRINUSE' && port === undefined && candidate !== 0) continue;
    const cause = CAUSES[error.code ?? ''] ?? messageOf(error);
    throw new InputError(`Parlour cannot listen on ${host}, port ${candidate}. ${cause}`);
  }
}

const toUrl = (host: string, port: number) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;

/** Where a browser on this machine finds the server, and where one on the same network does. */
export function findAddresses(server: Server): { url: string; sharedUrl?: string } {
  const { address, port } = server.address() as AddressInfo;
  if (!EVERY_ADDRESS.includes(address)) return { url: toUrl(address, port) };
  const outward = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal);
  return { url: toUrl('127.0.0.1', port), sharedUrl: outward && toUrl(outward.address, port) };
}
