import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { limitBacklog } from './sockets.ts';

async function connect() {
  const server = createServer().listen(0, '127.0.0.1');
  const io = new Server(server, { transports: ['websocket'] });
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const client = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  onTestFinished(async () => {
    client.terminate();
    await io.close();
  });
  const [[line]] = await Promise.all([once(io.engine, 'connection'), once(client, 'message')]);
  limitBacklog(line);
  return { line: line as Socket['conn'], client };
}

it.each([
  ['bytes', `2${'x'.repeat(100_000)}`, 39],
  ['replies', '3[]', 1000],
])('cuts a connection with too many unsent %s, but not one that keeps up', async (_, packet, allowed) => {
  const { line, client } = await connect();
  for (let sent = 0; sent < allowed + 5; sent++) {
    line.send(packet);
    await once(client, 'message');
  }
  for (let sent = 0; sent < allowed; sent++) line.send(packet);
  expect(line.request.socket.destroyed).toBe(false);
  for (let sent = 0; sent < 5; sent++) line.send(packet);
  expect(line.request.socket.destroyed).toBe(true);
});
