import type { Command } from 'commander';
import { fetchInfo } from '../../protocol/api.ts';
import { RoomClient } from '../../protocol/client.ts';
import { createToken, parseLink } from '../../protocol/link.ts';
import { Refusal } from '../../protocol/messages.ts';
import { addHabitFlags } from '../habit-flags.ts';
import { tell } from '../io/output.ts';
import { addOnlineFlags, type OnlineFlags, playOnline } from '../online/play-online.ts';
import { SeatFile } from '../online/seat-file.ts';

interface Flags extends OnlineFlags {
  watch?: boolean;
}

export async function define(command: Command): Promise<void> {
  addOnlineFlags(command)
    .argument('<link>', 'the invitation; it also takes you back to a seat that you left')
    .option('--watch', 'watch, even if a seat is free')
    .action(async (text: string, flags: Flags) => {
      const link = parseLink(text);
      // Once in, the client waits out any outage. A mistyped address should be reported instead.
      await fetchInfo(link.server);
      if (flags.watch) return playOnline(new RoomClient(link), link, flags);

      const token = (await SeatFile.findLeft(link.room, flags.name)) ?? createToken();
      await playOnline(new RoomClient({ ...link, token }), link, flags, async (client) => {
        await client.until();
        const file = await SeatFile.claim(link.room, token, flags.name);
        await client.sit(flags.name).catch(async (error: unknown) => {
          if (!(error instanceof Refusal && error.code === 'full')) throw error;
          await file.remove();
          tell('Every seat is taken, so you are watching.');
        });
      });
    });
  await addHabitFlags(command);
}
