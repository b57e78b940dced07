import './solve.css';
import { useCallback } from 'react';
import { InputError } from '../../core/errors.ts';
import { useLoaded } from '../app/hooks.ts';
import type { PageProps } from '../app/router.ts';
import { partsOf, readDefinition } from '../games/index.ts';
import { Pending } from '../ui/page.tsx';

export function SolvePage({ path: [name], query }: PageProps) {
  const load = useCallback(async () => {
    const loading = partsOf(readDefinition(name).id).loadSolver?.();
    if (!loading) throw new InputError('This game has no solver.');
    return loading;
  }, [name]);
  const { value, problem } = useLoaded(load);
  return value ? <value.Solver query={query} /> : <Pending problem={problem} />;
}
