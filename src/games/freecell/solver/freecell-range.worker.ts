import { serveThread } from '../../../platform/thread.ts';
import { solveStretch } from './solve.ts';

serveThread({ solveStretch });
