import { useState } from 'react';
import { messageOf } from '../../../../core/errors.ts';
import { type Clue, checkFeedback } from '../../../../games/mastermind/rules.ts';
import { Button } from '../../../ui/button.tsx';
import { times } from '../../../ui/drawing.ts';
import { Choice } from '../../../ui/fields.tsx';
import { CodePicture } from './findings.tsx';

interface Props {
  guess: string;
  /** Whether the player chose it, rather than the solver. */
  isOwn: boolean;
  onClue(clue: Clue): void;
}

/** Asks what pins a guess got. */
export function NextClue({ guess, isOwn, onClue }: Props) {
  const [feedback, setFeedback] = useState({ black: 0, white: 0 });
  const [problem, setProblem] = useState<string>();
  const counts = times(guess.length + 1).map(String);

  function add() {
    try {
      onClue({ guess, ...checkFeedback(feedback, guess.length) });
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <>
      <p className="next-guess">
        {isOwn ? 'You played' : 'Play'} <CodePicture code={guess} />
      </p>
      {(['black', 'white'] as const).map((pin) => (
        <Choice
          key={pin}
          label={pin === 'black' ? 'Black pins' : 'White pins'}
          value={String(feedback[pin])}
          choices={counts}
          onChange={(count) => setFeedback({ ...feedback, [pin]: Number(count) })}
        />
      ))}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <Button kind="primary" onClick={add}>
        Add this clue
      </Button>
    </>
  );
}
