import { useMemo } from 'react';
import type { Budget } from '../../../../core/budget.ts';
import { type OptionField, type OptionValues, parseField } from '../../../../core/options.ts';
import definition from '../../../../games/connect-four/index.ts';
import {
  columnOf,
  connectFour,
  landingRow,
  makeMove,
  rules,
  STANDARD,
  startPosition,
} from '../../../../games/connect-four/rules.ts';
import { joinMoves, type Progress, readPosition, readSize } from '../../../../games/connect-four/solver.ts';
import { remoteTask } from '../../../../runner/runner.ts';
import { HUMAN } from '../../../../session/players.ts';
import { notify } from '../../../app/notices.ts';
import { GameBoard } from '../../../boards/game-board.tsx';
import { reword } from '../../../boards/habits.ts';
import type { SolverProps } from '../../../boards/look.ts';
import { LineControls, useStep } from '../../../solve/line-controls.tsx';
import { AnswerPanel, playOn, SolverLayout, useInput, useSearch } from '../../../solve/solver-layout.tsx';
import { Button } from '../../../ui/button.tsx';
import { MoreOptions, TextField } from '../../../ui/fields.tsx';
import { OptionFields } from '../../../ui/option-fields.tsx';
import { look } from '../look.ts';

const FIELDS = {
  ...connectFour.options?.fields,
  zeroBased: { kind: 'flag', label: 'The leftmost column is 0' },
  first: { kind: 'text', label: 'In a grid, the mark that moved first' },
} satisfies Record<string, OptionField>;

const EMPTY = startPosition(STANDARD);

function read({ moves = '', zeroBased = false, first, ...given }: OptionValues) {
  const size = readSize(given);
  const notation = {
    ...size,
    zeroBased: parseField('zeroBased', FIELDS.zeroBased, zeroBased) === true,
    first: first?.toString(),
  };
  const parsed = readPosition(String(moves), notation);
  const played = parsed.moves?.match(size.columns < 10 ? /\d/g : /\d+/g) ?? [];
  // A grid may have no order of play, and then no game can be made of it.
  return {
    ...parsed,
    size,
    input: { ...notation, position: String(moves) },
    played: parsed.moves === null ? undefined : played,
  };
}

const solve = ({ input }: ReturnType<typeof read>, budget: Budget<Progress>) =>
  remoteTask(definition, 'solve')(input, budget);

export function Solver({ query }: SolverProps) {
  const { values, position: parsed, problem, change } = useInput('connect-four', query, read);
  const search = useSearch(parsed, solve);
  const { answer, progress } = search;
  const line = answer?.line ?? [];
  const [step, setStep] = useStep(answer);
  const board = useMemo(
    () => (answer?.line ?? []).slice(0, step).reduce(makeMove, parsed?.position ?? EMPTY),
    [parsed, answer, step],
  );
  const played = parsed?.played && [...parsed.played, ...line.slice(0, step)];
  const isOver = connectFour.getState(board, 0) !== 'ongoing';

  const columns = step === 0 ? (answer ?? progress)?.details : undefined;
  const open = columns?.filter((report) => report !== null) ?? [];
  const reason = open.find(({ move }) => move === line[0])?.reason;
  const [firstMark = 'X'] = parsed?.names.players ?? [];
  const say = (sentence = '') => (firstMark === 'X' ? reword(rules, sentence) : sentence);
  const setMoves = (moves: string[]) =>
    change({
      moves: joinMoves(moves, board.rows[0]?.length ?? 0) || undefined,
      zeroBased: undefined,
      first: undefined,
    });

  function drop(move = '') {
    if (landingRow(board, columnOf(move)) < 0) notify(`Column ${move} cannot take a disc.`);
    else if (played) setMoves([...played, move]);
  }

  function playOnFromHere() {
    const players = board.turn === 0 ? [HUMAN, 'best'] : ['best', HUMAN];
    playOn('connect-four', { options: parsed?.size ?? {}, moves: played, players });
  }

  return (
    <SolverLayout
      id="connect-four"
      tip="Tap the moves in, or paste a position."
      board={
        <GameBoard
          look={look}
          board={board}
          options={{}}
          interactive={played !== undefined && !isOver}
          suggestion={line[step]}
          analysis={columns && { moves: [], summary: '', detail: { columns } }}
          onGesture={([move]) => drop(move)}
        />
      }
    >
      <AnswerPanel
        search={search}
        share={open.length > 0 ? open.filter(({ exact }) => exact).length / open.length : undefined}
        headline={answer ? say(answer.summary) : 'The position cannot be read yet.'}
      >
        {firstMark !== 'X' && <p className="soft">{firstMark} moved first, and is drawn in red.</p>}
        {reason && <p className="soft">{`Column ${line[0]}. ${say(reason)}`}</p>}
        {line.length > 0 && (
          <LineControls
            step={step}
            length={line.length}
            paceMs={definition.paceMs}
            next={`Column ${line[step]}`}
            onStep={setStep}
          />
        )}
      </AnswerPanel>
      <div className="cluster">
        <Button icon="undo" disabled={!played?.length} onClick={() => setMoves(played?.slice(0, -1) ?? [])}>
          Take back
        </Button>
        <Button icon="play" disabled={!played || isOver} onClick={playOnFromHere}>
          Play on from here
        </Button>
      </div>
      <TextField
        label="Moves, or a drawn grid"
        lines={6}
        placeholder="4453"
        value={String(values.moves ?? '')}
        problem={problem}
        onChange={(moves) => change({ moves: moves || undefined })}
      />
      <MoreOptions>
        <OptionFields fields={FIELDS} names={Object.keys(FIELDS)} values={values} onChange={change} />
      </MoreOptions>
    </SolverLayout>
  );
}
