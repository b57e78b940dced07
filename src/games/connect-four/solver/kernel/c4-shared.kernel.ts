// The same solver, for a memory that threads share. A module takes one kind of memory or the other.
export * from './c4-solver.kernel';
