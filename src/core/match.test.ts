import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IllegalMoveError, InputError } from './errors.ts';
import { Match } from './match.ts';
import { formatRecord } from './record.ts';
import { parseRecord } from './record-text.ts';

/** Two seats add dice to a total, and whoever reaches the goal wins. `pass` adds nothing. */
const dice = {
  id: 'dice',
  name: 'Dice',
  seats: 2,
  options: {
    fields: { goal: { kind: 'integer', label: 'Goal', min: 1, max: 999, default: 999 } },
  },
  startGame: ({ goal }, random) => ({ goal, total: 0, rolls: [random.int(1e9)], turn: 0 }),
  getMoves: ({ total, goal }) => (total < goal ? ['roll', 'pass'] : []),
  makeMove(position, move, random) {
    if (!['roll', 'pass'].includes(move)) throw new Error(`No ${move}.`);
    const roll = move === 'roll' ? 1 + random.int(6) : 0;
    return {
      ...position,
      total: position.total + roll,
      rolls: [...position.rolls, roll],
      turn: 1 - position.turn,
    };
  },
  getState: ({ total, goal, turn }, seat) => (total < goal ? 'ongoing' : seat === turn ? 'lost' : 'won'),
  getBoard: ({ total }) => ({ total }),
  getTurn: ({ turn }) => turn,
  parseMove: (text) => text.split(' '),
};

function played(gestures, game = dice, options = {}) {
  const match = new Match(game, { seed: 'seed', options });
  for (const gesture of gestures) match.play(gesture);
  return match;
}

describe('moves', () => {
  it('turns any refusal into an IllegalMoveError, and changes nothing', () => {
    const match = played(['roll']);
    const before = match.record;
    expect(() => match.makeMove('jump')).toThrow(new IllegalMoveError('No jump.'));
    expect(() => match.play('roll roll jump')).toThrow(IllegalMoveError);
    expect(() => match.makeMove(4)).toThrow(IllegalMoveError);
    expect(() => match.play('x'.repeat(1001))).toThrow(/at most 1,000 characters/);
    expect(match.record).toEqual(before);
  });

  it('refuses moves after the end', () => {
    const match = played(['roll'], dice, { goal: 1 });
    expect(match.result).toEqual({ states: ['won', 'lost'], reason: 'rules' });
    expect(() => match.makeMove('roll')).toThrow('The game is over.');
  });

  it('makes automatic moves part of the gesture', () => {
    const match = played([], { ...dice, getAutoMove: ({ total }) => (total < 20 ? 'roll' : undefined) });
    expect(match.play('pass').length).toBeGreaterThan(4);
    match.undo();
    expect(match.moveCount).toBe(0);
  });
});

describe('chance', () => {
  it('depends on the move number, not on what was drawn before', () => {
    const lastRoll = (gestures) => played(gestures).position.rolls.at(-1);
    for (let count = 1; count < 10; count++) {
      expect(lastRoll([...Array(count).fill('pass'), 'roll'])).toBe(lastRoll(Array(count + 1).fill('roll')));
    }
  });

  it('is repeated by restart and dealt afresh by startGame', () => {
    const match = played(['roll']);
    const start = match.getPosition(0);
    match.restart();
    expect(match.position).toEqual(start);
    match.startGame();
    expect(match.position).not.toEqual(start);
  });
});

describe('undo and redo', () => {
  it('go a gesture at a time, and mark the game as assisted', () => {
    const match = played(['roll', 'roll pass roll']);
    const end = match.position;
    expect([match.undo(), match.moveCount]).toEqual([true, 1]);
    expect([match.redo(), match.position]).toEqual([true, end]);
    expect([match.redo(), match.record.assisted]).toEqual([false, { undo: true }]);
  });

  it("pass over the other seat's replies", () => {
    const match = played(['roll', 'roll', 'roll', 'roll']);
    expect([match.undo([0]), match.undo([0]), match.moveCount]).toEqual([true, true, 0]);
    expect([match.redo([0]), match.moveCount]).toEqual([true, 2]);
  });

  it('forget the undone moves after a new one', () => {
    const match = played(['roll', 'roll']);
    match.undo();
    match.play('pass');
    expect([match.canRedo(), match.record.moves]).toEqual([false, ['roll', 'pass']]);
  });

  it('stop where the game says', () => {
    const match = played(['roll', 'roll'], { ...dice, canUndo: ({ total }) => total > 0 });
    expect([match.undo([0]), match.undo(), match.undo(), match.moveCount]).toEqual([false, true, false, 1]);
  });
});

describe('ending from outside', () => {
  it('overrides the rules and survives the record', () => {
    const match = played(['roll']);
    match.end('resignation', 1);
    const replayed = Match.fromRecord(dice, match.record);
    expect([replayed.getState(0), replayed.getState(1), replayed.getScore(0)]).toEqual(['won', 'lost', 1]);
    expect([[...replayed.getMoves()], replayed.undo()]).toEqual([[], false]);
  });

  it('at a limit of moves is a draw for two seats and a loss for one', () => {
    const [duel, solo] = [played([]), played([], { ...dice, seats: 1 })];
    duel.end('move-limit');
    solo.end('move-limit');
    expect([duel.result.states, solo.result.states]).toEqual([['drawn', 'drawn'], ['lost']]);
  });
});

describe('records', () => {
  it('replay to the same match, gestures included', () => {
    const gesture = fc.array(fc.constantFrom('roll', 'pass'), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(gesture), (gestures) => {
        const match = played(gestures);
        const replayed = Match.fromRecord(dice, parseRecord(formatRecord(match.record)));
        expect([replayed.position, replayed.record]).toEqual([match.position, match.record]);
        expect([replayed.undo(), replayed.moveCount]).toEqual([match.undo(), match.moveCount]);
      }),
    );
  });

  it('keep fields that this version does not know', () => {
    const record = { ...played(['roll']).record, mood: 'sunny' };
    expect(Match.fromRecord(dice, record).record).toEqual(record);
    expect(Match.fromRecord(dice, { ...record, game: ' DICE ' }).record).toEqual(record);
  });

  it('name the move that the rules refuse', () => {
    const record = { ...played([]).record, moves: ['roll', 'jump'] };
    expect(() => Match.fromRecord(dice, record)).toThrow(
      new InputError('Move 2 of the record, "jump", is refused. No jump.'),
    );
  });

  it('go on under amended options', () => {
    const match = played(['roll'], dice, { goal: 1 });
    match.amend({ goal: 50 });
    expect([match.isOver, match.record.moves, match.record.options]).toEqual([false, ['roll'], { goal: 50 }]);
  });
});

it('shows a thinker no secret option, position or seed', () => {
  const match = played(['roll'], { ...dice, secrets: { options: ['goal'], imagine: () => ({}) } });
  const { seed, ...view } = match.getView();
  expect(view).toEqual({ options: {}, seat: 1, board: match.getBoard(1) });
  expect(seed).toMatch(/^[0-9a-f]{16}$/);
});
