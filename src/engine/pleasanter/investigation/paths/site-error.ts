import type { Params } from '../../../model/message.ts';
import { hour, minute } from '../../../model/wall-time.ts';
import type { Failure, Visit, Write } from '../../history/records.ts';
import { viewFacts } from '../../history/views.ts';
import { redisItem } from '../../simulator/item.ts';
import { Labels } from '../../simulator/labels.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses, type Fate } from '../causes/define.ts';
import { lacks, unknown, unsaid } from '../causes/lacking.ts';
import type { Inquiry } from '../inquiry.ts';
import { duplicateOn } from '../reading.ts';
import { screenName } from '../screen.ts';
import { momentsOf, type Trail } from '../trail.ts';

const causes = defineCauses('error', {
  pastDuplicate: {
    id: 'duplicate-key',
    outcome: 'duplicate',
    step: 'page',
    says: {
      en: 'The request of {person} for {place} at {at} failed because one key was stored twice in the browser session; the pair is gone now.',
      ja: '{person} の {at} の {place} へのリクエストは、セッションに同じキーが 2 件あったため失敗しました。現在は解消しています。',
    },
    user: {
      en: 'If it returns, please log out and in again.',
      ja: '再発した場合は、一度ログアウトしてログインし直してください。',
    },
    rules: ['duplicate-key'],
  },
  race: {
    id: 'write-race',
    outcome: 'duplicate',
    step: 'store',
    says: {
      en: 'The request of {person} for {place} at {at} failed because two parallel requests both made the first write of one session value.',
      ja: '{person} の {at} の {place} へのリクエストは、並行する 2 つのリクエストが同じ保存値を同時に新規登録しようとしたため失敗しました。',
    },
    user: { en: 'Please reload the page.', ja: '画面を再読み込みしてください。' },
    admin: {
      en: 'Avoid opening many tabs, or sending many requests, at once just after a login.',
      ja: 'ログイン直後に多数のタブやリクエストを同時に開かないようにしてください。',
    },
    rules: ['write-race'],
  },
  byView: {
    outcome: 'readable',
    explains: true,
    label: { en: 'Fails with the stored view', ja: '保存されたビューでエラー' },
    basis: 'inferred',
    says: {
      en: 'The requests of {person} for {place} have failed since they set a view at {set} ({view}), last at {at}, and nobody else’s have. That stored view is read by every screen of the table.',
      ja: '{person} の {place} へのリクエストは、{set} にビュー（{view}）を設定してから失敗しています（最後は {at}）。他のユーザでは失敗していません。保存されたビューは、このテーブルのすべての画面で読み込まれます。',
    },
    user: {
      en: 'Please press Reset (リセット) above the list. If the list does not open, log out and in again.',
      ja: '一覧の上の「リセット」を押してください。一覧が開かない場合は、一度ログアウトしてログインし直してください。',
    },
    admin: {
      en: 'Read ErrMessage and ErrStackTrace in SysLogs at that time: that condition triggers a fault in Pleasanter or in a script. If the table saves views per user, delete that view.',
      ja: 'SysLogs で同時刻の ErrMessage と ErrStackTrace を確認してください。この条件で、プリザンターまたはスクリプトの不具合が起きています。「ビューの保存種別」が「ユーザ」の場合は、このビューを削除してください。',
    },
  },
  unrelated: {
    outcome: 'not-session',
    explains: true,
    says: {
      en: 'The session of {person} loads properly, and the error on {place} at {at} came from other code than the session store.',
      ja: '{person} のセッションは正常に読み込めます。{at} の {place} のエラーは、セッション以外の処理で発生しています。',
    },
    user: advice.askAdmin,
    admin: {
      en: "Read ErrMessage and ErrStackTrace in SysLogs at that time, and check the table's server scripts and settings.",
      ja: 'SysLogs で同時刻の ErrMessage と ErrStackTrace を確認し、テーブルのサーバスクリプトや設定を見直してください。',
    },
  },
  sound: {
    outcome: 'not-session',
    says: {
      en: 'The session of {person} loads properly, and the log shows no error on the screen asked about ({place}).',
      ja: '{person} のセッションは正常に読み込め、対象の画面（{place}）のエラーもログにありません。',
    },
    admin: advice.elsewhere,
  },
});

