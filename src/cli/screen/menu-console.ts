import { printable } from '../../core/text.ts';
import type { Arrow } from '../games/terminal-board.ts';
import { paint } from '../io/colour.ts';
import { Console, type Frame } from './console.ts';
import type { Ask, Question } from './questions.ts';

/** Shows one question at a time. Answers that are typed ahead wait for their questions. */
export class MenuConsole extends Console {
  #question: Question = { text: '' };
  #picked = 0;
  readonly #typedAhead: string[] = [];
  #answer: ((line: string) => void) | undefined;

  readonly ask: Ask = (question) =>
    new Promise((resolve) => {
      this.#question = question;
      this.#picked = question.usual ?? 0;
      this.#answer = resolve;
      const line = this.#typedAhead.shift();
      if (line !== undefined) this.enter(line);
      this.redraw();
    });

  getFrame(): Frame {
    const { text, choices = [], problem } = this.#question;
    if (this.isClosed) return { body: '', footer: '' };
    const width = Math.max(0, ...choices.map(({ label }) => label.length));
    const lines = choices.map(({ label, note = '' }, index) => {
      const choice = `${index + 1}  ${label.padEnd(width)}`;
      return `${index === this.#picked ? paint.yellow(`› ${choice}`) : `  ${choice}`}  ${paint.dim(note)}`;
    });
    return {
      body: [paint.bold(text), ...lines, ...(problem ? [paint.red(printable(problem))] : [])].join('\n'),
      footer: `${choices.length > 0 ? '↑ ↓ and Enter, or type a number · ' : ''}Ctrl-C leaves`,
    };
  }

  protected enter(line: string): void {
    const answer = this.#answer;
    this.#answer = undefined;
    if (line.trim().toLowerCase() === 'quit') this.close();
    else if (!answer) this.#typedAhead.push(line);
    else answer(line.trim() === '' && this.#question.choices ? String(this.#picked + 1) : line);
  }

  protected override press(key: Arrow): void {
    const count = this.#question.choices?.length;
    if (count && key === 'up') this.#picked = (this.#picked + count - 1) % count;
    if (count && key === 'down') this.#picked = (this.#picked + 1) % count;
  }
}
