import { useCallback, useEffect, useState } from 'react';
import { useObserved } from '../app/observable.ts';
import type { PageProps } from '../app/router.ts';
import { type Arrival, hrefOf, replaceAddress } from '../app/router.ts';
import { prepareSound } from '../app/sound.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { loadBuiltIn } from '../games/index.ts';
import { idOf } from '../store/saved-game.ts';
import { Pending } from '../ui/page.tsx';
import { TableView } from './game-view.tsx';
import type { Table } from './local-game.ts';
import { openTable } from './open-game.ts';

export function PlayPage({ path: [name], query }: PageProps) {
  const open = useCallback(
    async (signal: AbortSignal) => {
      const loading = loadBuiltIn(name);
      prepareSound();
      return openTable(await loading, query, history.state ?? {}, signal);
    },
    [name, query],
  );
  const { value: first, problem } = useLoaded(open);
  return first ? <Sitting first={first} /> : <Pending problem={problem} />;
}

/** One game after another, without leaving the page. */
function Sitting({ first }: { first: Table }) {
  const [table, setTable] = useState(first);
  const saved = useObserved(table.autosave.id);

  useEffect(() => table.autosave.begin(), [table]);

  // Each tab remembers its own game, so that a reload resumes that one and not another tab's.
  useEffect(() => {
    const href = table === first ? location.hash : hrefOf(`play/${table.builtIn.id}`);
    replaceAddress(href, { saved } satisfies Arrival);
  }, [table, first, saved]);

  function moveTo(next: Table) {
    table.autosave.discardIfUntouched();
    setTable(next);
  }

  return <TableView key={idOf(table.session.match.record)} table={table} onTable={moveTo} />;
}
