import type { Visit } from '../../history/visit.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses } from '../causes/define.ts';
import { lacks, needs, unknown, unsaid } from '../causes/lacking.ts';
import type { Inquiry } from '../inquiry.ts';
import { duplicateOn } from '../reading.ts';
import { screenName } from '../screen.ts';
import { momentsOf, type Fate, type Trail } from '../trail.ts';
import { roughly } from '../typed-time.ts';

const causes = defineCauses('error', {
  pastDuplicate: {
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
    admin: null,
    rules: ['duplicate-key'],
  },
  race: {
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
  unrelated: {
    outcome: 'not-session',
    explains: true,
    step: 'lifetime',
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
    step: 'lifetime',
    says: {
      en: 'The session of {person} loads properly, and the log shows no error on the screen asked about ({place}).',
      ja: '{person} のセッションは正常に読み込め、対象の画面（{place}）のエラーもログにありません。',
    },
    user: advice.noteTime,
    admin: advice.elsewhere,
  },
});

export function siteError(inquiry: Inquiry): Trail {
  const { study, person } = inquiry;
  const onPage = (visit: Visit) => visit.page === (inquiry.page ?? visit.page);
  const isNear = ({ time }: Visit) => Math.abs(time - (inquiry.when ?? time)) <= roughly;
  const failure = inquiry.request((visit) => visit.failed && onPage(visit) && isNear(visit));
  const request = inquiry.request(onPage);
  const browser = request?.browser ?? inquiry.browser;
  const moments = () => momentsOf(inquiry.visits.filter((visit) => visit.failed && onPage(visit)));
  const common = { kinds: ['view'] as Trail['kinds'], request, moments, events: [failure] };

  // The failure under `@` leaves no log row, so with no place given every Page that they hold a view on is tried.
  const pages =
    inquiry.page === undefined ? new Set(inquiry.stored(['view']).map(({ page }) => page)) : [inquiry.page];
  for (const page of pages) {
    const duplicate = duplicateOn(inquiry, browser, page, inquiry.moment(request));
    if (duplicate) return { ...common, ...duplicate, page };
  }
  const page = inquiry.page ?? failure?.page ?? request?.page;
  const params = { person, place: screenName(study, page ?? '') };
  const fate = (): Fate => {
    if (failure) {
      const cause =
        failure.fault === 'duplicate-key'
          ? causes.pastDuplicate
          : failure.fault
            ? causes.race
            : causes.unrelated;
      return cause({ ...params, at: inquiry.stamp(failure.time) }, failure.time);
    }
    if (inquiry.userId === null && !browser) return unsaid.person({});
    if (inquiry.pageUnsure) return lacks('page', needs.items());
    if (study.replica.coverage(study.backend) !== 'whole') return lacks('store', needs[study.backend]());
    // A duplicate under `@` that has since been deleted left no row, so only a request that was logged clears it.
    if (inquiry.when !== null && inquiry.hasLog && !(request && isNear(request)))
      return unknown.unlogged({ ...params, at: inquiry.asked, needs: needs.fresh() });
    return request ? causes.sound(params, request.time) : lacks('lifetime', needs.log());
  };
  return { ...common, fate: fate(), owner: browser?.owner, page, entries: [] };
}
