import type { Application, Study } from '../model/application.ts';
import type { CaseBuilder } from './load/builder.ts';
import type { Replica } from './replica.ts';

export type CaseApplication<Own extends Study = Study> = Application<Replica, CaseBuilder, Own>;
