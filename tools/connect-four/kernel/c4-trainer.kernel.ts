export * from '../../../src/games/connect-four/solver/kernel/c4-solver.kernel';
export { HIDDEN } from '../../../src/games/connect-four/solver/kernel/network';
export { ENTRY_BYTES } from '../../../src/games/connect-four/solver/kernel/table';
export { FLOATS, FLOATS_END, learn, WEIGHT_COUNT } from './learn';
export { workOf, writeLesson } from './lesson';
