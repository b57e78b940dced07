// The first half of reading a board: text becomes lines of cards, whatever the habits of its writer.
import { cleanText } from '../../../core/text.ts';
import { COLUMN_COUNT } from '../rules/board.ts';
import { abbreviateCards, type Card, parseCard } from '../rules/card.ts';

/** A word where a card belongs. Without `card`, it is unreadable. */
export interface Word {
  text: string;
  card: Card | undefined;
  line: number;
  /** Where on its line it starts. */
  offset: number;
}

export interface CardLine {
  /** `null` is a gap: a dash, or an empty field of a spreadsheet. */
  slots: (Word | null)[];
  hasColon: boolean;
}

export interface BoardLines {
  lines: CardLine[];
  /** The words of a line that numbers the columns. */
  header?: Word[];
  cells?: (Word | null)[];
  /** Spelled as cards, so `H-5` is `5H`. Empty stacks are left out. */
  foundations?: Word[];
}

const FOUNDATIONS_LABEL = /^\W*(foundations?|founds?|home|(suit )?stacks)\b\s*:?/i;
const CELLS_LABEL = /^\W*(free ?cells?|cells|fc)\s*[:,;\t]/i;
/** `:`, `3:`, `3.` or `Column 3:` */
const LINE_LABEL = /^\s*((col(umn)?|row|pile)\.? ?\d+\s*[:.),;\t]?|\d+[.)]|\d*\s*:)/i;
const GAP = /^[-_.*]+$/;
const CARD_LIKE = /^(([a2-9tjqk]|1\d?)\S|\S[cdhs♠-♧])$/i;

const blankOut = (text: string) => ' '.repeat(text.length);
export const wordsOf = (slots: readonly (Word | null)[]): Word[] => slots.filter((slot) => slot !== null);

/** Parts `JDKD2S` and joins `J ♦`. */
const WORD = /(?:10|[a2-9tjqk])(?: ?[♠-♧]|[cdhs](?=(?:(?:10|[a2-9tjqk])[cdhs])+(?:\s|$)))|\S+/gi;

function splitSlots(text: string, line: number): (Word | null)[] {
  const fields = text.replace(/^\s*\|/, blankOut).split(/[,;|]/.test(text) ? /[,;|]/ : '\t');
  const slots = fields.flatMap((field) => {
    const words = [...field.matchAll(WORD)].map(({ 0: word, index: offset }) =>
      GAP.test(word) ? null : { text: word, card: parseCard(word.replace(/ |\.$/g, '')), line, offset },
    );
    return words.length > 0 ? words : [null];
  });
  return slots.slice(0, slots.findLastIndex((slot) => slot !== null) + 1);
}

function readFoundations(text: string, line: number): Word[] {
  const asCards = text.replace(/(?<![\w♠-♧])([cdhs♠-♧]) ?[-:=] ?(\w+)/gi, (_, suit: string, rank: string) => {
    const letter = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' }[rank] ?? rank;
    return rank === '0' ? '' : `${letter}${suit}`;
  });
  return wordsOf(splitSlots(asCards, line));
}

function isHeader(words: Word[]): boolean {
  const numbers = words.flatMap(({ text }) => text.match(/\d+/g) ?? []);
  return (
    numbers.join('') === '12345678' && numbers.length === COLUMN_COUNT && words.every(({ card }) => !card)
  );
}

/** Skipping a title or a note is safe: were it a line of cards after all, they would be reported missing. */
function isProse(words: Word[]): boolean {
  const cardLike = words.filter(({ card, text }) => card || CARD_LIKE.test(text));
  return (
    cardLike.length * 2 <= words.length && words.some(({ text }) => text.length > 2 || /^\W?\d*$/.test(text))
  );
}

function readCardLine(board: BoardLines, text: string, line: number): void {
  const allWords = wordsOf(splitSlots(text, line));
  if (isHeader(allWords)) {
    board.header = allWords;
    return;
  }
  const label = LINE_LABEL.exec(text)?.[0];
  const slots = splitSlots(text.replace(LINE_LABEL, blankOut), line);
  if (slots[0]?.text === String(board.lines.length + 1) && slots.length > 1) slots.shift();
  const words = wordsOf(slots);
  const isEmptyColumn = label !== undefined || /^\s*--?\s*$/.test(text);
  if (words.length === 0 ? isEmptyColumn : !isProse(words)) {
    board.lines.push({ slots, hasColon: label?.includes(':') ?? false });
  }
}

/** In a list of lists, each is a line of its own, and an empty one is an empty column. */
const partLists = (text: string) =>
  /^\s*\[\s*\[/.test(text) ? text.replace(/\[ *\],?/g, '[-]').replace(/\] *,? *\[/g, '/') : text;

export function readLines(text: string): BoardLines {
  const board: BoardLines = { lines: [] };
  const plain = abbreviateCards(partLists(cleanText(text))).replace(/["'[\]]/g, ' ');
  for (const [index, whole] of plain.split('\n').entries()) {
    if (/^\s*(#|\/\/)/.test(whole)) continue;
    // A slash ends a line too, so that a board fits in a link.
    for (const part of whole.split('/')) {
      if (FOUNDATIONS_LABEL.test(part)) {
        board.foundations = readFoundations(part.replace(FOUNDATIONS_LABEL, ''), index + 1);
      } else if (CELLS_LABEL.test(part)) {
        const slots = splitSlots(part.replace(CELLS_LABEL, ''), index + 1);
        if (!isProse(wordsOf(slots))) board.cells = slots;
      } else readCardLine(board, part, index + 1);
    }
  }
  return board;
}
