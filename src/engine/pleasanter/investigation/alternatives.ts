import type { Judgement } from '../../model/finding.ts';
import type { Alternatives, Complaint } from '../../model/investigation.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { personal, plain } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import { standIn } from '../catalog/index.ts';
import type { Browser } from '../history/visit.ts';
import type { PleasanterStudy } from '../study.ts';
import { Inquiry, roughly } from './inquiry.ts';
import { follow, investigate } from './investigate.ts';
import type { Fate, Trail } from './trail.ts';
import { outcomeLabel } from './verdict.ts';

// What else a complaint may be about: another time, or another browser.

const say = defineMessages('alternative', {
  browser: { en: '{owner}, last used at {last} from {address}', ja: '{owner}（最終利用 {last}、{address}）' },
  storedBrowser: { en: '{owner}, last used at {last}', ja: '{owner}（最終利用 {last}）' },
  switchedBrowser: {
    en: '{owner}, in which an administrator switched to them, last used at {last}',
    ja: '{owner}（管理者がスイッチして利用、最終利用 {last}）',
  },
  incident: { en: '{time}: {outcome}', ja: '{time}：{outcome}' },
  earlier: {
    en: '{now} {basis, select, observed {The log does show an earlier incident.} other {The log suggests an earlier incident.}} {then}',
    ja: '{now}ただし、{basis, select, observed {それ以前に次の事象が記録されています} other {それ以前に次の事象が起きた可能性があります}}。{then}',
  },
  later: {
    en: 'As of {at}: {now} {basis, select, observed {The log does show a later incident.} other {The log suggests a later incident.}} {then}',
    ja: '{at} の時点では、{now}ただし、{basis, select, observed {その後に次の事象が記録されています} other {その後に次の事象が起きた可能性があります}}。{then}',
  },
  switched: {
    en: '{now} An administrator who switches to this user does not see it, since each browser has a session of its own.',
    ja: '{now}なお、セッションはブラウザごとに別のため、管理者がこのユーザにスイッチした画面には反映されません。',
  },
});

const browserLimit = 12;
const isIncident = ({ outcome }: Fate) => !['readable', 'absent', 'need-data'].includes(outcome);

/** Those in which an administrator has switched to the person. */
const switchedTo = ({ history, browsers, userId }: Inquiry): Browser[] =>
  history.browsers.filter(
    (browser) =>
      !browsers.includes(browser) &&
      browser.visits.some((visit) => visit.switched && visit.userId === userId),
  );

function fateAt(study: PleasanterStudy, { complaint, judgement, history }: Inquiry, time: number): Fate {
  return follow(new Inquiry(study, { ...complaint, when: wallIso(time) }, judgement, history)).fate;
}

export function alternatives(
  study: PleasanterStudy,
  complaint: Complaint,
  judgement: Judgement,
): Alternatives {
  const owner = complaint.user === undefined ? complaint.owner : undefined;
  const inquiry = new Inquiry(study, { ...complaint, owner, when: undefined }, judgement);
  const switched = switchedTo(inquiry).slice(-2);
  const browsers = [...switched, ...inquiry.browsers.slice(-browserLimit)].reverse().map((browser) => {
    const address = browser.visits.at(-1)?.address;
    const params = { owner: study.names.owner(browser.owner), last: inquiry.stamp(browser.last) };
    const label = switched.includes(browser)
      ? say.switchedBrowser(params)
      : address
        ? say.browser({ ...params, address: personal('address', address) })
        : say.storedBrowser(params);
    return { owner: plain(standIn(params.owner)), label };
  });
  const seen = new Set<number | null>();
  const incidents = (follow(inquiry).moments?.() ?? []).flatMap((time) => {
    const fate = fateAt(study, inquiry, time);
    if (!isIncident(fate) || seen.has(fate.moment)) return [];
    seen.add(fate.moment);
    const label = say.incident({ time: inquiry.stamp(time), outcome: outcomeLabel[fate.outcome]() });
    return { when: plain(wallIso(time)), outcome: fate.outcome, label };
  });
  return { browsers, incidents: incidents.reverse() };
}

/** "All is well" alone would mislead someone who has since set the value again, or who looked as an administrator. */
function summaryWithCaveats(study: PleasanterStudy, inquiry: Inquiry, trail: Trail): Message {
  const { complaint, judgement, when, owner } = inquiry;
  let now = trail.fate.summary;
  if (trail.fate.outcome !== 'readable' || when !== null) return now;
  const isBrowsersView = trail.kinds.includes('view') && trail.write?.holder === 'browser';
  if (isBrowsersView && owner === undefined && switchedTo(inquiry).length > 0) now = say.switched({ now });
  const time = trail.moments?.().findLast((each) => isIncident(fateAt(study, inquiry, each)));
  if (time === undefined) return now;
  const { fate } = investigate(study, { ...complaint, when: wallIso(time) }, judgement).trail;
  return isIncident(fate) ? say.earlier({ now, then: fate.summary, basis: plain(fate.basis) }) : now;
}

type Found = ReturnType<typeof investigate>;

const isTrouble = (fate: Fate) => isIncident(fate) && fate.outcome !== 'not-session';
/** For a lock or a switch, being in effect is itself the answer. */
const findsNothing = ({ outcome, rules, admin }: Fate) =>
  outcome === 'readable' ? rules.length === 0 && !admin : outcome === 'absent' || outcome === 'not-session';

/** The first trouble after the time that was asked about. */
function troubleAfter(study: PleasanterStudy, { complaint, judgement }: Inquiry, when: number) {
  const open = new Inquiry(study, { ...complaint, when: undefined }, judgement);
  const met = follow(open)
    .moments?.()
    .find((each) => each > when && isTrouble(fateAt(study, open, each)));
  const found = investigate(
    study,
    { ...complaint, when: met === undefined ? undefined : wallIso(met) },
    judgement,
  );
  const { fate } = found.trail;
  const time = met ?? fate.moment ?? open.captured;
  return isTrouble(fate) && time > when
    ? { found, time: Math.max(Math.min(time, fate.moment ?? time), when) }
    : undefined;
}

/** As people give a time: to five minutes. */
const isRounded = (typed = '') =>
  /^[^:]*\d:\d[05](?!:\d|\d)|時(?:半|\d?[05]分)?(?![\d分])/.test(typed.normalize('NFKC'));

/** The investigation, and the summary for its verdict, with the times around the one asked about looked at too. */
export function inContext(study: PleasanterStudy, asked: Found): Found & { summary: Message } {
  const { inquiry, trail } = asked;
  const { when, complaint } = inquiry;
  const later = when !== null && findsNothing(trail.fate) ? troubleAfter(study, inquiry, when) : undefined;
  if (when === null || !later) return { ...asked, summary: summaryWithCaveats(study, inquiry, trail) };
  const { summary: then, basis } = later.found.trail.fate;
  if (isRounded(complaint.when) && later.time - when <= roughly) return { ...later.found, summary: then };
  const summary = say.later({ at: inquiry.stamp(when), now: trail.fate.summary, then, basis: plain(basis) });
  return { ...asked, summary };
}
