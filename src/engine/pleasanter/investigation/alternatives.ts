import type { Judgement } from '../../model/finding.ts';
import type { Alternatives, Complaint } from '../../model/investigation.ts';
import { defineMessages } from '../../model/message.ts';
import { personal, plain } from '../../model/tagged.ts';
import { wallIso } from '../../model/wall-time.ts';
import { standIn } from '../catalog/index.ts';
import type { PleasanterStudy } from '../study.ts';
import { Inquiry } from './inquiry.ts';
import { fateAt, follow } from './investigate.ts';
import { isIncident } from './trail.ts';
import { labelOfFate } from './verdict.ts';

// What else a complaint may be about: another time, or another browser.

const say = defineMessages('alternative', {
  browser: { en: '{owner}, last used at {last} from {address}', ja: '{owner}（最終利用 {last}、{address}）' },
  storedBrowser: { en: '{owner}, last used at {last}', ja: '{owner}（最終利用 {last}）' },
  switchedBrowser: {
    en: '{owner}, in which an administrator switched to them, last used at {last}',
    ja: '{owner}（管理者がスイッチして利用、最終利用 {last}）',
  },
  incident: { en: '{time}: {outcome}', ja: '{time}：{outcome}' },
});

const browserLimit = 12;

export function alternatives(
  study: PleasanterStudy,
  complaint: Complaint,
  judgement: Judgement,
): Alternatives {
  const owner = complaint.user === undefined ? complaint.owner : undefined;
  const inquiry = new Inquiry(study, { ...complaint, owner, when: undefined }, judgement);
  const switched = inquiry.ledger
    .switchedTo(inquiry.userId ?? 0)
    .flatMap(({ sessions }) => sessions.at(-1) ?? [])
    .slice(-2);
  const named = [...switched, ...inquiry.sessions.slice(-browserLimit)].filter(({ owner: name }) =>
    study.replica.owner(name),
  );
  const browsers = named.reverse().map((session) => {
    const address = session.browser?.address;
    const params = { owner: study.names.owner(session.owner), last: inquiry.stamp(session.last) };
    const label = switched.includes(session)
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
    const label = say.incident({ time: inquiry.stamp(time), outcome: labelOfFate(fate) });
    return { when: plain(wallIso(time)), outcome: fate.outcome, label };
  });
  return { browsers, incidents: incidents.reverse() };
}
