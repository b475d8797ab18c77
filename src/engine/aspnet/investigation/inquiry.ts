import type { Replica } from '../../case/replica.ts';
import type { Store } from '../../model/entry.ts';
import type { Finding, Judgement } from '../../model/finding.ts';
import type { Complaint } from '../../model/investigation.ts';
import type { Message } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import type { BrowserView } from '../recorded/browser.ts';
import { recordedIn } from '../recorded/index.ts';
import type { LogView } from '../recorded/logs.ts';
import { ownedBy, sessions, stateSql, type Session } from '../sessions.ts';
import type { CoreSite } from '../site/core/facts.ts';
import type { Config, Endpoint } from '../site/facts.ts';
import { isRead, siteOf } from '../site/site.ts';
import type { AspNetStudy } from '../study.ts';
import { sessionNamed } from './session-named.ts';

const noLog = defineRefusal('no-request-log', {
  cause: {
    en: 'ASP.NET’s store records no users, pages or history, so “{name}” cannot narrow the question.',
    ja: 'ASP.NET の保存先にはユーザ、ページ、履歴の記録がないため、「{name}」では絞り込めません。',
  },
  wayOut: {
    en: 'Give a symptom, and a session with --owner.',
    ja: '症状を指定し、セッションは --owner で指定してください。',
  },
});

/** What a symptom is about: the whole store, a session that should be stored, or an id that may well be gone. */
export type Scope = 'store' | 'stored' | 'id';

/** What one complaint may draw on. */
export class Inquiry {
  readonly study: AspNetStudy;
  /** The id of the session complained about. Without one, every session counts. */
  readonly owner: string | undefined;
  /** Whether the session that was named should be stored and is not, so that nothing is known of it. */
  readonly lacksSession: boolean;
  readonly states: ReturnType<typeof stateSql>;
  /** Those whose `<sessionState>` could be read. */
  readonly configs: Config[];
  readonly hasWholeConfig: boolean;
  readonly endpoints: Endpoint[];
  readonly core: CoreSite | undefined;
  readonly browser: BrowserView;
  readonly log: LogView;
  /** False if the site is known to run on more nodes than its logs come from. */
  readonly hasEveryLog: boolean;
  readonly hasStore: boolean;
  readonly isStorePartial: boolean;
  /** Whether the site keeps its sessions, if any, in a process's memory, of which no export can be asked for. */
  readonly isInMemory: boolean;
  /** Whether the system concerned is ASP.NET Core, the Framework, or may be either. */
  readonly system: 'core' | 'framework' | 'both';
  /** Set if web.config and the store are not of one site, so that only one of them counts. */
  readonly mismatch: { why: Message; judgedBy: 'store' | 'config' } | undefined;
  readonly #judgement: Judgement;
  readonly #symptom: string | undefined;

  constructor(study: AspNetStudy, complaint: Complaint, judgement: Judgement, scope: Scope) {
    const { replica } = study;
    const unusable = (['key', 'user', 'site', 'url', 'page', 'when'] as const).find(
      (name) => complaint[name] !== undefined,
    );
    if (unusable) throw noLog({ name: plain(unusable) });
    this.study = study;
    const typed = scope === 'store' ? undefined : complaint.owner?.trim();
    this.owner = typed === undefined ? undefined : sessionNamed(typed, replica);
    const why = study.mismatch;
    this.mismatch = why && { why, judgedBy: scope === 'store' || this.#isStored() ? 'store' : 'config' };
    const { configs, endpoints } =
      this.mismatch?.judgedBy === 'store' ? { configs: [], endpoints: [] } : siteOf(replica);
    const coverage = [this.coverage('rdb'), this.coverage('redis')];
    this.states = stateSql(study);
    this.configs = configs.filter(isRead);
    this.hasWholeConfig = configs.length > 0 && configs.length === this.configs.length;
    this.endpoints = endpoints;
    this.core = siteOf(replica).core;
    ({ browser: this.browser, log: this.log } = recordedIn(replica));
    this.hasEveryLog = !this.core?.unpinnedNodes || this.log.hasNodes || this.log.logs.length > 1;
    this.hasStore = coverage.some((each) => each !== 'none');
    this.isStorePartial = coverage.includes('partial');
    this.isInMemory =
      !this.hasStore &&
      (this.core?.cache.value === 'memory' ||
        (this.hasWholeConfig &&
          this.configs.every(({ mode }) => !['SQLServer', 'Custom'].includes(mode.value))));
    this.#judgement = judgement;
    this.#symptom = complaint.symptom;
    this.system = this.#system();
    this.lacksSession = scope === 'stored' && this.owner !== undefined && !this.#isStored();
  }

  coverage(store: Store): ReturnType<Replica['coverage']> {
    return this.mismatch?.judgedBy === 'config' ? 'none' : this.study.replica.coverage(store);
  }

  #concerned(owner: string | undefined): [sql: string, ...params: string[]] {
    return this.mismatch?.judgedBy === 'config' ? ['0'] : ownedBy(owner);
  }

