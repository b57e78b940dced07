/** Each looks one guess ahead, over every guess and every code that fits. */
export const ONE_STEP_STRATEGIES = ['knuth', 'parts', 'expected', 'entropy'] as const;
export const EXACT_STRATEGIES = [...ONE_STEP_STRATEGIES, 'optimal'] as const;
export const STRATEGIES = ['best', ...EXACT_STRATEGIES] as const;

export type ExactStrategy = (typeof EXACT_STRATEGIES)[number];
export type Strategy = (typeof STRATEGIES)[number];
