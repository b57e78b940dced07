import './composer.css';
import { createPortal } from 'react-dom';
import { capitalise } from '../../../../core/text.ts';
import { digitOf, nameOf } from '../../../../games/mastermind/rules.ts';
import { IconButton } from '../../../ui/button.tsx';
import { cssVariables, times } from '../../../ui/drawing.ts';
import { Peg, Pegs, Row } from './rows.tsx';
import type { Composer } from './use-composer.ts';

interface OpenRowProps {
  composer: Composer;
  number?: number;
  /** Whether it has its own button to hand it in. Default true. */
  hasButton?: boolean;
}

/** The row that is being filled in: a guess if it has a number, and otherwise the code. */
export function OpenRow({ composer, number, hasButton = true }: OpenRowProps) {
  const { board, interactive, suggestion, draft, isCovered, submitButton, grab, submit } = composer;
  if (!interactive) {
    return (
      <Row kind="open" number={number}>
        <Pegs code={suggestion} pegs={board.pegs} />
      </Row>
    );
  }
  const handIn = (
    <button
      ref={submitButton}
      type="button"
      className="code-submit"
      data-ready={composer.shown.length === board.pegs || undefined}
      onClick={submit}
    >
      {number ? 'Check' : 'Set code'}
    </button>
  );
  return (
    <Row kind="open" number={number} end={hasButton && handIn}>
      {times(board.pegs).map((hole) => {
        const letter = draft.letters[hole] ?? '';
        const name = isCovered ? 'covered' : nameOf(letter);
        return (
          <button
            key={hole}
            type="button"
            className="code-hole"
            data-hole={hole}
            data-next={hole === draft.next || undefined}
            data-suggested={(!letter && suggestion !== undefined) || undefined}
            aria-label={`Peg ${hole + 1}, ${letter ? name : 'empty'}`}
            onPointerDown={(event) => letter && grab({ letter, from: hole }, event)}
            onClick={() => draft.take(hole)}
          >
            <Peg letter={letter ? (isCovered ? '?' : letter) : suggestion?.[hole]} />
          </button>
        );
      })}
    </Row>
  );
}

export function PegTray({ composer }: { composer: Composer }) {
  const { board, interactive, draft, drag, isCovered, grab, put, copyLast, togglePeek } = composer;
  return (
    <div className="peg-tray" inert={!interactive} style={cssVariables({ colours: board.palette.length })}>
      <fieldset className="peg-colours" aria-label="Colours">
        {board.palette.map(({ letter, name }, index) => (
          <button
            key={letter}
            type="button"
            aria-label={capitalise(name)}
            title={`${capitalise(name)}: ${letter.toUpperCase()} or ${digitOf(index)}`}
            onPointerDown={(event) => grab({ letter }, event)}
            onClick={() => put(letter)}
          >
            <Peg letter={letter} />
          </button>
        ))}
      </fieldset>
      <div className="peg-tools">
        {togglePeek ? (
          <IconButton icon="eye" label="Show the pegs" aria-pressed={!isCovered} onClick={togglePeek} />
        ) : (
          <IconButton
            icon="copy"
            label="Copy the last row"
            disabled={board.rows.length === 0}
            onClick={copyLast}
          />
        )}
        <IconButton icon="erase" label="Take back a peg" onClick={() => draft.take()} />
      </div>
      {drag &&
        createPortal(
          <div className="peg-in-hand" style={{ left: drag.x, top: drag.y }}>
            <Peg letter={isCovered ? '?' : drag.item.letter} />
          </div>,
          document.body,
        )}
    </div>
  );
}
