import type { Budget } from '../core/budget.ts';
import type { GameRecord } from '../core/record.ts';
import { plural, printable } from '../core/text.ts';
import { sayVerdict, type Wording, wordingOf } from '../core/wording.ts';
import {
  GRADE_MARKS,
  GRADES,
  type Grade,
  isSlip,
  listGestures,
  type Review,
  type ReviewedMove,
  rankSlips,
  reviewMatch,
} from '../review/review.ts';
import { loadCoach, loadDefinition } from '../runner/load.ts';
import type { Session } from '../session/session.ts';
import { resumeSession } from '../session/start.ts';
import { createProgress, paint, print, printJson } from './io/output.ts';
import { loadPicture } from './picture.ts';

const BARS = '▁▂▃▄▅▆▇█';
const SPARKLINE_WIDTH = 72;
/** A longer game lists only this many of its worst moves, unless all are asked for. */
const LISTED_MOVES = 45;
const LINE_MOVES = 12;
const TEXT_WIDTH = 100;
const INDENT = '      ';

const TINTS: Record<Grade, (text: string) => string> = {
  best: paint.green,
  good: paint.dim,
  inaccuracy: paint.cyan,
  mistake: paint.yellow,
  blunder: paint.red,
};

function drawSparkline(moves: ReviewedMove[]): string {
  const width = Math.min(moves.length, SPARKLINE_WIDTH);
  return Array.from({ length: width }, (_, bar) => {
    const standing = moves[Math.ceil(((bar + 1) * moves.length) / width) - 1]?.standing ?? 0;
    return BARS.charAt(Math.round(standing * (BARS.length - 1)));
  }).join('');
}

function describeSeat({ accuracy }: Review, moves: ReviewedMove[], seat: number, name: string): string {
  const own = moves.filter((move) => move.seat === seat && move.loss !== null);
  if (own.length === 0) return `${name}: no move to grade`;
  const counts = GRADES.map((grade) => `${grade} ${own.filter((move) => move.grade === grade).length}`);
  return `${name}: ${paint.bold(`accuracy ${accuracy[seat]}`)} (${counts.join(', ')})`;
}

/** Breaks at spaces, under a move's number. */
function indent(text: string): string[] {
  const width = Math.min(TEXT_WIDTH, process.stdout.columns || TEXT_WIDTH) - INDENT.length;
  const lines =
    printable(text).match(new RegExp(`\\S.{0,${Math.max(0, width - 1)}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.map((line) => INDENT + line);
}

function annotate({ number, move, grade, loss, best, exact }: ReviewedMove, who: string): string {
  const label = loss === null ? paint.dim('not graded') : TINTS[grade](`${GRADE_MARKS[grade]} ${grade}`);
  const notes = [
    label,
    best !== move && `better: ${printable(best)}`,
    loss !== null && paint.dim(exact ? 'exact' : 'estimated'),
  ];
  return `${String(number).padStart(4)}. ${who}${paint.bold(printable(move))}  ${notes.filter(Boolean).join(', ')}`;
}

/** A verdict's moves and sentences, as this person reads them. */
function reword(verdict: ReviewedMove, { say, showMove }: Wording): ReviewedMove {
  const { move, best, line } = verdict;
  return {
    ...sayVerdict(verdict, say),
    move: showMove(move),
    best: showMove(best),
    line: line?.map(showMove),
  };
}

async function formatReview(session: Session, review: Review, flags: ReviewFlags): Promise<string> {
  const { definition, match, players } = session;
  const { moments, measure } = review;
  const wording = wordingOf(definition, flags, 'terminal');
  const moves = listGestures(review.moves).map((move) => reword(move, wording));
  if (moves.length === 0) return 'No move has been made, so there is nothing to review.';
  const picture = await loadPicture(definition, match.options, wording.habits);
  const nameOf = (seat: number) => printable(`Player ${seat + 1}, ${players[seat]?.name}`);
  const note = (move: ReviewedMove) => [
    annotate(move, match.seats > 1 ? `P${move.seat + 1} ` : ''),
    ...indent([move.reason, move.remark, move.luck?.text].filter(Boolean).join(' ')),
  ];
  const isCut = !flags.all && moves.length > LISTED_MOVES;
  const worst = new Set(rankSlips(moves).slice(0, LISTED_MOVES));
  const listed = isCut ? moves.filter((move) => worst.has(move)) : moves;

  const keyBoards = moves
    .filter(({ index }) => moments.includes(index))
    .flatMap((move) => [
      '',
      paint.bold(`Before move ${move.number}`),
      picture.draw(match.getView(move.index).board),
      ...note(move),
      ...(move.line && move.line.length > 1
        ? indent(`The better line: ${move.line.slice(0, LINE_MOVES).join(', ')}`)
        : []),
    ]);
  const slips = plural(moves.filter(isSlip).length, 'slip');
  return [
    ...(match.isOver ? [] : ['This game is not over.']),
    ...review.accuracy.map((_, seat) => describeSeat(review, moves, seat, nameOf(seat))),
    '',
    paint.dim(measure),
    drawSparkline(moves),
    '',
    ...listed.flatMap(note),
    ...(isCut
      ? [
          paint.dim(
            `${listed.length} of ${slips} in ${plural(match.moveCount, 'move')}. "parlour review --all" lists every move.`,
          ),
        ]
      : []),
    ...keyBoards,
  ].join('\n');
}

/** With any of the reader's habits. */
export interface ReviewFlags extends Pick<Budget, 'timeMs' | 'threads'> {
  all?: boolean;
  json?: boolean;
}

export async function showReview(source: string, record: GameRecord, flags: ReviewFlags) {
  const { timeMs, threads, json } = flags;
  const session = await resumeSession(await loadDefinition(source), record);
  const { match } = session;
  const progress = createProgress();
  const review = await reviewMatch(match, await loadCoach(source), {
    timeMs,
    threads,
    onProgress: ({ index }) => progress.update(`Reviewed ${index + 1} of ${match.moveCount} moves`),
  }).finally(progress.clear);
  if (json) printJson(review);
  else print(await formatReview(session, review, flags));
}
