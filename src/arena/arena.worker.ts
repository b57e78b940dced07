import { serveThread } from '../platform/thread.ts';
import { divertOutput } from '../runner/divert-output.ts';
import type { Plan } from './plan.ts';
import { type PlayedGame, Referee } from './round-player.ts';

let referee: Referee | undefined;

const api = {
  open(plan: Plan, keepsRecords: boolean): void {
    referee = new Referee(plan, keepsRecords);
  },

  async play(first: number, count: number): Promise<PlayedGame[][]> {
    const rounds: PlayedGame[][] = [];
    while (referee && rounds.length < count) rounds.push(await referee.playRound(first + rounds.length));
    return rounds;
  },

  close: () => referee?.close(),
};

export type ArenaApi = typeof api;

divertOutput();
serveThread(api);
