import { type Clue, spellCode } from '../../../../games/mastermind/rules.ts';
import {
  applyCorrection,
  describeCorrection,
  pickOffers,
  type Solution,
} from '../../../../games/mastermind/solver.ts';
import { Button } from '../../../ui/button.tsx';
import { Pegs, useSay } from '../board/rows.tsx';

export function CodePicture({ code }: { code: string }) {
  return (
    <span className="code-picture" role="img" aria-label={spellCode(code)}>
      <Pegs code={code} pegs={code.length} />
    </span>
  );
}

interface Props {
  solution: Solution;
  clues: Clue[];
  onClues(clues: Clue[]): void;
}

/** What the clues show so far or, if no code fits them, the corrections that would mend them. */
export function Findings({ solution: { reason, facts, codes, corrections }, clues, onClues }: Props) {
  const say = useSay();
  return (
    <>
      {reason && <p className="soft">{say(reason)}</p>}
      {facts.length > 0 && <p className="soft">Certain: {facts.join('; ')}.</p>}
      {codes.length > 0 && (
        <ul className="cluster" aria-label="Codes that fit">
          {codes.map((code) => (
            <li key={code}>
              <CodePicture code={code} />
            </li>
          ))}
        </ul>
      )}
      {pickOffers(corrections).map((correction) => {
        const text = say(describeCorrection(correction, clues));
        return (
          <Button key={text} onClick={() => onClues(applyCorrection(clues, correction))}>
            {text}
          </Button>
        );
      })}
    </>
  );
}
