import type { CaseApplication } from '../case/application.ts';
import { EntryList } from '../case/entry-list.ts';
import type { ResolvedFilter } from '../case/entry-conditions.ts';
import { openReplica } from '../case/file.ts';
import { Notebook } from '../case/notebook.ts';
import type { Replica } from '../case/replica.ts';
import type { Study } from '../model/application.ts';
import type { Judgement } from '../model/finding.ts';
import type { Message } from '../model/message.ts';
import type { Settings } from '../model/setting.ts';
import { applicationOf } from '../applications.ts';
import type { Plain } from '../model/tagged.ts';
import type { CaseFile, Judged } from './case-file.ts';

/** A case under one set of settings. Correcting a setting makes a new one. */
export class OpenCase {
  readonly file: CaseFile;
  readonly replica: Replica;
  readonly application: CaseApplication;
  readonly aliasKey: string;
  /** As typed, so that a time without an offset follows a later change of zone. */
  readonly given: Settings;
  readonly settings: Settings;
  readonly judgement: Judgement;
  readonly study: Study;
  notices: Message[] = [];
  notebook: Notebook;
  saved = false;
  /** Set where the store is that of a past moment. */
  past: Past | undefined;
  /** This case, at the past moment that was last asked for. */
  earlier: PastCase | undefined;
  #list: { key: string; list: EntryList } | undefined;

  constructor(file: CaseFile, given: Settings, { settings, judgement }: Judged) {
    this.file = file;
    this.replica = openReplica(file.path);
    this.application = applicationOf(this.replica);
    this.aliasKey = this.replica.about('aliasKey');
    this.notebook = new Notebook(this.replica);
    this.given = given;
    this.settings = settings;
    this.judgement = judgement;
    this.study = this.application.study(this.replica, settings);
  }

  close(): void {
    this.earlier?.close();
    this.replica.db.close();
  }

  /** The last list is kept, since scrolling and searching ask for it again and again. */
  list(filter: ResolvedFilter): EntryList {
    const key = JSON.stringify(filter);
    if (this.#list?.key !== key) {
      this.#list = undefined;
      this.#list = { key, list: new EntryList(this.replica, filter) };
    }
    return this.#list.list;
  }
}

export interface PastSummary {
  /** The moment, as it was understood. */
  time: Plain;
  entries: number;
  notice: Message;
}

/** What is added to a case whose store is that of a past moment. */
export interface Past {
  time: number;
  summary: PastSummary;
  /** Entries up to this id are captured ones. */
  captured: number;
  /** The ids of the entries whose value the log does not tell. */
  untold: Set<number>;
}

export type PastCase = OpenCase & { past: Past };
