import type { TableShape } from '../../model/records.ts';
import type { CaseApplication } from '../application.ts';
import { Applicants } from './applicants.ts';
import { CaseBuilder } from './builder.ts';

/** The tables that applications want, for reading without making a case. */
export const shapesOf = (...applications: CaseApplication[]): TableShape[] =>
  new Applicants(applications, new CaseBuilder({ insert: () => undefined, run: () => undefined })).tables;
