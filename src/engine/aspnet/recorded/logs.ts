import { harsOf, logsOf } from '../../case/recordings/index.ts';
import type { Replica } from '../../case/replica.ts';
import type { Evidence } from '../../model/finding.ts';
import { groupsOf } from '../../model/groups.ts';
import { defineMessages } from '../../model/message.ts';
import type { AppLog, LogEvent, LogEventKind } from '../../model/recording.ts';
import { day, minute } from '../../model/wall-time.ts';

const say = defineMessages<LogEventKind | 'line'>('aspnet.log', {
  line: {
    en: '{logs, plural, one {The log} other {Log {log}}}, line {line}: {text}',
    ja: '{logs, plural, =1 {ログ} other {ログ {log} }}の {line} 行目：{text}',
  },
  'process-started': { en: 'The application started.', ja: 'アプリケーションが起動しました。' },
  'session-started': { en: 'The session was first saved.', ja: 'セッションが初めて保存されました。' },
  'session-used': { en: 'The session was found.', ja: 'セッションが見つかりました。' },
  'session-missed': {
    en: 'The cookie was good, but the cache had no session for it (“Accessing expired session”).',
    ja: 'Cookie は有効ですが、キャッシュにセッションがありません（Accessing expired session）。',
  },
  'key-missing': {
    en: 'The session cookie could not be read: its key is not in the key ring.',
    ja: 'セッションの Cookie を読めません。対応するキーがキーリングにありません。',
  },
  'payload-invalid': {
    en: 'The session cookie could not be read though its key is known, as under another application name or content root.',
    ja: 'キーはありますが、セッションの Cookie を読めません。アプリケーション名やコンテンツルートが異なる場合に起こります。',
  },
  'cookie-unreadable': {
    en: 'The session cookie could not be read.',
    ja: 'セッションの Cookie を読めません。',
  },
  'keys-fleeting': {
    en: 'The Data Protection keys may not outlive the process or its container.',
    ja: 'Data Protection のキーが、プロセスやコンテナの終了とともに失われるおそれがあります。',
  },
  'session-cookie-suppressed': {
    en: 'The cookie policy held the session cookie back for lack of consent.',
    ja: '同意がないため、Cookie ポリシーがセッションの Cookie の発行を止めました。',
  },
  'cookie-suppressed': {
    en: 'The cookie policy held a cookie back for lack of consent.',
    ja: '同意がないため、Cookie ポリシーが Cookie の発行を止めました。',
  },
  'not-configured': {
    en: 'A request failed with “Session has not been configured”.',
    ja: 'リクエストが「Session has not been configured」で失敗しました。',
  },
  'store-failed': {
    en: 'Reading or saving the session failed or timed out.',
    ja: 'セッションの読み込みまたは保存が失敗、またはタイムアウトしました。',
  },
});

/** An event, with its log's place among the case's logs and the number of starts that its node had seen. */
export type Logged = LogEvent & { log: number; run: number };

/** A good cookie that found no session, and where that session was last seen. */
export interface Miss {
  event: Logged;
  before: Logged | undefined;
  where: 'same-process' | 'restarted' | 'other-node' | 'unknown';
  /** Whether the session was found again afterwards, without being started anew. */
  hasReturned: boolean;
}

const clockSkew = 5 * minute;

const isOfNode = (a: Logged, b: Logged) => a.log === b.log && a.node === b.node;

/** What a case's application logs show. */
export class LogView {
  readonly logs: AppLog[];
  readonly events: Logged[];
  /** Whether they can be of the trouble, and the framework speaks in them: then a warning would be there. */
  readonly showsWarnings: boolean;
  /** Whether the session's own messages are on, so that a miss would be there. */
  readonly showsMisses: boolean;
  /** Whether they are of several processes that ran side by side. */
  readonly hasNodes: boolean;
  /** The first of each session. */
  readonly misses: Miss[];

  constructor(replica: Replica) {
    const logs = logsOf(replica);
    this.logs = logs;
    this.events = logs.flatMap(({ events }, log) => {
      const runs = new Map<number, number>();
      return events.map((event) => {
        if (event.kind === 'process-started') runs.set(event.node, (runs.get(event.node) ?? 0) + 1);
        return { ...event, log, run: runs.get(event.node) ?? 0 };
      });
    });
    const times = harsOf(replica).flatMap(({ visits }) => visits.slice(-1).map(({ time }) => time));
    const isTimely = ({ span, isZoned }: AppLog) =>
      !span || !isZoned || times.every((time) => span[0] <= time + clockSkew && time <= span[1] + day);
    this.showsWarnings =
      this.events.length > 0 && logs.some(isTimely) && logs.every(({ isWhole }) => isWhole);
    this.showsMisses = this.showsWarnings && this.of('session-started', 'session-missed').length > 0;
    this.hasNodes =
      this.events.some(({ node }) => node !== this.events[0]?.node) ||
      logs.some((_, a) => logs.slice(0, a).some((__, b) => this.#areNodes(a, b)));
    this.misses = this.#misses();
  }

  of(...kinds: LogEventKind[]): Logged[] {
    return this.events.filter(({ kind }) => kinds.includes(kind));
  }

  evidence({ log, line, kind }: Logged): Evidence {
    return {
      summary: say.line({ logs: this.logs.length, log: log + 1, line, text: say[kind]() }),
      entries: [],
    };
  }

  /** Two files may as well be one node's, rolled over. Without times, only their addresses tell. */
  #areNodes(a: number, b: number): boolean {
    const [first, second] = [this.logs[a]?.span, this.logs[b]?.span];
    if (first && second && first[0] < second[1] && second[0] < first[1]) return true;
    const [one, other] = [a, b].map(
      (log) =>
        this.logs[log]?.events.find(({ kind, subject }) => kind === 'process-started' && subject)?.subject,
    );
    return one !== undefined && other !== undefined && one !== other;
  }

  #misses(): Miss[] {
    const sessions = groupsOf(
      this.of('session-started', 'session-used', 'session-missed'),
      (each) => each.subject,
    );
    return [...sessions.values()].flatMap((events): Miss[] => {
      const isTimed = events.every(({ time }) => time !== null);
      if (isTimed) events.sort((a, b) => (a.time ?? 0) - (b.time ?? 0));
      const at = events.findIndex(({ kind }) => kind === 'session-missed');
      const event = events[at];
      if (!event) return [];
      const isOrdered = (other: Logged) => isTimed || other.log === event.log;
      const before =
        events.slice(0, at).findLast(isOrdered) ??
        events.find((other) => !isOrdered(other) && other.kind !== 'session-missed');
      const next = events.slice(at).find((other) => other.kind !== 'session-missed' && isOrdered(other));
      return [
        { event, before, where: this.#where(before, event), hasReturned: next?.kind === 'session-used' },
      ];
    });
  }

  #where(before: Logged | undefined, miss: Logged): Miss['where'] {
    if (!before) return 'unknown';
    if (isOfNode(before, miss)) return before.run === miss.run ? 'same-process' : 'restarted';
    return before.log === miss.log || this.#areNodes(before.log, miss.log) ? 'other-node' : 'unknown';
  }
}
