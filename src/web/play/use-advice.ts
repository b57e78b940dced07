import { useEffect, useMemo, useState } from 'react';
import type { Analysis } from '../../core/advisor.ts';
import { messageOf } from '../../core/errors.ts';
import { capitalise } from '../../core/text.ts';
import { runner } from '../app/runner.ts';
import type { Face } from '../boards/look.ts';
import type { Scene, Table } from './table.ts';

export type Advising = ReturnType<typeof useAdvice>;

function hintOf({ moves: [best], summary }: Analysis, face: Face) {
  const reason = best?.reason ?? summary;
  const opening =
    best && face.adviceOmitsMove ? `${capitalise(face.nameMove?.(best.move) ?? best.move)}. ` : '';
  return { move: best?.move, reason: opening + (face.reword?.(reason) ?? reason) };
}

/** The advisor's view of the scene: when a hint is asked for, or all the time if `isLive`. */
export function useAdvice(table: Table, scene: Scene, isLive: boolean) {
  const advisor = useMemo(() => runner.createAdvisor(table.builtIn.id), [table]);
  const [hintedScene, setHintedScene] = useState<Scene>();
  const [failedScene, setFailedScene] = useState<Scene>();
  const [answer, setAnswer] = useState<{ scene: Scene; analysis: Analysis }>();
  const wantsHint = hintedScene === scene;
  const analysis = answer?.scene === scene ? answer.analysis : undefined;
  // Asking for a hint after a failure tries again.
  const isWanted = scene.awaits !== 'nobody' && (wantsHint || (isLive && failedScene !== scene));
  const proofMs = isLive && scene.awaits === 'human' ? table.builtIn.face.aid?.proofMs : undefined;

  useEffect(() => {
    if (!isWanted) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const view = table.match.getView();
    async function consult() {
      const first = await advisor.analyse(view, { signal });
      table.markHinted();
      setAnswer({ scene, analysis: first });
      if (proofMs === undefined || first.moves.every(({ exact }) => exact)) return;
      setAnswer({ scene, analysis: await advisor.analyse(view, { signal, timeMs: proofMs }) });
    }
    consult().catch((error: unknown) => {
      if (signal.aborted) return;
      setHintedScene(undefined);
      setFailedScene(scene);
      table.refusal.set(`There is no advice just now. ${messageOf(error)}`);
    });
    return () => leaving.abort();
  }, [table, scene, advisor, isWanted, proofMs]);

  return {
    live: isLive ? analysis : undefined,
    isThinking: wantsHint && !analysis,
    hint: wantsHint && analysis ? hintOf(analysis, table.builtIn.face) : undefined,
    askForHint() {
      table.refusal.set(undefined);
      if (scene.awaits === 'human') setHintedScene(scene);
    },
  };
}
