import './notices.css';
import { IconButton } from '../ui/button.tsx';
import { announcements, dismiss, notices } from './notices.ts';
import { useObserved } from './observable.ts';

export function Notices() {
  const shown = useObserved(notices);
  const spoken = useObserved(announcements);
  return (
    <>
      <section className="notices" aria-label="Notices" aria-live="polite">
        {shown.map((notice) => (
          <div key={notice.text} className="notice" data-kind={notice.kind}>
            <p>{notice.text}</p>
            <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
          </div>
        ))}
      </section>
      <div className="unseen" role="log" aria-label="Moves" aria-live="polite">
        {spoken.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
