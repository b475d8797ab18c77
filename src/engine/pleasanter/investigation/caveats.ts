import { defineMessages, duration, type Message } from '../../model/message.ts';
import { personal, plain } from '../../model/tagged.ts';
import { slowRequest } from '../activity/spells.ts';
import { pathOf } from '../catalog/index.ts';
import { isStrings, parseJson } from '../catalog/values/json.ts';
import { logHasGuids } from '../context/log-extent.ts';
import { actor, requests, type LoggedRequest } from '../context/requests.ts';
import { traits } from '../facts.ts';
import { hasFailed } from '../history/log.ts';
import type { Session } from '../history/records.ts';
import { advice } from './causes/advice.ts';
import type { Fate } from './causes/define.ts';
import { lost } from './causes/losses.ts';
import { placed } from './causes/places.ts';
import type { Inquiry } from './inquiry.ts';
import { isIncident, withNotes, type Trail } from './trail.ts';
import { roughly } from './typed-time.ts';

const say = defineMessages('caveat', {
  logAlone: {
    en: 'This rests on the log alone: {why, select, none {no copy of the store was given} filtered {the copy of the store looks filtered} earlier {the copy of the store ends at {at}, before the log does} other {the copy of the store does not fit the log}}.',
    ja: 'この判定はログだけに基づいています（{why, select, none {保存値のデータがありません} filtered {保存値のデータが絞り込まれているようです} earlier {保存値のデータは {at} までで、ログより古いものです} other {保存値のデータがログと一致しません}}）。',
  },
  unlogged: {
    en: 'The store also holds a browser of theirs that the log does not show, so part of what they did is unknown.',
    ja: 'なお、ログに記録のないブラウザの保存値もあるため、操作の一部は分かりません。',
  },
  failed: {
    en: 'Around that time a request of theirs failed, at {at} ({path}).',
    ja: 'なお、その前後の {at} に、リクエスト（{path}）がエラーになっています。',
  },
  hopped: {
    en: 'Around that time their requests went to more than one node.',
    ja: 'なお、その前後のリクエストは複数のノードに振り分けられています。',
  },
  slow: {
    en: 'Around that time a request of theirs took {took}, at {at} ({path}).',
    ja: 'なお、その前後の {at} のリクエスト（{path}）に {took}かかっています。',
  },
  scripts: {
    en: 'A server script of this table changes its filters ({titles}). What a script sets or clears for the screen can differ from what is stored.',
    ja: 'このテーブルには、フィルタを変更するサーバスクリプト（{titles}）があります。スクリプトが画面上で設定または解除した条件は、保存されている条件と異なることがあります。',
  },
});

/** Why the capture does not bear the verdict out, if it rests on a part that does not reconcile. */
function unreconciled(inquiry: Inquiry, { life, fate, request }: Trail): Message | undefined {
  const { study, agreement, hasLog, ledger } = inquiry;
  if (!hasLog) return undefined;
  // From 1.5.4.0 a session's start is stamped under a GUID that no request uses.
  const hasWorked = (owner: string) =>
    study.replica.number('SELECT traits & ? FROM owners WHERE name = ?', traits[study.backend].other, owner);
  const isUnlogged = ({ browser, last, owner }: Session) =>
    !browser && last >= ledger.first && last <= ledger.last && hasWorked(owner);
  if (inquiry.sessions.some(isUnlogged) && logHasGuids(study.replica)) return say.unlogged();
  const [coverage, ends] = [study.replica.coverage(study.backend), agreement?.storeEnds];
  const time = Math.max(
    life?.written ?? 0,
    request?.time ?? 0,
    isIncident(fate) ? (fate.moment ?? 0) : (inquiry.when ?? inquiry.captured),
  );
  if (inquiry.captureCovers(time) && !agreement?.suggests.includes('zones-differ')) return undefined;
  const isFiltered = coverage === 'partial' || agreement?.suggests.includes('filtered-export');
  const why =
    coverage === 'none' ? 'none' : isFiltered ? 'filtered' : ends === undefined ? 'other' : 'earlier';
  return say.logAlone({ why: plain(why), at: inquiry.stamp(ends ?? time) });
}

/** What the person's requests show around the time, though the session's own values do not explain it. */
function oddities(inquiry: Inquiry, time: number): Message[] {
  const clauses = `WHERE ${actor} = ? AND r.time BETWEEN ? AND ?`;
  const around = [
    ...requests(inquiry.study.replica, clauses, inquiry.userId, time - roughly, time + roughly),
  ];
  const about = ({ time: at, path }: LoggedRequest) => ({
    at: inquiry.stamp(at),
    path: pathOf(path ?? ''),
  });
  const [failed, slow] = [
    around.findLast(({ call }) => hasFailed(call)),
    around.findLast(({ elapsed }) => (elapsed ?? 0) >= slowRequest),
  ];
  return [
    ...(failed ? [say.failed(about(failed))] : []),
    ...(new Set(around.map(({ caller }) => caller.machine)).size > 1 ? [say.hopped()] : []),
    ...(slow ? [say.slow({ ...about(slow), took: duration(slow.elapsed ?? 0) })] : []),
  ];
}

function scriptsOn({ study }: Inquiry, { saving }: Trail): Message | false {
  const titles = parseJson(study.directory.site(saving?.site ?? 0)?.filterScripts ?? '');
  return isStrings(titles) && say.scripts({ titles: titles.map((title) => personal('text', title)) });
}

/** The fate, with what it rests on; and where it finds nothing wrong, with what else the data shows. */
export function qualified(inquiry: Inquiry, trail: Trail): Fate {
  const { fate, request } = trail;
  const doubt = unreconciled(inquiry, trail);
  const findsNothing = !isIncident(fate) || (fate.outcome === 'not-session' && !fate.explains);
  const time = inquiry.when ?? request?.time;
  const odd =
    findsNothing && !fate.explains && time !== undefined && inquiry.userId !== null
      ? oddities(inquiry, time)
      : [];
  const isUnexplained = findsNothing || fate.cause === lost.rewritten;
  const noted = withNotes(fate, isUnexplained && scriptsOn(inquiry, trail), ...odd);
  // What is stored now is there to be seen, whatever else happened.
  const isShaken = odd.length > 0 && (fate.cause !== placed.readable || inquiry.when !== null);
  return {
    ...withNotes(noted, doubt),
    ...((doubt !== undefined || isShaken) && fate.basis === 'observed' && { basis: 'inferred' }),
    ...(isShaken && !fate.admin && { admin: advice.elsewhere() }),
    ...(doubt && { unreconciled: noted.summary }),
  };
}
