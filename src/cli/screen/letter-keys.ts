import type { LetterMoves } from '../games/terminal-board.ts';

/** How long a letter that could begin a word waits for the next. Someone who is moving by letters waits less. */
const [FIRST_WAIT_MS, WAIT_MS] = [900, 300];

/** Tells letters that are moves by themselves from the start of a word: s and a from "save". */
export class LetterKeys {
  /** Letters that are moves unless a word follows from them. */
  held = '';
  /** Whether the latest key made a move. An Enter that follows it is only habit. */
  hasMoved = false;
  readonly #letters: string;
  readonly #words: string[];
  readonly #move: (letter: string) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ letters, words }: LetterMoves, commands: string[], move: (letter: string) => void) {
    this.#letters = letters;
    this.#words = [...words, ...commands];
    this.#move = move;
  }

  /** Returns what is to be typed after all: nothing, or the held letters and this character. */
  take(character: string): string {
    const letter = character.toLowerCase();
    if (!/\p{L}/u.test(letter)) this.release();
    if (!this.#letters.includes(letter)) return this.drop() + character;
    if (!this.#beginsWord(this.held + letter)) this.release();
    clearTimeout(this.#timer);
    this.held += letter;
    if (!this.#beginsWord(this.held)) this.release();
    else this.#timer = setTimeout(() => this.release(), this.hasMoved ? WAIT_MS : FIRST_WAIT_MS).unref();
    return '';
  }

  /** Makes the held moves. */
  release(): void {
    if (this.held === '') return;
    for (const letter of this.drop()) this.#move(letter);
    this.hasMoved = true;
  }

  /** Returns the held letters, which are then no moves. */
  drop(): string {
    const { held } = this;
    clearTimeout(this.#timer);
    this.held = '';
    this.hasMoved = false;
    return held;
  }

  #beginsWord(start: string): boolean {
    return this.#words.some((word) => word.startsWith(start));
  }
}
