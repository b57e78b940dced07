import { plural } from '../../../core/text.ts';
import {
  type Board,
  type Card,
  cardMoved,
  countHome,
  DECK,
  findFinish,
  type Move,
  nameCard,
  type Options,
  placeOf,
  SUIT_SYMBOLS,
  suitOf,
  type Target,
  targetOf,
} from '../../../games/freecell/rules.ts';
import type { Face } from '../../boards/look.ts';
import { FreeCellBoard } from './board/board.tsx';
import { WinnableLight } from './board/winnable-light.tsx';

const TARGET_NAMES: Record<string, string> = { F: 'to a free cell', S: 'home', 0: 'to an empty column' };

const showCard = (card: Card) => card.charAt(0).replace('T', '10') + SUIT_SYMBOLS[suitOf(card)];
const nameTarget = (target: Target) => TARGET_NAMES[target] ?? `onto ${showCard(target as Card)}`;

function describeMove(move: Move): string {
  const target = targetOf(move);
  return `${nameCard(cardMoved(move))} ${TARGET_NAMES[target] ?? `onto ${nameCard(target as Card)}`}`;
}

/** A few cards are enough for a lesson. A slash parts the columns. */
function example(text: string, cell: Card | null, hearts: number): Board {
  const columns = text.split('/').map((column) => column.split(' ').filter(Boolean) as Card[]);
  return {
    columns,
    cells: [cell, null, null, null],
    foundations: { C: 0, D: 0, H: hearts, S: 1 },
    moveCount: 0,
  };
}

export const face: Face<Board, Options> = {
  Board: FreeCellBoard,
  caption: ({ deal, cells }) =>
    `${deal === undefined ? 'A set board' : `Deal ${deal}`}${cells.length === 4 ? '' : `, ${plural(cells.length, 'cell')}`}`,
  figures: (board) => [
    { label: 'Moves', value: String(board.moveCount) },
    { label: 'Home', value: `${countHome(board)}/${DECK.length}` },
  ],
  nameMove: (move) => `${showCard(cardMoved(move as Move))} ${nameTarget(targetOf(move as Move))}`,
  soundOf: (before, after) => (countHome(after) > countHome(before) ? 'chime' : 'card'),
  prompt: () => 'Drag a card, or tap it.',

  /** A run passes through the free cells on its way. Only where each card ends up is worth saying. */
  narrate(before, after, moves) {
    const lastOfEach = new Map((moves as Move[]).map((move) => [cardMoved(move), move]));
    const told = [...lastOfEach.values()].reverse().filter((move) => targetOf(move) !== 'S');
    const homed = DECK.filter((card) => lastOfEach.has(card) && placeOf(after, card).kind === 'foundation');
    const home =
      homed.length > 3
        ? [`${plural(countHome(after) - countHome(before), 'card')} home`]
        : homed.map((card) => `${nameCard(card)} home`);
    return `moved ${[...told.map(describeMove), ...home].join(', ')}`;
  },

  offer(board) {
    const moves = findFinish(board);
    return moves && { label: 'Finish', moves };
  },

  guide: {
    lessons: () => [
      {
        text: 'Send every card home to its suit stack, from ace to king.',
        board: example('KC 2H/9D/5S QD/7C/JH 4C/8S/6D/TS', null, 1),
        suggestion: '2H S',
      },
      {
        text: 'Columns build down in alternating colours. A run moves as one if there is room to shuffle it across.',
        board: example('KC/9D/5S QD/7C/JH 4C/8S/6D/TS', null, 2),
        suggestion: '8S 9D',
      },
      {
        text: 'A free cell holds any one card, and an empty column takes any card. Keep them free if you can.',
        board: example('KC/9D 8S/5S QD/7C/JH 4C//6D/TS', '3D', 2),
        suggestion: 'QD F',
      },
    ],
    keys: [
      ['1 … 8', 'Pick up from, or put down on, a column'],
      ['A B C D', 'The same for a free cell'],
      ['H', 'Put down at home'],
      ['← → Enter', 'Choose a pile; twice for the sensible move'],
      ['↑ ↓', 'Hold more or less of a run'],
      ['Escape', 'Put the cards back'],
    ],
  },

  form: { main: ['deal', 'cells', 'winnable', 'difficulty'], more: ['board', 'layout'], live: ['autoplay'] },
  oneOffOptions: ['deal', 'board', 'layout'],
  needsSolver: ({ winnable, difficulty }) => winnable === true || difficulty !== undefined,
  paceMs: 450,
  aid: { label: 'Show whether the game can still be won', Panel: WinnableLight },
};
