import { WEIGHTS } from './evaluation';
import { Nodes, Outcome } from './nodes';

export { advanceBeam, beginBeam } from './beam';
export { beginSearch, chooseFrontier, search } from './best-first';
export { writeLine } from './line';
export { clearBoard, dealBoard, putHome, putInCell, putInColumn } from './start';

export function weightsAddress(): usize {
  return WEIGHTS;
}

export function setMemory(bytes: usize): void {
  Nodes.setMemory(bytes);
}

export function countSteps(): i32 {
  return Outcome.steps;
}

export function countPositions(): i32 {
  return Nodes.count;
}
