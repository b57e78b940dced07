// What the network is told. A feature is an entry of a plane: a cell, as in "the mover has a threat on d3",
// or a small number. A position lists its features once, and each move adds only what it changes.
import { Bits, EVEN_ROWS, ODD_ROWS } from './bits';
import { Horizon, Lines } from './lines';
import { FEATURES, workspace } from './memory';
import { countTempo, ENDLESS } from './stall';

enum Plane {
  Mine,
  Theirs,
  Playable,
  MyThreats,
  TheirThreats,
  MyProspects,
  TheirProspects,
  UselessToMe,
  UselessToThem,
  MyParityLines,
  TheirParityLines,
  Target,
  Plies,
  Move,
  NewThreats,
  NewProspects,
  BlockedProspects,
  NewlyUseless,
  TheirChangedParityLines,
  MyChangedParityLines,
  PlayableProspects,
  ForcedAnswer,
  AnswerThreats,
  Replies,
  Choices,
  Opened,
  Tempo,
  Count,
}

const PLANE_SIZE = 56;
/** The two players, attacking or defending, want different things, so each of the four has its own weights. */
const FEATURES_PER_ROLE = Plane.Count * PLANE_SIZE;
export const FEATURE_COUNT = 4 * FEATURES_PER_ROLE;
const TEMPO_RANGE = 13;

/** The list of features runs from `FEATURES` in the workspace up to here, a u16 each. */
export let featuresEnd: usize = 0;

// The position last described.
let firstFeature = 0;
let plies = 0;
let myRows: u64 = 0;
let myThreats: u64 = 0;
let theirThreats: u64 = 0;
let myProspects: u64 = 0;
let theirProspects: u64 = 0;
let theirCover: u64 = 0;
let myParityLines: u64 = 0;
let theirParityLines: u64 = 0;

class List {
  @inline static add(end: usize, plane: Plane, entry: i32): usize {
    store<u16>(end, firstFeature + plane * PLANE_SIZE + entry);
    return end + 2;
  }

  @inline static addCells(end: usize, plane: Plane, cells: u64): usize {
    let next = end;
    for (let rest = cells; rest; rest &= rest - 1) next = List.add(next, plane, i32(ctz(rest)));
    return next;
  }
}

/** The empty cells of the lines that a player makes if it gets its own rows and whatever is playable. */
function findParityLines(discs: u64, empty: u64, rows: u64): u64 {
  return Lines.cover(discs | (empty & rows) | Bits.playable(empty)) & empty;
}

/** What the cell that a move opens, and the one above that, are worth to each side: five flags. */
function classifyOpened(opened: u64, threats: u64): i32 {
  if (!opened) return 1 << 5;
  const next = opened << 1;
  const here = i32((opened & theirProspects) !== 0) | (i32((opened & myProspects) !== 0) << 1);
  const above = i32((next & threats) !== 0) | (i32((next & theirThreats) !== 0) << 1);
  return here | (above << 2) | (i32((next & theirProspects) !== 0) << 4);
}

/** How far the defender's waiting moves go past the horizon, or fall short of it. */
function classifyTempo(empty: u64, threats: u64): i32 {
  const isAttack = (plies & 1) !== 0;
  const claimed = Bits.lowestOfColumns((isAttack ? threats : theirThreats) & (empty << 1));
  const tempo = countTempo(empty, isAttack ? theirThreats : threats, claimed);
  if (tempo >= ENDLESS) return 2 * TEMPO_RANGE + 1;
  return TEMPO_RANGE + max(-TEMPO_RANGE, min(tempo - plies, TEMPO_RANGE));
}

export function describePosition(mine: u64, theirs: u64, empty: u64, target: i32): void {
  const seat = Bits.count(empty) & 1;
  firstFeature = (seat + (target > 0 ? 2 : 0)) * FEATURES_PER_ROLE;
  plies = Horizon.plies(Bits.count(empty), target);
  myRows = seat ? EVEN_ROWS : ODD_ROWS;
  myThreats = Lines.threats(mine, empty);
  theirThreats = Lines.threats(theirs, empty);
  myProspects = Lines.prospects(mine, empty);
  theirProspects = Lines.prospects(theirs, empty);
  theirCover = Lines.cover(theirs | empty);
  myParityLines = findParityLines(mine, empty, myRows);
  theirParityLines = findParityLines(theirs, empty, ~myRows);

  let end = List.addCells(workspace + FEATURES, Plane.Mine, mine);
  end = List.addCells(end, Plane.Theirs, theirs);
  end = List.addCells(end, Plane.Playable, Bits.playable(empty));
  end = List.addCells(end, Plane.MyThreats, myThreats);
  end = List.addCells(end, Plane.TheirThreats, theirThreats);
  end = List.addCells(end, Plane.MyProspects, myProspects);
  end = List.addCells(end, Plane.TheirProspects, theirProspects);
  end = List.addCells(end, Plane.UselessToMe, empty & ~Lines.cover(mine | empty));
  end = List.addCells(end, Plane.UselessToThem, empty & ~theirCover);
  end = List.addCells(end, Plane.MyParityLines, myParityLines);
  end = List.addCells(end, Plane.TheirParityLines, theirParityLines);
  end = List.add(end, Plane.Target, abs(target));
  featuresEnd = List.add(end, Plane.Plies, max(plies, 0));
}

/** The first three arguments are those of the position last described. */
export function describeMove(mine: u64, theirs: u64, empty: u64, move: u64): void {
  const discs = mine | move;
  const left = empty ^ move;
  const threats = Lines.threats(discs, left);
  const prospects = Lines.prospects(discs, left);
  const replies = Bits.safeMoves(left, threats);
  const forced = Bits.hasSeveral(replies) ? 0 : replies;
  const answer = forced | ((move << 1) & replies);
  const myChoices = Bits.count(Bits.playable(left) & ~(theirThreats >> 1));

  let end = List.add(workspace + FEATURES, Plane.Move, i32(ctz(move)));
  end = List.addCells(end, Plane.NewThreats, threats & ~myThreats);
  end = List.addCells(end, Plane.NewProspects, prospects & ~myProspects);
  end = List.addCells(end, Plane.BlockedProspects, theirProspects & ~Lines.prospects(theirs, left));
  end = List.addCells(end, Plane.NewlyUseless, theirCover & left & ~Lines.cover(theirs | left));
  end = List.addCells(
    end,
    Plane.TheirChangedParityLines,
    theirParityLines ^ findParityLines(theirs, left, ~myRows),
  );
  end = List.addCells(end, Plane.MyChangedParityLines, myParityLines ^ findParityLines(discs, left, myRows));
  end = List.addCells(end, Plane.PlayableProspects, prospects & replies);
  end = List.addCells(end, Plane.ForcedAnswer, forced);
  end = List.addCells(
    end,
    Plane.AnswerThreats,
    Lines.threats(theirs | answer, left ^ answer) & ~theirThreats,
  );
  end = List.add(end, Plane.Replies, Bits.count(replies));
  end = List.add(end, Plane.Choices, Bits.count(replies & theirProspects) + 8 * min(myChoices, 6));
  end = List.add(end, Plane.Opened, classifyOpened((move << 1) & left, threats));
  featuresEnd = List.add(end, Plane.Tempo, classifyTempo(left, threats));
}
