import { Component, type ReactNode, useCallback, useLayoutEffect } from 'react';
import { messageOf } from '../../core/errors.ts';
import { Pending, ProblemPage } from '../ui/page.tsx';
import { Notices } from './notice-board.tsx';
import { useObserved } from './observable.ts';
import { preferences } from './preferences.ts';
import { type Route, route } from './router.ts';
import { routes } from './routes.ts';
import { useLoaded } from './use-loaded.ts';

export function App() {
  const current = useObserved(route);
  const { theme } = useObserved(preferences);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <>
      <SafetyNet key={current.visit}>
        <RoutedPage {...current} />
      </SafetyNet>
      <Notices />
    </>
  );
}

function RoutedPage({ page, path, query }: Route) {
  const load = useCallback(async () => {
    const loadPage = routes.get(page);
    if (!loadPage) throw new Error('There is no page at this address.');
    return loadPage().catch(() => {
      throw new Error('This page could not be loaded. Check the connection, then reload.');
    });
  }, [page]);
  const { value: Page, problem } = useLoaded(load);
  return Page ? <Page path={path} query={query} /> : <Pending problem={problem} />;
}

/** Keeps a fault on one page from taking the others with it. */
class SafetyNet extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { problem: messageOf(error) };
  }

  override render() {
    return this.state.problem === undefined ? (
      this.props.children
    ) : (
      <ProblemPage problem={this.state.problem} />
    );
  }
}
