import { catalog } from '../../catalog/catalog.ts';
import type { Mode } from '../../core/definition.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { type OptionField, parseField, resolveOptions } from '../../core/options.ts';
import type { Arrow } from '../../core/picture.ts';
import { listWords, printable, quote } from '../../core/text.ts';
import { loadDefinition } from '../../runner/load.ts';
import { BOT_LEVELS, playersFor, USUAL_BOT } from '../../session/players.ts';
import { paint } from '../io/output.ts';
import type { Choices } from '../play/set-up.ts';
import { Console, type Frame } from './console.ts';

interface Question {
  text: string;
  /** Answers to pick from, by number, by name or with the arrows. */
  choices?: { label: string; note?: string }[];
  /** The choice that is picked at first. */
  usual?: number;
  /** What was wrong with the last answer. */
  problem?: string;
}

type Ask = (question: Question) => Promise<string>;

const squeeze = (text: string) => text.toLowerCase().replace(/[\s-]/g, '');

async function insist<Value>(ask: Ask, question: Question, read: (answer: string) => Value): Promise<Value> {
  for (let problem: string | undefined; ; ) {
    const answer = (await ask({ ...question, problem })).trim();
    try {
      return read(answer);
    } catch (error) {
      problem = messageOf(error);
    }
  }
}

function choose<Item extends { label: string }>(ask: Ask, text: string, choices: Item[], usual = 0) {
  return insist(ask, { text, choices, usual }, (answer) => {
    const named = choices.filter(({ label }) => squeeze(label).startsWith(squeeze(answer)));
    const choice = choices[Number(answer) - 1] ?? (named.length === 1 ? named[0] : undefined);
    if (choice) return choice;
    throw new InputError(`${quote(answer)} is not one of these. Type a number from 1 to ${choices.length}.`);
  });
}

function wordField(field: OptionField): string {
  const range = field.kind === 'integer' ? `, ${field.min} to ${field.max}` : '';
  const choices = field.kind === 'choice' ? `: ${listWords(field.choices, 'or')}` : '';
  const usual = field.kind === 'flag' ? (field.default ? 'yes' : 'no') : field.default;
  return `${field.label}${range}${choices}? ${usual === undefined ? 'Enter leaves it to the game.' : `Enter gives ${usual}.`}`;
}

async function askOptions(ask: Ask, game: Game, names: string[]): Promise<Record<string, unknown>> {
  const options: Record<string, unknown> = {};
  for (const name of names) {
    const field = game.options?.fields[name];
    if (!field) continue;
    options[name] = await insist(ask, { text: wordField(field) }, (answer) => {
      const value = answer === '' ? undefined : parseField(name, field, answer);
      resolveOptions(game, { ...options, [name]: value });
      return value;
    });
  }
  return options;
}

async function askPlayers(ask: Ask, modes: Mode[]): Promise<string[]> {
  const mode = await choose(ask, 'Who plays?', modes);
  if (!mode.seats.includes('bot')) return mode.seats;
  const levels = BOT_LEVELS.map((label) => ({ label }));
  const level = await choose(
    ask,
    'How well should the computer play?',
    levels,
    BOT_LEVELS.indexOf(USUAL_BOT),
  );
  return playersFor(mode, level.label);
}

/** Asks for the game, its size and, unless they are given, its players. */
export async function askChoices(ask: Ask, players?: string[]): Promise<Choices> {
  const games = catalog.map(({ id, name, blurb }) => ({ id, label: name, note: blurb }));
  const { id } = await choose(ask, 'Which game?', games);
  const { game, optionGroups, modes } = await loadDefinition(id);
  const options = await askOptions(ask, game, optionGroups.main);
  return { source: id, options, players: players ?? (await askPlayers(ask, modes)) };
}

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
