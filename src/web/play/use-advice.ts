import { useEffect, useState } from 'react';
import type { Analysis } from '../../core/advice.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { capitalise } from '../../core/text.ts';
import { useObserved } from '../app/hooks.ts';
import { prefer, preferences } from '../app/preferences.ts';
import type { PageGame } from '../games/load.ts';
import { isPersonsTurn, type LocalGame, type Scene } from './local-game.ts';

export type Advising = ReturnType<typeof useAdvice>;

function hintOf(
  { moves: [best], summary }: Analysis,
  { say, adviceNamesMove, nameMove, isBuiltIn }: PageGame,
) {
  const reason = best?.reason ?? summary;
  // A user's game has only its notation, in which a capital may be another move.
  const name = best && (isBuiltIn ? capitalise(nameMove(best.move)) : best.move);
  const opening = best && !adviceNamesMove ? `${name}. ` : '';
  return { move: best?.move, reason: opening + say(reason) };
}

/** The advisor's view of the scene: when a hint is asked for, or all the time if `isLive`. */
export function useAdvice(local: LocalGame, scene: Scene, isLive: boolean) {
  const [hintedScene, setHintedScene] = useState<Scene>();
  const [failedScene, setFailedScene] = useState<Scene>();
  const [answer, setAnswer] = useState<{ scene: Scene; analysis: Analysis }>();
  const wantsHint = hintedScene === scene;
  const analysis = answer?.scene === scene ? answer.analysis : undefined;
  // Asking for a hint after a failure tries again.
  const isWanted = scene.awaits !== 'nothing' && (wantsHint || (isLive && failedScene !== scene));
  const proofMs = isLive && scene.awaits === 'move' ? local.pageGame.look.aid?.proofMs : undefined;

  useEffect(() => {
    if (!isWanted) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    async function consult() {
      const first = await local.session.advise({ signal });
      setAnswer({ scene, analysis: first });
      if (proofMs === undefined || first.moves.every(({ exact }) => exact)) return;
      setAnswer({ scene, analysis: await local.session.advise({ signal, timeMs: proofMs }) });
    }
    consult().catch((error: unknown) => {
      if (signal.aborted) return;
      setHintedScene(undefined);
      setFailedScene(scene);
      local.refusal.set(
        (error instanceof InputError ? '' : 'There is no advice just now. ') + messageOf(error),
      );
    });
    return () => leaving.abort();
  }, [local, scene, isWanted, proofMs]);

  return {
    live: isLive ? analysis : undefined,
    isThinking: wantsHint && !analysis,
    hint: wantsHint && analysis ? hintOf(analysis, local.pageGame) : undefined,
    askForHint() {
      local.refusal.set(undefined);
      if (isPersonsTurn(scene)) setHintedScene(scene);
    },
  };
}

/** Whether the player wants live analysis in this game, and the way to change it. */
export function useAid({ id }: PageGame): [isOn: boolean, setOn: (isOn: boolean) => void] {
  const ids = useObserved(preferences).aids.split(' ');
  const others = ids.filter((other) => other !== id && other !== '');
  return [ids.includes(id), (isOn) => prefer('aids', (isOn ? [...others, id] : others).join(' '))];
}
