import { defineMessages } from '../model/message.ts';
import { plain } from '../model/tagged.ts';
import type { Demo } from './results.ts';

const say = defineMessages('demo', {
  lostTitle: { en: 'Lost filters', ja: '消えるフィルタ' },
  lostStory: {
    en: 'Filters, notices and logins go missing, each for a different reason.',
    ja: 'フィルタやメッセージ、ログイン状態が、それぞれ別の理由で消えています。',
  },
  badTitle: { en: 'A bad day', ja: '障害が重なった日' },
  badStory: {
    en: 'A table that always fails, a crash during an import, and a health check that fills the store.',
    ja: '必ずエラーになるテーブル、インポート中の異常終了、セッションを増やし続けるヘルスチェック。',
  },
  redisTitle: { en: 'After a move to Redis', ja: 'Redis への移行後' },
  redisStory: {
    en: 'Sessions moved to Redis on Friday. By Monday several features had quietly stopped working.',
    ja: '金曜日にセッションを Redis へ移行したところ、月曜日にはいくつかの機能が動かなくなっていました。',
  },
  aspnetTitle: { en: 'An ASP.NET shop', ja: 'ASP.NET のショップサイト' },
  aspnetStory: {
    en: 'Sessions in SQL Server and the site’s files: a large cart, a stuck lock, and ids in URLs.',
    ja: 'SQL Server のセッションとサイトのファイル。大きなカート、残ったロック、URL に入った ID。',
  },
});

export const demos: Demo[] = [
  { id: plain('lost-filters'), title: say.lostTitle(), story: say.lostStory() },
  { id: plain('bad-day'), title: say.badTitle(), story: say.badStory() },
  { id: plain('redis'), title: say.redisTitle(), story: say.redisStory() },
  { id: plain('aspnet'), title: say.aspnetTitle(), story: say.aspnetStory() },
];
