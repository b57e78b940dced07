// Apart from picture.ts, so that only what draws a picture loads zod for it.
import * as z from 'zod/mini';
import { InputError } from './errors.ts';
import type { Game } from './game.ts';
import { COLOURS, itemsOf, movesOf, type Picture, SUITS, SURFACES } from './picture.ts';
import { formatCount, listWords, quote } from './text.ts';

const LIMITS = {
  parts: 32,
  side: 32,
  row: 64,
  items: 1200,
  moves: 2000,
  line: 200,
  word: 60,
  sign: 3,
};

const KINDS = ['disc', 'card', 'die', 'chips', 'counter', 'text'] as const;

const text = (limit: number) => z.string().check(z.maxLength(limit));
const list = <Item extends z.ZodMiniType>(item: Item, limit: number) =>
  z.array(item).check(z.maxLength(limit));
const [word, sign] = [text(LIMITS.word), text(LIMITS.sign)];

const item = z
  .partial(
    z.strictObject({
      disc: z.enum(COLOURS),
      card: z.nullable(sign),
      die: z.int().check(z.minimum(1), z.maximum(6)),
      chips: z.int().check(z.minimum(0)),
      counter: z.number(),
      text: word,
      suit: z.enum(SUITS),
      colour: z.enum(COLOURS),
      of: z.number(),
      label: word,
      move: z.union([word, list(word, LIMITS.moves)]),
      id: word,
      marked: z.boolean(),
    }),
  )
  .check(
    z.refine(
      (given) =>
        KINDS.filter((kind) => given[kind] !== undefined).length <=
        (given.disc && given.text !== undefined ? 2 : 1),
      `can be only one of ${listWords(KINDS, 'or')}`,
    ),
  );

const line = text(LIMITS.line);
const row = z.strictObject({ row: list(item, LIMITS.row), label: z.optional(word) });
const grid = z.strictObject({
  grid: list(list(item, LIMITS.side), LIMITS.side),
  surface: z.optional(z.enum(SURFACES)),
  columns: z.optional(list(sign, LIMITS.side)),
  rows: z.optional(list(sign, LIMITS.side)),
});

export const pictureSchema = list(z.union([line, row, grid]), LIMITS.parts).check(
  z.refine((parts) => itemsOf(parts).length <= LIMITS.items, `has over ${formatCount(LIMITS.items)} items`),
  z.refine(
    (parts) => itemsOf(parts).flatMap(movesOf).length <= LIMITS.moves,
    `carries over ${formatCount(LIMITS.moves)} moves`,
  ),
) satisfies z.ZodMiniType<Picture>;

function describeFault(issue: z.core.$ZodIssue, value: unknown, within: PropertyKey[] = []): string {
  const path = [...within, ...issue.path];
  const place = `picture${path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('')}`;
  if (issue.code === 'invalid_union' && path.length === 1) {
    // A union reports every form that the part fails to be, and only the form that was meant is of use.
    const part = Object(Reflect.get(Object(value), path[0] ?? 0));
    const [meant] = issue.errors['row' in part ? 1 : 'grid' in part ? 2 : -1] ?? [];
    return meant ? describeFault(meant, value, path) : `${place} must be a string, { row } or { grid }`;
  }
  if (issue.code === 'unrecognized_keys')
    return `${place} has an unknown field, ${quote(issue.keys[0] ?? '')}`;
  if (issue.code === 'too_big') return `${place} is over its limit of ${issue.maximum}`;
  if (issue.code === 'too_small') return `${place} must be at least ${issue.minimum}`;
  if (issue.code === 'invalid_value') return `${place} must be ${listWords(issue.values.map(String), 'or')}`;
  if (issue.code === 'invalid_type') return `${place} must be of type ${issue.expected}`;
  return `${place} ${issue.code === 'custom' ? issue.message : 'must be a string or a list of strings'}`;
}

/** The game's picture of a board, if it draws one. A bad one throws an `InputError` that names its fault. */
export function pictureOf(
  game: Pick<Game, 'name' | 'draw'>,
  board: unknown,
  options: object,
  seat: number | null,
): Picture | undefined {
  if (!game.draw) return undefined;
  const drawn = game.draw(board, options, seat);
  const { data, error } = z.safeParse(pictureSchema, drawn);
  const issue = error?.issues[0];
  if (issue)
    throw new InputError(`"draw" of ${game.name} gave a bad picture: ${describeFault(issue, drawn)}.`);
  return data;
}
