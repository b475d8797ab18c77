import { defineMessages, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import { pageOf } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import { placed } from './causes/places.ts';
import { roughly, type Inquiry } from './inquiry.ts';
import { fateAt, investigate, type Found } from './investigate.ts';
import { isIncident, type Fate } from './trail.ts';
import { isRounded } from './typed-time.ts';

// "All is well" would mislead someone who gave a time or a table that is a little off, or who has set the value again.

const say = defineMessages('context', {
  earlier: {
    en: '{now} {basis, select, observed {The log does show an earlier incident.} other {The log suggests an earlier incident.}} {then}',
    ja: '{now}ただし、{basis, select, observed {それ以前に次の事象が記録されています} other {それ以前に次の事象が起きた可能性があります}}。{then}',
  },
  later: {
    en: 'As of {at}: {now} {basis, select, observed {The log does show a later incident.} other {The log suggests a later incident.}} {then}',
    ja: '{at} の時点では、{now}ただし、{basis, select, observed {その後に次の事象が記録されています} other {その後に次の事象が起きた可能性があります}}。{then}',
  },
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

const told = ({ summary, basis }: Fate) => ({ then: summary, basis: plain(basis) });
const isTrouble = (fate: Fate) => isIncident(fate) && fate.outcome !== 'not-session';

/** For a lock or a switch, being in effect is itself the answer. */
const findsNothing = ({ outcome, rules, admin }: Fate) =>
  outcome === 'readable' ? rules.length === 0 && !admin : outcome === 'absent' || outcome === 'not-session';

function withEarlier(study: PleasanterStudy, { inquiry, trail }: Found): Message {
  const { complaint, judgement, owner } = inquiry;
  const isBrowsersView = trail.kinds.includes('view') && trail.write?.holder === 'browser';
  const { summary } = trail.fate;
  const now =
    isBrowsersView && owner === undefined && inquiry.switchedTo.length > 0
      ? say.switched({ now: summary })
      : summary;
  const time = trail.moments?.().findLast((each) => isIncident(fateAt(study, inquiry, each)));
  if (time === undefined) return now;
  const { fate } = investigate(study, { ...complaint, when: wallIso(time) }, judgement).trail;
  return isIncident(fate) ? say.earlier({ now, ...told(fate) }) : now;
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

/** The first trouble after the time that was asked about. */
function troubleAfter(study: PleasanterStudy, { complaint, judgement }: Inquiry, when: number) {
  const untimed = investigate(study, { ...complaint, when: undefined }, judgement);
  const met = untimed.trail
    .moments?.()
    .find((each) => each > when && isTrouble(fateAt(study, untimed.inquiry, each)));
  const found =
    met === undefined ? untimed : investigate(study, { ...complaint, when: wallIso(met) }, judgement);
  const { fate } = found.trail;
  const time = met ?? fate.moment ?? untimed.inquiry.captured;
  return isTrouble(fate) && time > when
    ? { found, time: Math.max(Math.min(time, fate.moment ?? time), when) }
    : undefined;
}

/** The investigation, and the summary for its verdict, with the times and tables around it looked at too. */
export function inContext(study: PleasanterStudy, asked: Found): Found & { summary: Message } {
  const { inquiry } = asked;
  const [{ when, complaint }, { fate }] = [inquiry, asked.trail];
  const later = when !== null && findsNothing(fate) ? troubleAfter(study, inquiry, when) : undefined;
  if (when !== null && later) {
    const then = later.found.trail.fate;
    return isRounded(complaint.when ?? '') && later.time - when <= roughly
      ? { ...later.found, summary: then.summary }
      : { ...asked, summary: say.later({ at: inquiry.stamp(when), now: fate.summary, ...told(then) }) };
  }
  if (fate.outcome !== 'readable') return { ...asked, summary: withOtherTable(study, asked) };
  return { ...asked, summary: when === null ? withEarlier(study, asked) : fate.summary };
}
