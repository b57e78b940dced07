import { InputError } from '../../../core/errors.ts';
import type { OptionSchema } from '../../../core/options.ts';
import { type Options, STANDARD } from './board.ts';

export const MIN_SIDE = 4;

export const MAX_SIDE = 12;

export const MIN_CONNECT = 3;

export const optionSchema: OptionSchema<Options> = {
  fields: {
    rows: { kind: 'integer', label: 'Rows', min: MIN_SIDE, max: MAX_SIDE, default: STANDARD.rows },
    columns: { kind: 'integer', label: 'Columns', min: MIN_SIDE, max: MAX_SIDE, default: STANDARD.columns },
    connect: {
      kind: 'integer',
      label: 'Discs in a winning line',
      min: MIN_CONNECT,
      max: MAX_SIDE,
      default: STANDARD.connect,
    },
  },
  resolve(values) {
    const { rows, columns, connect } = values as Options;
    if (connect > Math.max(rows, columns)) {
      throw new InputError(`A line of ${connect} does not fit on ${rows} rows and ${columns} columns.`);
    }
    return { rows, columns, connect };
  },
};
