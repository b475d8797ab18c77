import type { Entry } from '../../model/entry.ts';
import type { Cure } from '../../model/remedy.ts';
import type { PleasanterStudy } from '../study.ts';

export interface PleasanterCure extends Cure<PleasanterStudy> {
  /** Where an entry is deleted because the case lacks a user or site: that row, which the server may yet have. */
  missingRow?(
    study: PleasanterStudy,
    entry: Entry,
  ): { table: string; column: string; id: number } | undefined;
}
