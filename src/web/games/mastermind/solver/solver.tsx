import definition from '../../../../games/mastermind/index.ts';
import {
  type Board,
  type Clue,
  checkCode,
  formatClue,
  imagineCode,
  MAX_GUESSES,
  mastermind,
  optionSchema,
  readClues,
  readRules,
  rulesOf,
  splitClues,
} from '../../../../games/mastermind/rules.ts';
import { remoteTask } from '../../../../runner/runner.ts';
import './solver.css';
import { useMemo, useState } from 'react';
import type { Budget } from '../../../../core/budget.ts';
import { messageOf } from '../../../../core/errors.ts';
import { type OptionValues, parseChoice, resolveOptions } from '../../../../core/options.ts';
import { createRandom, createSeed } from '../../../../core/random.ts';
import { type Progress, STRATEGIES } from '../../../../games/mastermind/solver.ts';
import { HUMAN } from '../../../../session/players.ts';
import { notify } from '../../../app/notices.ts';
import { GameBoard } from '../../../boards/game-board.tsx';
import type { SolverProps } from '../../../boards/look.ts';
import { AnswerPanel, playOn, SolverLayout, useInput, useSearch } from '../../../solve/solver-layout.tsx';
import { Button } from '../../../ui/button.tsx';
import { Choice, MoreOptions, TextField } from '../../../ui/fields.tsx';
import { OptionFields } from '../../../ui/option-fields.tsx';
import { look } from '../look.ts';
import { Findings } from './findings.tsx';
import { NextClue } from './next-clue.tsx';

const LEAST_ROWS = 5;

function read({ pegs, colours, repeats, clues = '', strategy = 'best' }: OptionValues) {
  const options = resolveOptions(mastermind, { pegs, colours, repeats });
  const rules = rulesOf(options);
  return {
    options,
    rules,
    clues: readClues(splitClues(String(clues)), rules),
    strategy: parseChoice('The strategy', strategy, STRATEGIES),
  };
}

type Position = ReturnType<typeof read>;

const solve = (
  { options: { pegs, colours, repeats }, clues, strategy }: Position,
  budget: Budget<Progress>,
) => remoteTask(definition, 'solve')({ pegs, colours, repeats, clues, strategy }, budget);

/** The true code is not known, so the game goes on against one that fits every clue. */
function playOnFrom({ options, rules, clues }: Position) {
  const code = imagineCode(rules, clues, createRandom(createSeed()));
  const guesses = Math.min(MAX_GUESSES, Math.max(options.guesses, clues.length + LEAST_ROWS));
  playOn('mastermind', {
    options: { ...options, guesses, code },
    moves: clues.map(({ guess }) => guess),
    players: [HUMAN],
  });
}

export function Solver({ query }: SolverProps) {
  const { values, position, problem, change } = useInput('mastermind', query, read);
  const search = useSearch(position, solve);
  const [own, setOwn] = useState<{ position?: Position; guess: string }>();
  const { answer } = search;
  const clues = position?.clues ?? [];
  const isOpen = answer?.verdict === 'open';
  const ownGuess = own?.position === position ? own?.guess : undefined;
  const guess = ownGuess ?? (isOpen ? answer.guess : undefined) ?? undefined;
  const setClues = (changed: Clue[]) => change({ clues: changed.map(formatClue).join('\n') || undefined });

  const code = answer?.remaining === 1 ? answer.codes[0] : undefined;
  const board = useMemo((): Board => {
    const rows = position?.clues ?? [];
    return {
      ...(position?.rules ?? readRules()),
      rows,
      guesses: Math.max(LEAST_ROWS, rows.length + 1),
      stage: 'breaking',
      code,
    };
  }, [position, code]);

  function chooseGuess(typed = '') {
    try {
      setOwn({ position, guess: checkCode(typed, board, 'guess') });
    } catch (error) {
      notify(messageOf(error));
    }
  }

  return (
    <SolverLayout
      id="mastermind"
      tip="Play this guess or your own, and enter its pins."
      board={
        <GameBoard
          look={look}
          board={board}
          options={{}}
          interactive={position !== undefined && answer?.verdict !== 'solved'}
          suggestion={guess}
          onGesture={([typed]) => chooseGuess(typed)}
          onRefusal={notify}
        />
      }
    >
      <AnswerPanel
        search={search}
        share={search.progress?.done}
        headline={answer?.summary ?? 'The clues cannot be read yet.'}
      >
        {guess && (
          <NextClue
            key={`${clues.length} ${guess}`}
            guess={guess}
            isOwn={ownGuess !== undefined}
            onClue={(clue) => setClues([...clues, clue])}
          />
        )}
        {answer && <Findings solution={answer} clues={clues} onClues={setClues} />}
      </AnswerPanel>
      <div className="cluster">
        <Button icon="undo" disabled={clues.length === 0} onClick={() => setClues(clues.slice(0, -1))}>
          Take back a clue
        </Button>
        <Button icon="play" disabled={!isOpen} onClick={() => position && playOnFrom(position)}>
          Play on from here
        </Button>
      </div>
      <TextField
        label="Clues, one a line"
        lines={4}
        placeholder={'rrbb=1,0\ngreen red yellow orange: BWW'}
        value={String(values.clues ?? '')}
        problem={problem}
        onChange={(text) => change({ clues: text })}
      />
      <MoreOptions>
        <OptionFields
          fields={optionSchema.fields}
          names={['pegs', 'colours', 'repeats']}
          values={values}
          onChange={change}
        />
        <Choice
          label="Strategy"
          value={String(values.strategy ?? 'best')}
          choices={STRATEGIES}
          onChange={(strategy) => change({ strategy })}
        />
      </MoreOptions>
    </SolverLayout>
  );
}
