/** What every game's `solve` gives, beside its own fields. */
export interface SolverResult {
  /** A sentence on the position as a whole. */
  summary: string;
  /** True only when the answer is proved: not estimated, sampled or cut short by a limit. */
  exact: boolean;
}
