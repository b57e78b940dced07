import { Box, render, Text, useApp, useInput } from 'ink';
import { useEffect, useSyncExternalStore } from 'react';
import { printable } from '../../core/text.ts';
import { paint } from '../io/output.ts';
import { loadPicture } from '../picture.ts';
import type { Choices } from '../play/set-up.ts';
import type { TerminalGame } from '../play/terminal-game.ts';
import type { Console } from './console.ts';
import { GameConsole } from './game-console.ts';
import { askChoices, MenuConsole } from './menu-console.ts';

const BANNER = `
┏━┓┏━┓┏━┓╻  ┏━┓╻ ╻┏━┓
┣━┛┣━┫┣┳┛┃  ┃ ┃┃ ┃┣┳┛
╹  ╹ ╹╹┗╸┗━╸┗━┛┗━┛╹┗╸`;

let hasShownBanner = false;

function Screen({ state }: { state: Console }) {
  const { exit } = useApp();
  useSyncExternalStore(state.subscribe, state.getVersion);
  useInput(state.handleInput);
  const { isClosed } = state;
  useEffect(() => {
    if (isClosed) exit();
  }, [isClosed, exit]);

  const { body, footer, hidesTyping } = state.getFrame();
  return (
    <Box flexDirection="column">
      <Text>{body}</Text>
      {!isClosed && (
        <Text>
          {paint.yellow('› ')}
          {hidesTyping ? '' : printable(state.typed)}
          {paint.inverse(' ')}
          {`\n${paint.dim(footer)}`}
        </Text>
      )}
    </Box>
  );
}

async function show(state: Console, stdout: NodeJS.WriteStream, title = ''): Promise<void> {
  if (!hasShownBanner) stdout.write(`${paint.yellow(BANNER)}  ${paint.bold(printable(title))}\n\n`);
  hasShownBanner = true;
  const leave = () => state.close();
  process.stdin.once('end', leave);
  await render(<Screen state={state} />, { stdout, exitOnCtrlC: false, patchConsole: false }).waitUntilExit();
  process.stdin.off('end', leave);
}

/** Undefined if the player leaves. */
export async function askOnScreen(players: string[] | undefined, terminal: NodeJS.WriteStream) {
  const menu = new MenuConsole();
  const asking = askChoices(menu.ask, players).finally(() => menu.close());
  return new Promise<Choices | undefined>((resolve, reject) => {
    let choices: Choices | undefined;
    asking.then((answers) => {
      choices = answers;
    }, reject);
    show(menu, terminal).then(() => resolve(choices), reject);
  });
}

export async function playOnScreen(shown: TerminalGame, terminal: NodeJS.WriteStream): Promise<void> {
  const state = new GameConsole(shown, await loadPicture(shown, shown.options, shown.wording.habits));
  await show(state, terminal, shown.game.name);
  if (state.failure) throw state.failure;
}
