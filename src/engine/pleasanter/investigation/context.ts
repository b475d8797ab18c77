import { defineMessages, sentences, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { minute, wallIso } from '../../model/wall-time.ts';
import { pageOf } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import type { Fate } from './causes/define.ts';
import { unknown, unsaid } from './causes/lacking.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import { fateAt, investigate, type Followed } from './investigate.ts';
import { isIncident, withNotes } from './trail.ts';
import { isRounded, roughly } from './typed-time.ts';
import { labelOfFate } from './verdict.ts';

// "All is well" would mislead someone who gave a time or a table that is a little off, or who has set the value again.

const say = defineMessages('context', {
  earlier: {
    en: '{basis, select, observed {The log does show an earlier incident.} other {The log suggests an earlier incident.}} {then}',
    ja: 'ただし、{basis, select, observed {それ以前に次の事象が記録されています} other {それ以前に次の事象が起きた可能性があります}}。{then}',
  },
  later: {
    en: '{basis, select, observed {The log does show a later incident.} other {The log suggests a later incident.}} {then}',
    ja: 'ただし、{basis, select, observed {その後に次の事象が記録されています} other {その後に次の事象が起きた可能性があります}}。{then}',
  },
  earlierLabel: { en: '{now} (earlier: {then})', ja: '{now}（それ以前：{then}）' },
  laterLabel: { en: '{now} (later: {then})', ja: '{now}（その後：{then}）' },
  instead: {
    en: 'The log shows no such request by {person} around {asked}. The nearest incident is this. {then}',
    ja: '{asked} の前後には、{person} の該当する操作の記録がありません。最も近い事象は次のとおりです。{then}',
  },
  atCapture: {
    en: 'The log shows no such request by {person} around {asked}. This is how things stood when the data was captured. {then}',
    ja: '{asked} の前後には、{person} の該当する操作の記録がありません。データの取得時点の状況は次のとおりです。{then}',
  },
  nothingThen: {
    en: 'Nothing of the kind is logged around {asked}.',
    ja: '{asked} の前後には、該当する事象の記録はありません。',
  },
  notYetLabel: { en: 'Not set yet', ja: '設定前' },
  notYet: {
    en: 'The log, which begins at {since}, shows nothing set before {asked}.',
    ja: '{since} からのログには、{asked} より前に設定された記録はありません。',
  },
  asOf: { en: 'As of {asked}: {now}', ja: '{asked} の時点では、{now}' },
  elsewhere: {
    en: 'The data {basis, select, observed {does show} other {suggests}} an incident on another table. {then}',
    ja: 'ただし、別のテーブルでは{basis, select, observed {次の事象を確認しました} other {次の事象が起きた可能性があります}}。{then}',
  },
  setElsewhere: {
    en: 'One was set on another table, though. {then}',
    ja: 'なお、別のテーブルでは設定されています。{then}',
  },
  switched: {
    en: 'An administrator who switches to this user does not see it, since each browser has a session of its own.',
    ja: 'なお、セッションはブラウザごとに別のため、管理者がこのユーザにスイッチした画面には反映されません。',
  },
});

/** The same complaint, put for another time or for the capture. */
const askedAt = (study: PleasanterStudy, { complaint, judgement }: Inquiry, time?: number): Followed =>
  investigate(study, { ...complaint, when: time === undefined ? undefined : wallIso(time) }, judgement);

const told = ({ summary, basis }: Fate) => ({ then: summary, basis: plain(basis) });
const isTrouble = (fate: Fate) => isIncident(fate) && fate.outcome !== 'not-session';

/** For a lock or a switch, being in effect is itself the answer. */
function isAnswer({ outcome, rules, explains, cause }: Fate): boolean {
  if (outcome === 'readable') return rules.length > 0 || explains === true || cause.admin !== undefined;
  return outcome === 'not-session' ? explains === true : outcome !== 'absent' && outcome !== 'need-data';
}

/** The person did nothing at the time that was given, so another must be meant. */
const wasIdle = ({ cause }: Fate) => cause === unsaid.time || cause === unknown.unlogged;
/** The time lies outside the data, so the advice to check it stands. */
const isOutside = ({ cause }: Fate) =>
  cause.needs?.some((need) => ['log', 'laterLog', 'wholeLog', 'allDays'].includes(need)) === true ||
  cause === unknown.afterCapture ||
  cause === unknown.notReplayed;

/** Tells of an incident at another time. That is what the complaint is about, so its remedy is the one to give. */
function alongside(now: Fate, side: 'earlier' | 'later', then: Fate): Fate {
  return {
    ...now,
    ...(!isOutside(now) && {
      // After an earlier incident, what is in effect has been set again.
      user: side === 'earlier' && now.outcome === 'readable' ? now.user : then.user,
      ...(then.admin && { admin: then.admin, fixedIn: then.fixedIn, needs: then.needs }),
    }),
    summary: sentences(
      now.summary,
      say[side]({ ...told(then), then: (now.unreconciled && then.unreconciled) ?? then.summary }),
    ),
    label: say[`${side}Label`]({ now: labelOfFate(now), then: labelOfFate(then) }),
  };
}

function withEarlier(study: PleasanterStudy, { inquiry, trail }: Followed): Fate {
  const isBrowsersView = trail.kinds.includes('view') && trail.write?.holder === 'browser';
  const wasSwitchedTo =
    inquiry.owner === undefined && inquiry.ledger.switchedTo(inquiry.userId ?? 0).length > 0;
  const now = withNotes(trail.fate, isBrowsersView && wasSwitchedTo && say.switched());
  const time = trail.moments?.().findLast((each) => isIncident(fateAt(study, inquiry, each)));
  if (time === undefined) return now;
  const { fate } = askedAt(study, inquiry, time).trail;
  if (!isIncident(fate)) return now;
  // What is in effect may have a remedy of its own.
  const { admin, fixedIn } = now;
  return { ...alongside(now, 'earlier', fate), ...(admin && { admin, fixedIn }) };
}

function onOtherTable(study: PleasanterStudy, { inquiry, trail }: Followed): Message | false {
  if (inquiry.siteId === null || trail.page === undefined || isTrouble(trail.fate)) return false;
  const anywhere = { ...inquiry.complaint, url: undefined, page: undefined, site: undefined };
  const { fate, write, page = trail.page } = investigate(study, anywhere, inquiry.judgement).trail;
  if (pageOf(page).siteId === inquiry.siteId) return false;
  if (isTrouble(fate)) return say.elsewhere(told(fate));
  const isMistaken = trail.fate.cause === placed.absent && write !== undefined && fate.outcome === 'readable';
  return isMistaken && say.setElsewhere(told(fate));
}

/** The trouble nearest to the time that was asked about, before or after it. */
function troubleNear(study: PleasanterStudy, untimed: Followed, when: number) {
  const timed = (time: number, found: Followed) => {
    const { fate } = found.trail;
    // Later trouble counts from when it arose; earlier trouble from when it was met, up to the start of the minute typed.
    const gap = time > when ? Math.min(time, fate.moment ?? time) - when : when - minute - time;
    return isAnswer(fate) ? [{ found, isLater: time > when, gap: Math.max(gap, 0) }] : [];
  };
  const moments = untimed.trail.moments?.() ?? [];
  const isMet = (time: number) => isAnswer(fateAt(study, untimed.inquiry, time));
  const before = moments.findLast((each) => each <= when && isMet(each));
  const after = moments.find((each) => each > when && isMet(each));
  const near = [before, after].flatMap((time) =>
    time === undefined ? [] : timed(time, askedAt(study, untimed.inquiry, time)),
  );
  const last = untimed.trail.fate.moment ?? untimed.inquiry.captured;
  if ((last > when ? after : before) === undefined) near.push(...timed(last, untimed));
  return near.sort((a, b) => a.gap - b.gap)[0];
}

type Judged = Followed & { fate: Fate };

/** For a time at which nothing was found. Undefined if no other time has more to say. */
function aroundTime(study: PleasanterStudy, asked: Followed, when: number): Judged | undefined {
  const { inquiry, trail } = asked;
  const { complaint, terms } = inquiry;
  const untimed = askedAt(study, inquiry);
  const near = troubleNear(study, untimed, when);
  const other = near?.found ?? untimed;
  const then = other.trail.fate;
  if (near && isRounded(complaint.when ?? '') && near.gap <= roughly) return { ...other, fate: then };
  if (wasIdle(trail.fate) && (near ?? trail.fate.cause === unsaid.time) && then.outcome !== 'need-data') {
    const summary = say[near ? 'instead' : 'atCapture']({ ...terms, ...told(then) });
    return { ...other, fate: { ...then, summary } };
  }
  const isEarly = trail.fate.cause === placed.absent && (other.trail.write?.since ?? when) > when;
  const now = isEarly ? { ...trail.fate, label: say.notYetLabel(), summary: say.notYet(terms) } : trail.fate;
  if (!near) {
    const summary = sentences(now.summary, then.summary);
    return isEarly ? { ...asked, fate: { ...alongside(now, 'later', then), summary } } : undefined;
  }
  const isDated =
    isEarly || !near.isLater || isOutside(now) || [placed.reached, unknown.silent].includes(now.cause);
  const dated = isDated ? now.summary : say.asOf({ ...terms, now: now.summary });
  const summary = sentences(
    dated,
    now.outcome === 'readable' && inquiry.hasLog && near.gap > roughly && say.nothingThen(terms),
  );
  return { ...asked, fate: alongside({ ...now, summary }, near.isLater ? 'later' : 'earlier', then) };
}

/** The investigation, and the fate for its verdict, with the times and tables around it looked at too. */
export function inContext(study: PleasanterStudy, asked: Followed): Judged {
  const [{ when }, { fate }] = [asked.inquiry, asked.trail];
  const around = when !== null && !isAnswer(fate) && aroundTime(study, asked, when);
  if (around) return around;
  if (fate.outcome !== 'readable') return { ...asked, fate: withNotes(fate, onOtherTable(study, asked)) };
  return { ...asked, fate: when === null ? withEarlier(study, asked) : fate };
}
