export { JOB, setThread, TABLE, WEIGHTS } from './memory';
export { nodes, probe, setJob, stopped, touched } from './search';
export { setTable } from './table';
