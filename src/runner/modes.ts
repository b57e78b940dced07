import type { Mode } from '../core/definition.ts';
import type { Game } from '../core/game.ts';

/** The usual ways to fill this many seats. */
export function listModes({ cooperative }: Game, count: number): Mode[] {
  const seat = (label: string, isPerson: (seat: number) => boolean): Mode => ({
    label,
    seats: Array.from({ length: count }, (_, place) => (isPerson(place) ? 'human' : 'bot')),
  });
  if (count === 1) return [seat('Play', () => true), seat('Watch a bot', () => false)];
  const isPair = count === 2;
  const others = `${cooperative ? 'with' : 'against'} ${isPair ? 'a bot' : 'bots'}`;
  return [
    seat(`Go first, ${others}`, (place) => place === 0),
    seat(`Go ${isPair ? 'second' : 'last'}, ${others}`, (place) => place === count - 1),
    seat(isPair ? 'Two players' : `${count} players`, () => true),
    seat(isPair ? 'Watch two bots' : 'Watch the bots', () => false),
  ];
}
