// The habits of whoever is at this page. They are preferences, and no part of any game.
import type { Analysis, Verdict } from '../../core/advice.ts';
import type { LoadedDefinition } from '../../core/definition.ts';
import type { OptionValues } from '../../core/options.ts';
import { sayVerdict, type Worded, wordingOf } from '../../core/wording.ts';
import { useObserved } from '../app/hooks.ts';
import { prefer, preferences } from '../app/preferences.ts';

/** A flag that is on has no value, and one that is off is left out. */
export function getHabits(): OptionValues {
  const stored = new URLSearchParams(preferences.get().habits);
  return Object.fromEntries([...stored].map(([name, value]) => [name, value || true]));
}

export function setHabits(habits: OptionValues): void {
  const kept = Object.entries(habits).flatMap(([name, value]) =>
    value ? [[name, value === true ? '' : String(value)]] : [],
  );
  prefer('habits', new URLSearchParams(kept).toString());
}

export function useHabits(): OptionValues {
  useObserved(preferences);
  return getHabits();
}

/** One of a game's sentences, in the terms of its picture and its reader. */
export const reword = (game: Worded, sentence: string, habits = getHabits()): string =>
  wordingOf(game, habits, 'page').say(sentence);

export interface Rewording {
  say(sentence: string): string;
  sayVerdict<Said extends Verdict>(verdict: Said): Said;
  sayAnalysis(analysis: Analysis): Analysis;
}

/** The definition, speaking to this reader. Habits are read at each call, since they can change in mid-game. */
export function withHabits(definition: LoadedDefinition): LoadedDefinition & Rewording {
  const say = (sentence: string) => reword(definition, sentence);
  return {
    ...definition,
    say,
    nameMove: (...move) => say(definition.nameMove(...move)),
    narrate: (...change) => say(definition.narrate(...change)),
    sayVerdict: (verdict) => sayVerdict(verdict, say),
    sayAnalysis: (analysis) => ({
      ...analysis,
      summary: say(analysis.summary),
      moves: analysis.moves.map((advice) => ({ ...advice, reason: say(advice.reason) })),
    }),
  };
}
