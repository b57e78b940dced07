import './review.css';
import { useCallback, useState } from 'react';
import { InputError, messageOf } from '../../core/errors.ts';
import { RECORD_LIMIT } from '../../core/record.ts';
import { checkRecord, parseRecord } from '../../core/record-text.ts';
import { pickLessons } from '../../review/lessons.ts';
import { readFile } from '../app/files.ts';
import { useLoaded } from '../app/hooks.ts';
import { notify } from '../app/notices.ts';
import { hrefOf, navigate, type PageProps } from '../app/router.ts';
import { loadRecord } from '../store/games.ts';
import { idOf } from '../store/saved-game.ts';
import { FileButton, LinkButton } from '../ui/button.tsx';
import { Page, Pending } from '../ui/page.tsx';
import { Explore } from './explore.tsx';
import { Overview } from './overview.tsx';
import { Practice } from './practice.tsx';
import { noteReview, openReviewedGame, type ReviewedGame } from './reviewed-game.ts';
import { type Aside, useAside } from './use-aside.ts';
import { useReview } from './use-review.ts';

/** `#/review?saved=ID`, or `#/review` with a record in `history.state`. With neither it asks for a file. */
export function ReviewPage({ query }: PageProps) {
  const open = useCallback(async () => {
    const saved = query.get('saved');
    const record: unknown = saved === null ? history.state?.record : await loadRecord(saved);
    if (record === undefined) return null;
    const reviewed = await openReviewedGame(checkRecord(record));
    if (reviewed.match.moveCount === 0)
      throw new InputError('No move has been made in this game, so there is nothing to review.');
    await noteReview(reviewed, saved ?? idOf(reviewed.record));
    return reviewed;
  }, [query]);
  const { value: reviewed, problem } = useLoaded(open);
  if (reviewed === null) return <AskForRecord />;
  return reviewed ? <ReviewView reviewed={reviewed} /> : <Pending problem={problem} />;
}

function AskForRecord() {
  const open = (file: File) =>
    readFile(file, RECORD_LIMIT)
      .then((text) => navigate(hrefOf('review'), { record: parseRecord(text) }))
      .catch((error: unknown) => notify(`${file.name}: ${messageOf(error)}`, 'problem'));
  return (
    <Page title="Review">
      <div className="panel stack">
        <p>
          See where a game went wrong. Pick one from your history, or a record from the terminal or the arena.
        </p>
        <div className="cluster">
          <LinkButton icon="history" href={hrefOf('history')}>
            History
          </LinkButton>
          <FileButton accept=".json,application/json" onFile={open}>
            Open a record
          </FileButton>
        </div>
      </div>
    </Page>
  );
}

function ReviewView({ reviewed }: { reviewed: ReviewedGame }) {
  const review = useReview(reviewed);
  const { aside, enter, leave } = useAside();
  const [picked, setPicked] = useState<number | undefined>(history.state?.at);
  const lessons = reviewed.canTry ? pickLessons(reviewed.match, review.gestures, reviewed.learners) : [];
  // Until the reader chooses, a finished review opens on the first moment that mattered.
  const last = reviewed.stops.length - 1;
  const at = Math.min(last, picked ?? (review.isComplete ? review.moments[0]?.gesture : undefined) ?? 0);
  const open = (next: Aside) => {
    setPicked(at);
    enter(next, at);
  };

  if (aside && reviewed.canTry) {
    return 'lessons' in aside ? (
      <Practice reviewed={reviewed} lessons={aside.lessons} onLeave={leave} />
    ) : (
      <Explore reviewed={reviewed} start={aside.start} onLeave={leave} />
    );
  }
  return (
    <Overview
      reviewed={reviewed}
      review={review}
      at={at}
      onGoTo={setPicked}
      onTry={reviewed.canTry ? () => open({ start: at }) : undefined}
      onLearn={lessons.length > 0 ? () => open({ lessons }) : undefined}
    />
  );
}
