import { InputError } from '../../../core/errors.ts';
import type { OptionSchema } from '../../../core/options.ts';
import { LAYOUTS, type Layout } from '../notation/board-shape.ts';
import { formatBoard, parseBoard } from '../notation/board-text.ts';
import { DEFAULT_CELLS, MAX_CELLS, MAX_DEAL } from './board.ts';
import { AUTOPLAY_MODES, type Autoplay } from './moves.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Options = {
  /** With neither a deal nor a board, a deal is drawn at random. */
  deal?: number;
  cells: number;
  /** Stored in Freecell Solver's format, which needs no `layout`. */
  board?: string;
  /** What the lines of `board` are, where either would fit. */
  layout?: Layout;
  autoplay: Autoplay;
  /** This and `difficulty` need the solver: `prepare` turns them into a deal. */
  winnable?: boolean;
  difficulty?: Difficulty;
};

export const optionSchema: OptionSchema<Options> = {
  fields: {
    deal: { kind: 'integer', label: 'Deal number', min: 1, max: MAX_DEAL },
    cells: { kind: 'integer', label: 'Free cells', min: 0, max: MAX_CELLS, default: DEFAULT_CELLS },
    board: { kind: 'text', label: 'Starting board', fromFile: true },
    layout: { kind: 'choice', label: "What the board's lines are", choices: LAYOUTS },
    autoplay: {
      kind: 'choice',
      label: 'Cards that go home by themselves',
      choices: AUTOPLAY_MODES,
      default: 'off',
    },
    winnable: { kind: 'flag', label: 'Winnable deals only' },
    difficulty: { kind: 'choice', label: 'Difficulty of the deal', choices: DIFFICULTIES },
  },

  resolve(values) {
    const { deal, cells, board, layout, autoplay, winnable, difficulty } = values as Options;
    if (deal !== undefined && board !== undefined) throw new InputError('Give a deal or a board, not both.');
    return {
      ...(deal !== undefined && { deal }),
      cells,
      ...(board !== undefined && { board: formatBoard(parseBoard(board, { cells, layout })) }),
      autoplay,
      ...(winnable && { winnable }),
      ...(difficulty && { difficulty }),
    };
  },
};
