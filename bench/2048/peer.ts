import type { Grid } from '../../src/games/2048/rules/board.ts';
import { timeProcess } from '../support.ts';

/** The peer's own program plays only whole games, so its library is called as its own front end calls it. */
const CALLER = `
import ctypes, sys, time
peer = ctypes.CDLL(sys.argv[1])
peer.init_tables()
boards = [ctypes.c_uint64(int(word, 16)) for word in sys.stdin.read().split()]
start = time.process_time()
for board in boards: peer.find_best_move(board)
print(1000 * (time.process_time() - start) / len(boards), file=sys.stderr)
`;

const toHex = (rows: Grid) =>
  rows
    .flat()
    .map((tile) => Math.log2(tile || 1).toString(16))
    .reverse()
    .join('');

/** The CPU milliseconds a move that nneonneo/2048-ai takes on these boards. `library` is its `2048.so`. */
export function timePeer(library: string, boards: Grid[]): number {
  const input = boards.map(toHex).join('\n');
  const { stderr, status } = timeProcess('python3', ['-c', CALLER, library], { input });
  if (status !== 0) throw new Error(`The peer failed. ${stderr}`);
  return Number(stderr);
}
