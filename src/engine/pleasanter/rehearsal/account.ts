import { groupsOf } from '../../model/groups.ts';
import { bytes, defineMessages, type Message } from '../../model/message.ts';
import type { Rehearsal, Shift } from '../../model/rehearsal.ts';
import { plain } from '../../model/tagged.ts';
import { wallText } from '../../model/wall-time.ts';
import { causeName, symptomName } from '../historian/cause-texts.ts';
import { incidentOf } from '../historian/incidents.ts';
import type { Ledger } from '../history/ledger.ts';
import { lossesIn, type Loss } from '../investigation/incidents.ts';
import type { PleasanterStudy } from '../study.ts';
import { beyond, differenceOf, likelyIn } from './difference.ts';
import { assumptionsOf } from './limits.ts';
import type { Played } from './play.ts';
import { peakOf } from './size.ts';

const say = defineMessages('rehearsal.account', {
  overall: {
    en: 'With {change}, the days from {first} to {last} would have had {same, select, true {as many incidents as they had: {after, number}} other {{after, plural, =0 {no incident} one {# incident} other {# incidents}} instead of {today, number}}}.',
    ja: '{change} の場合、{first} 〜 {last} の事象は{same, select, true {実際と同じ {after, number} 件です} other { {today, number} 件から {after, number} 件になります}}。',
  },
  'logged-out': {
    en: 'People would {after, plural, =0 {never have been logged out} one {have been logged out once} other {have been logged out # times}}, instead of {today, plural, =0 {never} one {once} other {# times}}.',
    ja: '強制ログアウトは、{today, number} 回から {after, number} 回になります。',
  },
  'filter-lost': {
    en: '{after, plural, =0 {No filter} one {One filter} other {# filters}} would have been lost, instead of {today, number}.',
    ja: 'フィルタの消失は、{today, number} 回から {after, number} 回になります。',
  },
  other: {
    en: '{what}: {after, plural, =0 {never} one {once} other {# times}}, instead of {today, number}.',
    ja: '「{what}」は、{today, number} 回から {after, number} 回になります。',
  },
  more: { en: '{count} {why} is the main cause of the rise.', ja: '{count}主な原因は「{why}」です。' },
  fewer: { en: '{count} {why} is the main cause removed.', ja: '{count}主に「{why}」による分が減ります。' },
  leftOut: {
    en: 'These totals leave out {count, plural, one {# possible logout} other {# possible logouts}} in the log, where the browser had most likely been closed anyway.',
    ja: 'ブラウザを閉じた後とみられる再ログイン（ログ上で {count, number} 件）は、この集計に含めていません。',
  },
  size: {
    en: 'At its fullest, around {at}, the store would hold {entries, number} entries (today’s held {was, number}). {store, select, redis {Redis would need {size} for them, by MEMORY USAGE} other {Their texts would come to {size}}}.',
    ja: '保存値は {at} 頃に最大の {entries, number} 件になります（現在の構成では {was, number} 件）。{store, select, redis {Redis のメモリ使用量（MEMORY USAGE）は} other {データ量は}}最大 {size} です。',
  },
});

const namedPeople = 30;
const toMinute = (time: number) => plain(wallText(time).slice(0, -3));

/** The largest first. */
function shiftsOf({ names }: PleasanterStudy, losses: Loss[]): Shift[] {
  const piles = groupsOf(losses, ({ symptom, cause }) => `${symptom} ${cause ?? ''}`);
  return [...piles.values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((pile) => {
      const people = [...groupsOf(pile, ({ userId }) => userId)].sort(([, a], [, b]) => b.length - a.length);
      return pile.slice(0, 1).map(({ symptom, cause }) => ({
        symptom: plain(symptom),
        cause: cause === null ? null : plain(cause),
        ...{ what: symptomName(symptom), why: causeName(cause) },
        count: pile.length,
        certain: pile.filter(({ certain }) => certain).length,
        people: people.length,
        users: people.slice(0, namedPeople).map(([userId]) => names.user(userId)),
      }));
    });
}

function totalsOf(today: Loss[], after: Loss[]): Rehearsal['totals'] {
  const [was, is] = [today, after].map((losses) => groupsOf(losses, ({ symptom }) => symptom));
  return [...new Set([...today, ...after].map(({ symptom }) => symptom))]
    .map((id) => ({
      ...{ symptom: plain(id), what: symptomName(id) },
      ...{ today: was?.get(id)?.length ?? 0, after: is?.get(id)?.length ?? 0 },
    }))
    .sort((a, b) => Math.abs(b.after - b.today) - Math.abs(a.after - a.today) || b.today - a.today);
}

/** Puts a played change into words and numbers. */
export function accountOf(real: Ledger, played: Played, change: Message): Rehearsal {
  const { study } = real.plan;
  const { incidents, added, avoided } = differenceOf(lossesIn(real), played);
  const [today, after] = [likelyIn(lossesIn(real), played), likelyIn(played.readings[0] ?? [], played)];
  const [totals, addedBy, avoidedBy] = [
    totalsOf(today, after),
    shiftsOf(study, beyond(after, today, added)),
    shiftsOf(study, beyond(today, after, avoided)),
  ];
  const sentences = totals
    .filter((total) => total.today !== total.after)
    .map((total) => {
      const [id, isMore] = [total.symptom.text, total.after > total.today];
      const counted = (id === 'logged-out' || id === 'filter-lost' ? say[id] : say.other)({ ...total });
      const why = (isMore ? addedBy : avoidedBy).find(({ symptom }) => symptom.text === id)?.why;
      return why ? (isMore ? say.more : say.fewer)({ count: counted, why }) : counted;
    });
  const overall = say.overall({
    ...{ change, first: toMinute(real.first), last: toMinute(real.last) },
    ...{ today: today.length, after: after.length, same: plain(String(today.length === after.length)) },
  });
  const count = lossesIn(real).length - today.length;
  if (count > 0) sentences.push(say.leftOut({ count }));
  const peak = peakOf(played.ledger);
  const listed = (losses: Loss[]) => losses.map((loss) => incidentOf(study, loss));
  return {
    ...{ summary: [overall, ...sentences], totals, addedBy, avoidedBy },
    ...{ incidents: listed(incidents), added: listed(added), avoided: listed(avoided) },
    peakEntries: peak.entries,
    peakBytes: peak.bytes,
    size: say.size({
      ...{ at: toMinute(peak.time), entries: peak.entries, was: peakOf(real).entries },
      ...{ size: bytes(peak.bytes), store: plain(played.ledger.plan.study.backend) },
    }),
    assumptions: assumptionsOf(real, played),
  };
}
