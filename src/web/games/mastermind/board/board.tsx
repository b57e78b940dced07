import './board.css';
import { useEffect, useRef } from 'react';
import { plural } from '../../../../core/text.ts';
import type { Detail } from '../../../../games/mastermind/advice.ts';
import { type Board, spellCode } from '../../../../games/mastermind/rules.ts';
import type { AidProps, BoardProps } from '../../../boards/look.ts';
import { Icon } from '../../../ui/button.tsx';
import { cssVariables, times } from '../../../ui/drawing.ts';
import { OpenRow, PegTray } from './composer.tsx';
import { ClueRow, Pegs, Row } from './rows.tsx';
import { type Composer, useComposer } from './use-composer.ts';

export function MastermindBoard(props: BoardProps<Board>) {
  return <Decoder composer={useComposer(props)} hasTray={props.onGesture !== undefined} />;
}

interface DecoderProps {
  composer: Composer;
  hasTray: boolean;
  /** Whether the open row has its own Check. Default true. */
  hasButton?: boolean;
}

export function Decoder({ composer, hasTray, hasButton }: DecoderProps) {
  const { board, interactive, suggestion } = composer;
  const { rows, pegs, guesses, stage } = board;
  const list = useRef<HTMLOListElement>(null);
  const hasOpenRow = stage === 'breaking' && (interactive || suggestion !== undefined);
  const firstUnused = rows.length + (hasOpenRow ? 1 : 0);

  // On a board too long for the screen, the row in use stays in sight.
  useEffect(() => {
    const row = list.current?.children[Math.max(0, firstUnused - 1)];
    if (row instanceof HTMLElement) list.current?.scrollTo(0, row.offsetTop - list.current.clientHeight / 2);
  }, [firstUnused]);

  return (
    <div className="decoder" style={cssVariables({ pegs, guesses })}>
      <div className="decoder-board wooden">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <ol ref={list} className="decoder-rows" aria-label="Guesses" tabIndex={0}>
          {times(guesses).map((index) => {
            const [clue, number] = [rows[index], index + 1];
            if (clue) return <ClueRow key={number} clue={clue} number={number} />;
            if (index < firstUnused)
              return <OpenRow key="open" composer={composer} number={number} hasButton={hasButton} />;
            return (
              <Row key={number} kind="unused" number={number}>
                <Pegs pegs={pegs} />
              </Row>
            );
          })}
        </ol>
        <ul className="decoder-code" aria-label="The code">
          {stage === 'making' && interactive ? <OpenRow composer={composer} /> : <CodeRow board={board} />}
        </ul>
      </div>
      {hasTray && <PegTray composer={composer} />}
    </div>
  );
}

function CodeRow({ board: { code, pegs } }: { board: Board }) {
  return (
    <Row kind="code">
      {code ? (
        <>
          <span className="unseen">{spellCode(code)}</span>
          <Pegs code={code} pegs={pegs} />
        </>
      ) : (
        <span className="code-shield">
          <Icon name="lock" /> Hidden code
        </span>
      )}
    </Row>
  );
}

export function CodesLeft({ analysis }: AidProps<Board, Detail>) {
  return <p role="status">{analysis?.detail && `${plural(analysis.detail.remaining, 'code')} left`}</p>;
}
