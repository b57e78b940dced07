import type { HabitFields as Fields } from '../../core/wording.ts';
import { setHabits, useHabits } from '../boards/habits.ts';
import { OptionFields } from '../ui/option-fields.tsx';

/** The settings for how this person reads one game. */
export function HabitFields({ fields = {} }: { fields?: Fields }) {
  return (
    <OptionFields fields={fields} names={Object.keys(fields)} values={useHabits()} onChange={setHabits} />
  );
}
