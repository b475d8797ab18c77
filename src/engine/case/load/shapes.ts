import type { TableShape } from '../../model/records.ts';
import type { CaseApplication } from '../application.ts';
import { CaseBuilder } from './builder.ts';

/** The tables that an application wants, for reading without making a case. */
export const shapesOf = (application: CaseApplication): TableShape[] =>
  application.collect(new CaseBuilder({ insert: () => undefined, run: () => undefined })).tables;
