import type { Key } from 'ink';
import type { Arrow } from '../../core/picture.ts';
import type { LetterKeys } from './letter-keys.ts';

const LINE_LIMIT = 2000;
const BACKSPACES = ['\b', '\x7f'];
const CTRL_C = '\x03';
const CTRL_D = '\x04';
const CTRL_U = '\x15';

export interface Frame {
  /** Everything above the prompt. */
  body: string;
  /** Under the prompt, faintly. */
  footer: string;
  hidesTyping?: boolean;
}

/** A picture with a line to type in. It keeps its own state, so no key is lost between two renders. */
export abstract class Console {
  #typed = '';
  #version = 0;
  #isClosed = false;
  #onChange = () => {};

  abstract getFrame(): Frame;
  protected abstract enter(line: string): void;
  /** A key with nothing typed. */
  protected press(_key: Arrow): void {}

  /** The letters that are moves at this moment, when nothing is typed before them. */
  protected get letterKeys(): LetterKeys | undefined {
    return undefined;
  }

  get typed(): string {
    return this.#typed || (this.letterKeys?.held ?? '');
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  readonly getVersion = () => this.#version;

  readonly subscribe = (onChange: () => void) => {
    this.#onChange = onChange;
    return () => {
      this.#onChange = () => {};
    };
  };

  readonly handleInput = (input: string, key: Key) => {
    const arrows = { up: key.upArrow, down: key.downArrow, left: key.leftArrow, right: key.rightArrow };
    const arrow = (Object.keys(arrows) as Arrow[]).find((name) => arrows[name]);
    if (arrow) this.letterKeys?.release();
    if (arrow && this.#typed === '') this.press(arrow);
    else if (key.backspace || key.delete) this.#type('\b');
    else if (key.escape) this.#type(CTRL_U);
    else if (key.ctrl) this.#type(String.fromCharCode(input.toUpperCase().charCodeAt(0) - '@'.charCodeAt(0)));
    // Pasted text and quick typing arrive many characters at a time.
    else for (const character of input.replaceAll('\r\n', '\r')) this.#type(character);
    this.redraw();
  };

  close(): void {
    this.#isClosed = true;
    this.redraw();
  }

  protected redraw(): void {
    this.#version++;
    this.#onChange();
  }

  #type(character: string): void {
    if (this.#isClosed) return;
    const isControl = /\p{Cc}/u.test(character);
    const isEnter = character === '\r' || character === '\n';
    const letterKeys = this.#typed === '' ? this.letterKeys : undefined;
    if (isEnter) letterKeys?.release();
    else if (letterKeys) this.#typed = isControl ? letterKeys.drop() : letterKeys.take(character);
    if (letterKeys && !isControl) return;

    const line = this.#typed;
    if (character === CTRL_C || (character === CTRL_D && line === '')) this.close();
    else if (character === CTRL_U) this.#typed = '';
    else if (BACKSPACES.includes(character)) this.#typed = [...line].slice(0, -1).join('');
    else if (isEnter) {
      this.#typed = '';
      this.enter(line);
    } else if (!isControl && line.length < LINE_LIMIT) this.#typed += character;
  }
}
