import { findDefinition } from '../../catalog/catalog.ts';
import { InputError } from '../../core/errors.ts';
import { countThreads } from '../../platform/load.ts';
import type { RoomClient } from '../../protocol/client.ts';
import { ownRecord } from '../../protocol/describe.ts';
import { formatLink, type Link } from '../../protocol/link.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { USUAL_BOT } from '../../session/players.ts';
import type { PromptCommand } from '../play/terminal-game.ts';

/** What a visitor can type besides a move. */
export function createCommands(
  client: RoomClient,
  link: Link,
  first: Snapshot,
  setEpilogue: (epilogue: () => Promise<void>) => void,
): Record<string, PromptCommand> {
  const acting = (summary: string, act: (argument: string) => Promise<void>, reply = ''): PromptCommand => ({
    summary,
    isInstant: true,
    run: (argument) => act(argument).then(() => reply),
  });
  const id = findDefinition(first.game.id)?.id;
  const review: PromptCommand = {
    summary: 'see where a finished game went wrong',
    leaves: true,
    async run() {
      const record = ownRecord(await client.until());
      if (!record || !id) throw new InputError('The review is for when the game is over.');
      setEpilogue(async () =>
        (await import('../show-review.ts')).showReview(id, record, { threads: countThreads() }),
      );
      return '';
    },
  };
  const anyone = {
    link: { summary: 'show the invitation', isInstant: true, run: () => formatLink(link) },
    ...(id && { review }),
  };
  if (first.you === null) return anyone;

  return {
    ...anyone,
    ...(!id && {
      moves: {
        summary: 'list the legal moves',
        run: async () => (await client.until()).someMoves?.join(', ') ?? 'There are no moves.',
      },
    }),
    ...(first.kind === 'race' && {
      undo: acting('take back your last move', () => client.undo(), 'Undone.'),
    }),
    bot: {
      ...acting('put a bot in the empty seat; "bot hard" chooses one', (name) =>
        client.seatBot(name || USUAL_BOT),
      ),
      takesArgument: true,
    },
    resign: acting('give up this game', () => client.resign()),
    rematch: acting('offer or accept another game', () => client.rematch()),
  };
}