/** The view that the person had just set, if their requests worked until then and have failed ever since. */
function suspectView(inquiry: Inquiry, { visit: failed }: Failure): Write | undefined {
  const { page, time } = failed;
  const write = inquiry.writes('view', ({ life, visit }) => life.page === page && visit.time <= time).at(-1);
  const { filters, sorters } = viewFacts(write?.life.value ?? '');
  if (!write || write.life.holder === 'nobody' || filters + sorters === '') return undefined;
  const failures = [...inquiry.ledger.people.values()].flatMap((person) =>
    person.failures.filter(({ visit }) => visit.page === page),
  );
  const isOwn = ({ visit }: Failure) => visit.userId === inquiry.userId && visit.time >= write.visit.time;
  const isShared = failures.some((each) => !isOwn(each) && Math.abs(each.visit.time - time) < hour);
  const theirs = failures.filter(isOwn).map(({ visit }) => visit);
  const worked = inquiry
    .reads('view', (read) => read.page === page && read.opens && read.got === write.life && read.time <= time)
    .some((read) => !theirs.some((each) => each.time >= read.time && each.time - read.time < minute));
  return isShared || worked ? undefined : write;
}

function fateOfFailure(inquiry: Inquiry, failure: Failure, params: Params): Fate {
  const { visit, fault } = failure;
  if (fault)
    return (fault === 'duplicate-key' ? causes.pastDuplicate : causes.race)(inquiry, visit.time, params);
  const write = suspectView(inquiry, failure);
  if (!write) return causes.unrelated(inquiry, visit.time, params);
  const view = new Labels(inquiry.study).decode(redisItem(write.life)).summary;
  return causes.byView(inquiry, visit.time, { ...params, view, set: inquiry.stamp(write.visit.time) });
}

export function siteError(inquiry: Inquiry): Trail {
  const { study, when } = inquiry;
  const onPage = ({ visit }: { visit: Visit }) => visit.page === (inquiry.page ?? visit.page);
  const isNear = ({ time }: Visit) => when === null || inquiry.isAround(time);
  const failures = inquiry.history.failures.filter((each) => onPage(each) && inquiry.isTheirs(each));
  const failure = inquiry.pick(
    failures.filter(({ visit }) => isNear(visit)),
    () => true,
  );
  const read = inquiry.pick(inquiry.reads('view', onPage));
  const request = failure?.visit ?? read?.visit;
  const session = inquiry.sessionAt(when ?? Infinity, request);
  const moments = () => momentsOf(failures.map(({ visit }) => visit));
  const common = { kinds: ['view'] as Trail['kinds'], request, moments, events: [failure?.visit] };
  // The failure under `@` leaves no log row, so with no place given every Page that they hold a view on is tried.
  const pages =
    inquiry.page === undefined ? new Set(inquiry.stored(['view']).map(({ page }) => page)) : [inquiry.page];
  for (const page of pages) {
    const duplicate = duplicateOn(inquiry, session, page, inquiry.moment(read));
    if (duplicate) return { ...common, ...duplicate, page };
  }
  const page = inquiry.page ?? request?.page;
  const params = { place: screenName(study, page ?? '') };
  const fate = (): Fate => {
    if (failure) return fateOfFailure(inquiry, failure, params);
    if (inquiry.userId === null && !session) return unsaid.person(inquiry);
    if (inquiry.pageUnsure) return inquiry.unplaced;
    if (!inquiry.captureCovers(0)) return lacks(inquiry, study.backend);
    if (!inquiry.hasLog) return lacks(inquiry, 'log');
    if (page === undefined) return inquiry.unplaced;
    // A duplicate under `@` that has since been deleted left no row, so only a request that was logged clears it.
    if (when !== null && !(request && isNear(request))) return unknown.unlogged(inquiry, null, params);
    return (request ? causes.sound : unsaid.neverOpened)(inquiry, request?.time, params);
  };
  return { ...common, fate: fate(), owner: session?.owner, page, entries: [] };
}
