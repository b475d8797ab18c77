import type { Basis, Verdict, VerdictOutcome } from '../../model/investigation.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { day, wallIso } from '../../model/wall-time.ts';
import { pageOf } from '../catalog/index.ts';
import { trialsOf } from '../rehearsal/trials.ts';
import { releaseOf } from '../release.ts';
import { scriptFor } from '../simulator/script/from-entries.ts';
import { vocabulary } from '../vocabulary.ts';
import { advice } from './causes/advice.ts';
import { login, type Fate } from './causes/define.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import { replyOf } from './reply.ts';
import { isIncident, type Trail } from './trail.ts';

const outcomeLabel = defineMessages<VerdictOutcome>('outcome', {
  readable: { en: 'Stored and in effect', ja: '保存値が有効' },
  absent: { en: 'Not there', ja: '保存された形跡なし' },
  'not-saved': { en: 'Never saved', ja: '保存されない設定' },
  'other-owner': { en: 'Under another owner', ja: '別のセッションなどに保存' },
  'other-page': { en: 'On another page', ja: '別のページに保存' },
  'other-store': { en: 'In another store', ja: '別の保存先に保存' },
  split: { en: 'Lost in the Redis field split', ja: 'Redis のフィールド名の分割' },
  duplicate: vocabulary.duplicateKey,
  consumed: { en: 'Taken by an earlier request', ja: '先行リクエストで消費済み' },
  removed: { en: 'Removed', ja: '削除済み' },
  overwritten: { en: 'Overwritten', ja: '上書き済み' },
  expired: { en: 'Expired', ja: '期限切れ' },
  'not-session': { en: 'Not the session', ja: 'セッション以外が原因' },
  'need-data': vocabulary.needData,
});

export const labelOfFate = ({ label, outcome }: Fate): Message => label ?? outcomeLabel[outcome]();

const say = defineMessages('verdict', {
  remedy: {
    en: 'For the user: {user} For the administrator: {admin}{release, select, none {} other { Fixed in {release}.}}',
    ja: 'ユーザ：{user} 管理者：{admin}{release, select, none {} other {（{release} で修正済み）}}',
  },
});

/** As many as one step of a script may last. */
const mostNights = 200;

/** Acts the cause out where it is an event; otherwise reads the stored values as the request does. */
function scriptOf({ study, userId }: Inquiry, { fate, story, entries }: Trail): object | null {
  const setup = {
    backend: study.backend,
    pleasanter: study.settings.pleasanter.value,
    retentionMinutes: study.settings['Session.RetentionPeriod'].value,
  };
  const nights = Math.min(Math.ceil(Math.max(study.clock.retention, 0) / day) + 1, mostNights);
  const scene = { userId: userId ?? 1, nights };
  const between = story?.acts?.find(([cause]) => cause === fate.cause)?.[1] ?? fate.between?.(scene);
  if (story && between) {
    const isMoved = (step: object) => fate.cause === placed.otherNode && step === story.look.at(-1);
    const look = story.look.map((step) => (isMoved(step) ? { ...step, node: 'B' } : step));
    return {
      ...setup,
      steps: [...(story.prepare ?? []), login(scene.userId), ...story.write, ...between, ...look],
    };
  }
  // A Get would return a value that is stored but lost to the person, and so seem to deny the verdict.
  if (fate.outcome !== 'readable' && fate.outcome !== 'duplicate') return null;
  const owners = [...new Set(entries.map(({ owner }) => owner))];
  const steps = owners.flatMap(
    (owner) =>
      (
        scriptFor(
          entries.filter((entry) => entry.owner === owner),
          study,
        ) as { steps: object[] }
      ).steps,
  );
  return steps.length > 0 ? { ...setup, steps } : null;
}

/** `basis` is that of the step that decides. */
export function verdictOf(inquiry: Inquiry, trail: Trail, basis: Basis): Verdict {
  const { outcome, summary, user, rules, fixedIn, moment } = trail.fate;
  // Finding no trace of the trouble does not show that there is none.
  const isOpen = outcome === 'need-data' || [placed.absent, placed.neverBegun].includes(trail.fate.cause);
  const admin = trail.fate.admin ?? (isOpen ? advice.confirm() : advice.nothing());
  const release = fixedIn && plain(releaseOf(fixedIn));
  const remedies = { user, admin, release: release ?? plain('none') };
  const script = scriptOf(inquiry, trail);
  const since = outcome === 'need-data' ? null : (trail.site?.since ?? null);
  const id = trail.fate.cause.id;
  // Where nothing explains the complaint, the findings about its symptom are the next place to look.
  const bearing =
    isIncident(trail.fate) && outcome !== 'not-session' ? [] : inquiry.findings.map(({ rule }) => rule.text);
  const cures = (inquiry.hasLog ? trail.fate.cause.cures : undefined) ?? [];
  return {
    outcome,
    cause: id === undefined || !isIncident(trail.fate) ? null : plain(id),
    ...(trail.site && { since: since === null ? null : plain(wallIso(since)) }),
    label: labelOfFate(trail.fate),
    rules: [...new Set([...rules, ...bearing])].map(plain),
    summary,
    remedy: say.remedy(remedies),
    ...(outcome === 'need-data' && !trail.fate.admin && { lacksFiles: false }),
    userRemedy: user,
    adminRemedy: admin,
    ...([advice.nothing().id, advice.asDesigned().id].includes(admin.id) && { adminRests: true }),
    fixedIn: release ?? null,
    trials: trialsOf(inquiry.study, cures, [pageOf(trail.life?.page ?? '').siteId ?? 0]),
    reply: replyOf(inquiry.study, trail.fate, basis, release),
    ...(trail.fate.cause.deletes && { scripted: rules.map(plain), coveredBy: rules.map(plain) }),
    moment: moment === null ? null : inquiry.study.clock.fromDatabase(moment),
    account: trail.write?.holder === 'user' && inquiry.userOwner ? plain(inquiry.userOwner) : null,
    script: script && plain(JSON.stringify(script)),
  };
}
