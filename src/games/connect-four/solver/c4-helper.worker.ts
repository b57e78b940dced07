import { serveThread } from '../../../platform/thread.ts';
import { helperApi } from './threads.ts';

serveThread(helperApi);
