import { formatBoardOf } from '../../core/defaults.ts';
import { messageOf } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { readLines } from '../io/lines.ts';
import { print, tell } from '../io/output.ts';
import { introduce, QUIT, respond } from './respond.ts';
import type { TerminalGame } from './terminal-game.ts';

/** Plays from piped input, a move a line, until the game ends or the input does. */
export async function playInLines(shown: TerminalGame, json: boolean): Promise<void> {
  const say = json ? tell : (text: string) => print(printable(text));
  const lines = readLines();
  let isShown = false;
  let hasInputEnded = false;
  shown.watch((news) => {
    if (news !== undefined) isShown = false;
    if (news && !json) say(news);
  });
  say(`${shown.game.name}\n${introduce(shown)}`);

  try {
    for (let number = 1; ; number++) {
      await shown.settle();
      const { board, picture, status, awaits } = shown.getScene();
      if (!isShown && !json)
        say(`\n${picture ?? formatBoardOf(shown.game, board, shown.options)}\n${status}`);
      isShown = true;
      if (awaits === 'nothing') return;
      if (hasInputEnded) return;
      const next = await (shown.interrupted ? Promise.race([lines.next(), shown.interrupted]) : lines.next());
      if (!next || next.done) {
        hasInputEnded = true;
        await shown.linger?.();
        continue;
      }
      const reply = await respond(shown, next.value).catch((error: unknown) =>
        tell(`Line ${number}: ${messageOf(error)}`),
      );
      if (reply === QUIT) return;
      if (reply) say(reply);
    }
  } finally {
    // A read may still be waiting, and would keep the process alive.
    process.stdin.destroy();
  }
}
