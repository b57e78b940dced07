import './button.css';
import type { ComponentProps } from 'react';

/** Strokes on a grid of 24. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  first: 'M17 6l-6 6 6 6M7 6v12',
  last: 'M7 6l6 6-6 6M17 6v12',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 12.5l5 5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3',
  restart: 'M4 4v5h5M4.5 9A8 8 0 114 13',
  hint: 'M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 00-13 0c0 4 3.5 5 3.5 8z',
  more: 'M4 7h16M4 12h16M4 17h16',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 00-4 0M7 17a2 2 0 104 0 2 2 0 00-4 0',
  help: 'M3 12a9 9 0 1018 0 9 9 0 00-18 0M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2M12 17v.1',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  link: 'M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  history: 'M3 12a9 9 0 1018 0 9 9 0 00-18 0M12 7v5l3 2',
  solve: 'M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 00-13 0M15.5 15.5L21 21',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 00-5 0',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-6',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  people: 'M6 8a3 3 0 106 0 3 3 0 00-6 0M3 20c0-7 12-7 12 0M16 5a3 3 0 010 6M18 15c2 1 3 2.5 3 5',
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Look {
  icon?: IconName;
  /** A `tool` has its label under its icon. */
  kind?: 'plain' | 'primary' | 'quiet' | 'tool';
}

type ButtonProps = Look & ComponentProps<'button'>;

/** A disabled button stays focusable, so that the keyboard keeps its place when the last undo is spent. */
export function Button({ icon, kind = 'plain', disabled, onClick, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className="button"
      data-kind={kind}
      aria-disabled={disabled || undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button kind="quiet" className="button button-round" aria-label={label} title={label} {...rest} />;
}

export function LinkButton({ icon, kind = 'plain', children, ...rest }: Look & ComponentProps<'a'>) {
  return (
    <a className="button" data-kind={kind} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

interface FileButtonProps {
  children: string;
  accept?: string;
  onFile(file: File): void;
}

export function FileButton({ children, accept, onFile }: FileButtonProps) {
  return (
    <label className="button button-file" data-kind="plain">
      <Icon name="upload" />
      {children}
      <input
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // Otherwise choosing the same file again would not be a change.
          target.value = '';
        }}
      />
    </label>
  );
}
