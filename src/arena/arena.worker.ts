import { serveThread } from '../platform/thread.ts';
import { divertOutput } from '../runner/divert-output.ts';
import type { Plan } from './plan.ts';
import { type PlayedGame, RoundPlayer } from './round-player.ts';

let player: RoundPlayer | undefined;

const api = {
  open(plan: Plan, keepsRecords: boolean): void {
    player = new RoundPlayer(plan, keepsRecords);
  },

  async play(first: number, count: number): Promise<PlayedGame[][]> {
    const rounds: PlayedGame[][] = [];
    while (player && rounds.length < count) rounds.push(await player.playRound(first + rounds.length));
    return rounds;
  },

  close: () => player?.close(),
};

export type ArenaApi = typeof api;

divertOutput();
serveThread(api);
