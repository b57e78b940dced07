// An answer is one byte: its place in a triangle with a row for each total of black and white.
//
//              black 0  1  2  3  4
//   total 0          0
//         1          1  2
//         2          3  4  5
//         3          6  7  8  9
//         4         10 11 12 13 14      with four pegs, 14 wins and 13 cannot happen
//
// A guess's bag decides the row, and its arrangement the column.
import { pegs } from './codes';

/** Eight pegs have 45. The rest is room for whole vectors, and for adding nothing to answers past the win. */
export const MAX_ANSWERS = 52;

/** An i32 for each answer: how many codes gave it in the latest count. */
export const GROUPS = memory.data(MAX_ANSWERS * sizeof<i32>(), 16);

export class Answers {
  @inline static rowOf(total: i32): i32 {
    return (total * (total + 1)) >> 1;
  }

  @inline static rowsOf(totals: v128): v128 {
    return i8x16.swizzle(i8x16(0, 1, 3, 6, 10, 15, 21, 28, 36, 0, 0, 0, 0, 0, 0, 0), totals);
  }

  @inline static win(): i32 {
    return Answers.rowOf(pegs) + pegs;
  }

  /** How many answers a wrong guess can get. */
  @inline static misses(): i32 {
    return Answers.win() - 1;
  }

  /** How many of them are in this row. */
  @inline static missesIn(total: i32): i32 {
    return total < pegs ? total + 1 : total - 1;
  }
}

export class Groups {
  @inline static size(answer: i32): i32 {
    return load<i32>(usize(answer) << 2, GROUPS);
  }

  @inline static add(answer: i32, count: i32): void {
    store<i32>(usize(answer) << 2, Groups.size(answer) + count, GROUPS);
  }

  @inline static clear(): void {
    const last = usize(Answers.win()) << 2;
    for (let at: usize = 0; at <= last; at += sizeof<v128>()) v128.store(at, i32x4.splat(0), GROUPS);
  }
}

/** Counts a run of answers into `GROUPS`. */
export function countGroups(answers: usize, count: i32): void {
  Groups.clear();
  const end = answers + count;
  for (; answers + 4 <= end; answers += 4) {
    Groups.add(load<u8>(answers, 0), 1);
    Groups.add(load<u8>(answers, 1), 1);
    Groups.add(load<u8>(answers, 2), 1);
    Groups.add(load<u8>(answers, 3), 1);
  }
  for (; answers < end; answers++) Groups.add(load<u8>(answers), 1);
}
