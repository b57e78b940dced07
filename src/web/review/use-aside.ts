import { useEffect, useRef, useState } from 'react';
import type { ReviewedMove } from '../../review/review.ts';

/** A screen that is opened from the review: other moves from a gesture on, or lessons. */
export type Aside = { start: number } | { lessons: ReviewedMove[] };

const readAside = (): Aside | undefined => history.state?.aside;

/** An aside is a step in the browser's history at the review's own address, so Back finds the review as it was left. */
export function useAside() {
  const [aside, setAside] = useState(readAside);
  // Going back takes a moment, in which a second tap would go back out of the review.
  const isLeaving = useRef(false);

  useEffect(() => {
    const follow = () => {
      isLeaving.current = false;
      setAside(readAside());
    };
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  return {
    aside,
    /** `at` is where the review stands, which then outlives a reload. */
    enter(next: Aside, at: number) {
      history.replaceState({ ...history.state, at }, '');
      history.pushState({ ...history.state, aside: next }, '');
      setAside(next);
    },
    leave() {
      if (!isLeaving.current) history.back();
      isLeaving.current = true;
    },
  };
}
