import { defineMessages, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { minute, wallIso } from '../../model/wall-time.ts';
import { pageOf } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import { unknown, unsaid } from './causes/lacking.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import { fateAt, investigate, type Found } from './investigate.ts';
import { isIncident, type Fate } from './trail.ts';
import { isRounded, roughly } from './typed-time.ts';
import { labelOfFate } from './verdict.ts';

// "All is well" would mislead someone who gave a time or a table that is a little off, or who has set the value again.

const say = defineMessages('context', {
  earlier: {
    en: '{now} {basis, select, observed {The log does show an earlier incident.} other {The log suggests an earlier incident.}} {then}',
    ja: '{now}ただし、{basis, select, observed {それ以前に次の事象が記録されています} other {それ以前に次の事象が起きた可能性があります}}。{then}',
  },
  later: {
    en: '{now} {basis, select, observed {The log does show a later incident.} other {The log suggests a later incident.}} {then}',
    ja: '{now}ただし、{basis, select, observed {その後に次の事象が記録されています} other {その後に次の事象が起きた可能性があります}}。{then}',
  },
  earlierLabel: { en: '{now} (earlier: {then})', ja: '{now}（それ以前：{then}）' },
  laterLabel: { en: '{now} (later: {then})', ja: '{now}（その後：{then}）' },
  instead: {
    en: 'The log shows no such request by {person} around {at}. The nearest incident is this. {then}',
    ja: '{at} の前後には、{person} の該当する操作の記録がありません。最も近い事象は次のとおりです。{then}',
  },
  atCapture: {
    en: 'The log shows no such request by {person} around {at}. This is how things stood when the data was captured. {then}',
    ja: '{at} の前後には、{person} の該当する操作の記録がありません。データの取得時点の状況は次のとおりです。{then}',
  },
  notYetLabel: { en: 'Not set yet', ja: '設定前' },
  notYet: {
    en: 'The log, which begins at {since}, shows nothing set before {at}.',
    ja: '{since} からのログには、{at} より前に設定された記録はありません。',
  },
  andThen: { en: '{now} {then}', ja: '{now}{then}' },
  asOf: { en: 'As of {at}: {now}', ja: '{at} の時点では、{now}' },
  elsewhere: {
    en: '{now} The data {basis, select, observed {does show} other {suggests}} an incident on another table. {then}',
    ja: '{now}ただし、別のテーブルでは{basis, select, observed {次の事象を確認しました} other {次の事象が起きた可能性があります}}。{then}',
  },
  setElsewhere: {
    en: '{now} One was set on another table, though. {then}',
    ja: '{now}なお、別のテーブルでは設定されています。{then}',
  },
  switched: {
    en: '{now} An administrator who switches to this user does not see it, since each browser has a session of its own.',
    ja: '{now}なお、セッションはブラウザごとに別のため、管理者がこのユーザにスイッチした画面には反映されません。',
  },
});

/** The same complaint, put for another time or for the capture. */
const askedAt = (study: PleasanterStudy, { complaint, judgement }: Inquiry, time?: number): Found =>
  investigate(study, { ...complaint, when: time === undefined ? undefined : wallIso(time) }, judgement);

const told = ({ summary, basis }: Fate) => ({ then: summary, basis: plain(basis) });
const isTrouble = (fate: Fate) => isIncident(fate) && fate.outcome !== 'not-session';

/** For a lock or a switch, being in effect is itself the answer. */
function isAnswer({ outcome, rules, explains, cause }: Fate): boolean {
  if (outcome === 'readable') return rules.length > 0 || explains || cause.signs?.hasRemedy === true;
  return outcome === 'not-session' ? explains : outcome !== 'absent' && outcome !== 'need-data';
}

/** The person did nothing at the time that was given, so another must be meant. */
const wasIdle = ({ cause }: Fate) => cause === unsaid.time || cause === unknown.unlogged;
/** The time lies outside the data, so the advice to check it stands. */
const isOutside = ({ cause }: Fate) =>
  [unknown.beforeLog, unknown.afterLog, unknown.afterCapture, unknown.firstLogin].includes(cause);

/** Tells of an incident at another time. That is what the complaint is about, so its remedy is the one to give. */
function alongside(now: Fate, side: 'earlier' | 'later', then: Fate): Fate {
  return {
    ...now,
    ...(!isOutside(now) && {
      // After an earlier incident, what is in effect has been set again.
      user: side === 'earlier' && now.outcome === 'readable' ? now.user : then.user,
      ...(then.admin && { admin: then.admin, fixedIn: then.fixedIn }),
    }),
    summary: say[side]({
      now: now.summary,
      ...told(then),
      then: (now.unreconciled && then.unreconciled) ?? then.summary,
    }),
    label: say[`${side}Label`]({ now: labelOfFate(now), then: labelOfFate(then) }),
  };
}

function withEarlier(study: PleasanterStudy, { inquiry, trail }: Found): Fate {
  const isBrowsersView = trail.kinds.includes('view') && trail.write?.holder === 'browser';
  const now =
    isBrowsersView && inquiry.owner === undefined && inquiry.ledger.switchedTo(inquiry.userId ?? 0).length > 0
      ? { ...trail.fate, summary: say.switched({ now: trail.fate.summary }) }
      : trail.fate;
  const time = trail.moments?.().findLast((each) => isIncident(fateAt(study, inquiry, each)));
  if (time === undefined) return now;
  const { fate } = askedAt(study, inquiry, time).trail;
  if (!isIncident(fate)) return now;
  // What is in effect may have a remedy of its own.
  const { admin, fixedIn } = now;
  return { ...alongside(now, 'earlier', fate), ...(admin && { admin, fixedIn }) };
}

function withOtherTable(study: PleasanterStudy, { inquiry, trail }: Found): Message {
  const now = trail.fate.summary;
  if (inquiry.siteId === null || trail.page === undefined || isTrouble(trail.fate)) return now;
  const anywhere = { ...inquiry.complaint, url: undefined, page: undefined, site: undefined };
  const { fate, write, page = trail.page } = investigate(study, anywhere, inquiry.judgement).trail;
  if (pageOf(page).siteId === inquiry.siteId) return now;
  if (isTrouble(fate)) return say.elsewhere({ now, ...told(fate) });
  const isMistaken = trail.fate.cause === placed.absent && write && fate.outcome === 'readable';
  return isMistaken ? say.setElsewhere({ now, ...told(fate) }) : now;
}

/** The trouble nearest to the time that was asked about, before or after it. */
function troubleNear(study: PleasanterStudy, untimed: Found, when: number) {
  const timed = (time: number, found: Found) => {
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

type Judged = Found & { fate: Fate };

/** For a time at which nothing was found. Undefined if no other time has more to say. */
function aroundTime(study: PleasanterStudy, asked: Found, when: number): Judged | undefined {
  const { inquiry, trail } = asked;
  const { complaint, person } = inquiry;
  const at = inquiry.asked;
  const untimed = askedAt(study, inquiry);
  const near = troubleNear(study, untimed, when);
  const other = near?.found ?? untimed;
  const then = other.trail.fate;
  if (near && isRounded(complaint.when ?? '') && near.gap <= roughly) return { ...other, fate: then };
  if (wasIdle(trail.fate) && (near ?? trail.fate.cause === unsaid.time) && then.outcome !== 'need-data') {
    const summary = say[near ? 'instead' : 'atCapture']({ at, person, ...told(then) });
    return { ...other, fate: { ...then, summary } };
  }
  const isEarly = trail.fate.cause === placed.absent && (other.trail.write?.since ?? when) > when;
  const notYet = () => say.notYet({ at, since: inquiry.stamp(inquiry.ledger.first) });
  const now = isEarly ? { ...trail.fate, label: say.notYetLabel(), summary: notYet() } : trail.fate;
  if (!near) {
    const summary = say.andThen({ now: now.summary, ...told(then) });
    return isEarly ? { ...asked, fate: { ...alongside(now, 'later', then), summary } } : undefined;
  }
  const isDated = isEarly || !near.isLater || isOutside(now) || now.cause === placed.reached;
  const summary = isDated ? now.summary : say.asOf({ at, now: now.summary });
  return { ...asked, fate: alongside({ ...now, summary }, near.isLater ? 'later' : 'earlier', then) };
}

/** The investigation, and the fate for its verdict, with the times and tables around it looked at too. */
export function inContext(study: PleasanterStudy, asked: Found): Judged {
  const [{ when }, { fate }] = [asked.inquiry, asked.trail];
  const around = when !== null && !isAnswer(fate) && aroundTime(study, asked, when);
  if (around) return around;
  if (fate.outcome !== 'readable')
    return { ...asked, fate: { ...fate, summary: withOtherTable(study, asked) } };
  return { ...asked, fate: when === null ? withEarlier(study, asked) : fate };
}
