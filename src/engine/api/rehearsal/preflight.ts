import type { Change, MoveTarget } from '../../model/change.ts';
import { severities } from '../../model/finding.ts';
import { defineMessages, sentences } from '../../model/message.ts';
import type { MoveFinding, Preflight } from '../../model/preflight.ts';
import type { Outlook, Recommendation } from '../../model/rehearsal.ts';
import { plain } from '../../model/tagged.ts';
import { offered } from '../../applications.ts';
import type { CallContext } from '../feature.ts';
import type { OpenCase } from '../open-case.ts';
import { cancelled } from '../problems.ts';
import type { FindingResult } from '../results.ts';
import { withEntryNames } from '../views/entries.ts';
import { resolveOne } from '../views/filter.ts';
import { requestsAlone } from '../views/stores.ts';
import { paced } from './paced.ts';

/** A table may be named by its id, title or alias. */
export type TypedChange = Change<string, string | number>;

export interface PreflightResult extends Omit<Outlook, 'findings'>, Omit<Preflight, 'findings'> {
  /** Where the stored entries were tried; null if they were not. */
  to: MoveTarget | null;
  findings: (FindingResult & { users: number })[];
}

const say = defineMessages('preflight-call', {
  stored: { en: 'The stored entries', ja: '保存値' },
  store: { en: 'the Sessions table, or Redis’s dump.rdb', ja: 'Sessions テーブル、または Redis の dump.rdb' },
});

const nothingTried: Preflight = { findings: [], notChecked: [], tried: 0, affected: 0, users: 0 };

export const rehearserOf = ({ application }: OpenCase) => offered(application, 'rehearser');

function vetted(open: OpenCase, typed: TypedChange): Change {
  const saveTypes = typed.saveTypes?.map(({ site, type }) => ({
    site: resolveOne(open.study, 'site', site),
    type,
  }));
  return rehearserOf(open).vet(open.study, { ...typed, saveTypes });
}

const answersKept = 8;

/** Keeps the last few answers. Correcting a setting makes a new open case, and so forgets them. */
function keeping<Answer>(work: (around: CallContext, open: OpenCase, change: Change) => Promise<Answer>) {
  const kept = new WeakMap<OpenCase, Map<string, Promise<Answer>>>();
  return (context: CallContext, typed: TypedChange): Promise<Answer> => {
    const open = context.holder.case;
    const change = vetted(open, typed);
    const [key, answers] = [JSON.stringify(change), kept.get(open) ?? new Map<string, Promise<Answer>>()];
    const answer = answers.get(key) ?? work(context, open, change);
    kept.set(open, new Map([...answers.set(key, answer)].slice(-answersKept)));
    answer.catch(() => kept.get(open)?.delete(key));
    return answer;
  };
}

function tryStored({ jobs }: CallContext, { file, settings, replica }: OpenCase, change: Change) {
  const { to } = change;
  if (to === undefined) return undefined;
  if (requestsAlone(replica) === null)
    return jobs.run('tryMove', { path: file.path, settings, change: { ...change, to } });
  return {
    ...nothingTried,
    notChecked: [{ rule: plain('preflight'), name: say.stored(), needs: say.store() }],
  };
}

/** One finding for each fault, whether the stored entries show it, or the log and the settings, or both. */
function together(stored: MoveFinding[], inUse: MoveFinding[]): MoveFinding[] {
  const twinIn = (others: MoveFinding[], { rule }: MoveFinding) =>
    others.find((other) => other.rule.text === rule.text);
  return [
    ...stored.map((finding) => {
      const twin = twinIn(inUse, finding);
      return twin ? { ...finding, title: sentences(finding.title, twin.title) } : finding;
    }),
    ...inUse.filter((finding) => !twinIn(stored, finding)),
  ].sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity));
}

export const preflight = keeping(async (context, open, change): Promise<PreflightResult> => {
  const [stored = nothingTried, outlook] = await Promise.all([
    tryStored(context, open, change),
    paced(context, open, () => rehearserOf(open).rehearsing(open.study, change)),
  ]);
  if (open !== context.holder.current) throw cancelled();
  return {
    ...stored,
    ...outlook,
    to: requestsAlone(open.replica) === null ? (change.to ?? null) : null,
    findings: withEntryNames(open, together(stored.findings, outlook.findings)),
    notChecked: [...stored.notChecked, ...outlook.notChecked],
  };
});

export const recommend = keeping((context, open, change): Promise<Recommendation | null> =>
  paced(context, open, () => rehearserOf(open).recommending(open.study, change)),
);
