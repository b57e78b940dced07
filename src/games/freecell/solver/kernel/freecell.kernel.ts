import { Nodes, SearchState } from './nodes';

export { advanceBeam, beginBeam } from './beam';
export { beginSearch, chooseFrontier, search } from './best-first';
export { WEIGHTS } from './evaluation';
export { writeLine } from './line';
export { clearBoard, dealBoard, putHome, putInCell, putInColumn } from './start';

export function setMemory(bytes: usize): void {
  Nodes.setMemory(bytes);
}

export function countSteps(): i32 {
  return SearchState.steps;
}

export function countPositions(): i32 {
  return Nodes.count;
}
