import type { Judgement } from '../model/finding.ts';
import type { Settings } from '../model/setting.ts';

export interface CaseFile {
  name: string;
  path: string;
  /** Whether the file is the engine's own, to be removed when the case is closed. */
  temporary: boolean;
  /** The case that the file is a copy of, in the current format or with other settings files. */
  original?: string;
}

/** Whether the case was made from its inputs just now, and not opened from a saved one. */
export const isImported = ({ temporary, original }: CaseFile): boolean => temporary && original === undefined;

/** With those that SQLite keeps beside it. */
export const filesOfCase = (path: string): string[] => [path, `${path}-wal`, `${path}-shm`];

export interface Judged {
  settings: Settings;
  judgement: Judgement;
}

export interface Reopened extends Judged {
  given: Settings;
}
