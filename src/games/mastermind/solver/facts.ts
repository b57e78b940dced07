import { listWords, ordinal } from '../../../core/text.ts';
import type { Rules } from '../rules/board.ts';
import type { Census } from './candidates.ts';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

const placeWords = (pegs: number[]) => pegs.map((peg) => PLACES[peg] ?? ordinal(peg + 1));

/** What every code that fits has in common: "no yellow", "red is first", "at least one green". */
export function listFacts({ fewest, most, places }: Census, { palette }: Rules): string[] {
  const absent = palette.filter((_, colour) => most[colour] === 0).map(({ name }) => name);
  const present = palette.flatMap(({ name }, colour) => {
    const pegsWhere = (holds: (colours: number) => boolean) =>
      places.flatMap((colours, peg) => (holds(colours) ? [peg] : []));
    const certain = pegsWhere((colours) => colours === 1 << colour);
    const barred = pegsWhere((colours) => (colours & (1 << colour)) === 0 && (colours & (colours - 1)) !== 0);
    const least = fewest[colour] ?? 0;
    const facts = certain.length > 0 ? [`${name} is ${listWords(placeWords(certain), 'and')}`] : [];
    if (least <= certain.length) return facts;
    const amount = `${least === most[colour] ? 'exactly' : 'at least'} ${NUMBERS[least]} ${name}`;
    return [...facts, barred.length > 0 ? `${amount}, not ${listWords(placeWords(barred), 'or')}` : amount];
  });
  return [...(absent.length > 0 ? [`no ${listWords(absent, 'or')}`] : []), ...present];
}
