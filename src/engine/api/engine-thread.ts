import { warmUp } from './spare-thread.ts';

// The first job's thread loads the engine while this one does.
warmUp();
void import('./answering.ts');