  /** `total` is SQL on the sessions concerned that meet `condition`. */
  count(condition: string, total = 'count(*)'): number {
    const [named, ...params] = this.#concerned(this.owner);
    return (
      this.study.replica.number(
        `SELECT ${total} FROM asp_sessions s WHERE ${named} AND ${condition}`,
        ...params,
      ) ?? 0
    );
  }

  /** The largest few. */
  sessions(condition: string): Session[] {
    const [named, ...params] = this.#concerned(this.owner);
    const ids = `SELECT id FROM asp_sessions s WHERE ${named} AND ${condition} ORDER BY size DESC, id LIMIT 3`;
    return sessions(this.study.replica, `WHERE s.id IN (${ids}) ORDER BY size DESC, id`, ...params);
  }

  /** Whether any session concerned meets `condition`. An id that the store lacks may have been like any of the others. */
  mayMeet(condition: string): boolean {
    if (this.#isStored()) return this.count(condition, '1') > 0;
    const [any] = this.#concerned(undefined);
    return this.study.replica.number(`SELECT 1 FROM asp_sessions s WHERE ${any} AND ${condition}`) !== null;
  }

  #isStored(): boolean {
    return this.owner !== undefined && this.count('1', '1') > 0;
  }

  #system(): Inquiry['system'] {
    const isFramework = this.mayMeet(`layout <> 'core'`) || (this.configs.length > 0 && !this.#isStored());
    if (this.mayMeet(`layout = 'core'`)) return isFramework ? 'both' : 'core';
    if (isFramework) return 'framework';
    if (this.core ?? this.log.events.length > 0) return 'core';
    const stacks = new Set(this.browser.hars.flatMap((har) => har.stacks));
    const [stack] = stacks;
    if (stack && stacks.size === 1) return stack;
    return this.hasStore || siteOf(this.study.replica).files.length > 0 ? 'framework' : 'both';
  }

  /** A rule is named by its number in the checklist, or by its id if it has none. */
  findings(rules: (number | string)[]): Finding[] {
    const counts = ({ evidence }: Finding) =>
      !this.mismatch || evidence.some(({ file }) => file) === (this.mismatch.judgedBy === 'config');
    return this.#judgement.findings.filter(
      (finding) => rules.includes(finding.checklist ?? finding.rule.text) && counts(finding),
    );
  }

  /** Errors, and the warnings that name the symptom. */
  get troubles(): Finding[] {
    return this.#judgement.findings.filter(
      (each) => each.severity === 'error' || (each.severity === 'warning' && this.bearsOn(each)),
    );
  }

  bearsOn({ symptoms }: Finding): boolean {
    return symptoms.some(({ id }) => id.text === this.#symptom);
  }

  isUnchecked(checklist: number): boolean {
    return this.#judgement.notChecked.some((rule) => rule.checklist === checklist);
  }
}
