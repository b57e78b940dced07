import type { ComponentType } from 'react';
import { LobbyPage } from '../lobby/lobby-page.tsx';
import type { PageProps } from './router.ts';

/** The pages, by the first word of their address. Only the lobby is part of the first download. */
export const routes = new Map<string, () => Promise<ComponentType<PageProps>>>([
  ['', async () => LobbyPage],
  ['play', async () => (await import('../play/play-page.tsx')).PlayPage],
  ['review', async () => (await import('../review/review-page.tsx')).ReviewPage],
  ['daily', async () => (await import('../daily/daily-page.tsx')).DailyPage],
  ['puzzle', async () => (await import('../daily/puzzle-page.tsx')).PuzzlePage],
  ['solve', async () => (await import('../solve/solve-page.tsx')).SolvePage],
  ['history', async () => (await import('../history/history-page.tsx')).HistoryPage],
  ['online', async () => (await import('../online/online-page.tsx')).OnlinePage],
  ['room', async () => (await import('../online/room-page.tsx')).RoomPage],
]);
