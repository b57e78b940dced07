import { useEffect } from 'react';
import { messageOf } from '../../core/errors.ts';
import { SPEEDS } from '../../session/bot-turns.ts';
import { useObserved } from '../app/hooks.ts';
import { preferences } from '../app/preferences.ts';
import type { LocalGame, Scene } from './local-game.ts';

/** A reply that came at once would hide the player's own move. */
const REPLY_PACE = 0.7;

export type Bots = ReturnType<typeof useBots>;

/** Lets the session's bots play. A bot that fails is paused, and unpausing asks it again. */
export function useBots(local: LocalGame, scene: Scene) {
  const { session } = local;
  const pause = useObserved(local.pause);
  const { speed } = useObserved(preferences);
  const share = session.people.length > 0 ? REPLY_PACE : (Reflect.get(SPEEDS, speed) ?? 1);
  const paceMs = session.definition.paceMs * share;

  useEffect(() => {
    if (scene.awaits !== 'bot' || pause) return;
    const leaving = new AbortController();
    const onFault = (error: unknown) => {
      leaving.abort();
      local.pause.set({ problem: `The bot stopped. ${messageOf(error)}` });
    };
    session.playBots({ paceMs, onFault, signal: leaving.signal });
    return () => leaving.abort();
  }, [local, session, scene, pause, paceMs]);

  return {
    isPaused: pause !== undefined,
    problem: scene.awaits === 'bot' ? pause?.problem : undefined,
    setPaused: (isPaused: boolean) => local.setPaused(isPaused),
  };
}
