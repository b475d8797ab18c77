import type { IncidentFilter, IncidentGroup, IncidentSummary } from '../../model/history.ts';
import { defineMessages, type Params } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import type { Ledger } from '../history/ledger.ts';
import { trialsOf } from '../rehearsal/trials.ts';
import type { SymptomId } from '../symptoms.ts';
import { causeName, thingsLost } from './cause-texts.ts';
import { grouped, type Filed, type Group } from './grouping.ts';
import { preventionsOf } from './preventions.ts';

const say = defineMessages('incidents', {
  cost: {
    en: '{cause} {certain, plural, =0 {may have cost} other {cost}} {people, plural, one {# person} other {# people}} their {things}.',
    ja: '{cause}により、{people, number} 人の{things}が失われ{certain, plural, =0 {た可能性があります} other {ました}}。',
  },
  anyway: {
    en: '{cause} and another cause, each enough alone, {certain, plural, =0 {may have cost} other {cost}} {people, plural, one {# person} other {# people}} their {things}.',
    ja: '{cause}とほかの原因が重なり、{people, number} 人の{things}が失われ{certain, plural, =0 {た可能性があります} other {ました}}。',
  },
  failed: {
    en: '{cause} gave {people, plural, one {# person} other {# people}} an error.',
    ja: '{cause}により、{people, number} 人の操作がエラーになりました。',
  },
  blocked: {
    en: '{cause} blocked the bulk jobs of {people, plural, one {# person} other {# people}}.',
    ja: '{cause}により、{people, number} 人の一括処理が実行できませんでした。',
  },
  extent: {
    en: '{count, plural, one {# incident, at {first}} other {# incidents, from {first} to {last}}}{possible, plural, =0 {} other { (# only possible)}}',
    ja: '{count, plural, =1 {1 件、{first}} other {# 件、{first} 〜 {last}}}{possible, plural, =0 {} other {（うち # 件は可能性あり）}}',
  },
  all: {
    en: 'From {first} to {last} the log shows {count, plural, =0 {no loss} one {# incident} other {# incidents}}{count, plural, =0 {} other {, of which a change of set-up would have prevented {preventable, plural, =0 {none} other {#}}}}.',
    ja: '{first} 〜 {last} のログに、{count, plural, =0 {値の消失などの事象は見つかりません} other {# 件の事象があります。{preventable, plural, =0 {設定や構成の変更で防げたものはありません} other {うち # 件は、設定や構成の変更で防げたものです}}}}。',
  },
  outside: { en: 'The log has no request in that span.', ja: 'この期間のリクエストは、ログにありません。' },
});

const kinds: IncidentGroup['kind'][] = ['preventable', 'other', 'expected'];

const toMinute = (time: number) => plain(wallText(time).slice(0, -3));

function sentenceFor({ kind, losses: [first] }: Group) {
  if (first?.symptom === 'site-error') return say.failed;
  if (first?.symptom === 'task-blocked') return say.blocked;
  // Its own cure would not have been enough, since another cause held too.
  return kind === 'expected' && first?.loss.reasons[0]?.cause.cures ? say.anyway : say.cost;
}

function worded({ plan }: Ledger, group: Group): IncidentGroup {
  const { id, kind, cause, losses, occasions, by } = group;
  const [users, symptoms] = [new Set<number>(), new Set<SymptomId>()];
  let certain = 0;
  for (const loss of losses) {
    users.add(loss.userId);
    symptoms.add(loss.symptom);
    if (loss.certain) certain++;
  }
  const cures = new Set([...new Set(losses.map((loss) => loss.cures))].flat());
  const [only = 0] = occasions;
  const named: Params = by === 'site' ? { site: plan.study.names.site(only) } : { at: toMinute(only) };
  const [people, count] = [users.size, losses.length];
  return {
    ...{ id: plain(id), kind, cause: cause === null ? null : plain(cause) },
    title: sentenceFor(group)({
      cause: causeName(cause, { count: occasions.length, ...named }),
      things: thingsLost([...symptoms].sort()),
      people,
      certain,
    }),
    extent: say.extent({
      count,
      possible: count - certain,
      first: toMinute(losses[0]?.time ?? 0),
      last: toMinute(losses.at(-1)?.time ?? 0),
    }),
    ...{ people, incidents: count, certain },
    preventions: preventionsOf(plan, losses),
    trials: trialsOf(plan.study, cures, by === 'site' ? occasions : []),
  };
}

export function summaryOf(ledger: Ledger, filed: Filed[], filter: IncidentFilter): IncidentSummary {
  const groups = grouped(filed)
    .map((group) => worded(ledger, group))
    .sort(
      (a, b) =>
        kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || b.people - a.people || b.incidents - a.incidents,
    );
  const first = Math.max(ledger.first, filter.from ?? -Infinity);
  const last = Math.min(ledger.last, filter.until ?? Infinity);
  const preventable = groups.reduce(
    (sum, each) => sum + (each.kind === 'preventable' ? each.incidents : 0),
    0,
  );
  const summary =
    first > last
      ? say.outside()
      : say.all({ first: toMinute(first), last: toMinute(last), count: filed.length, preventable });
  return { summary, incidents: filed.length, groups };
}
