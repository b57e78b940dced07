import { plural } from '../../../../core/text.ts';
import type { Detail } from '../../../../games/mastermind/advice.ts';
import type { Board } from '../../../../games/mastermind/rules.ts';
import type { AidProps } from '../../../boards/look.ts';

export function CodesLeft({ analysis }: AidProps<Board, Detail>) {
  return <p role="status">{analysis?.detail && `${plural(analysis.detail.remaining, 'code')} left`}</p>;
}
