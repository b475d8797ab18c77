import { defineMessage } from '../../../model/message.ts';
import { plain } from '../../../model/tagged.ts';
import { pathOf } from '../../catalog/index.ts';
import { defineCauses } from './define.ts';
import { ended } from './signs.ts';

export const notice = defineMessage('noun.notice', {
  en: 'The notice left for {person} at {time}',
  ja: '{person} の {time} の操作に対するメッセージ',
});

export const saved = defineMessage('advice.saved', {
  en: 'The operation itself succeeded. Nothing needs doing.',
  ja: '操作自体は完了しています。対応は不要です。',
});

export const notices = defineCauses('notice', {
  shown: {
    outcome: 'readable',
    label: { en: 'Reached the page', ja: '画面に到達済み' },
    basis: 'inferred',
    says: {
      en: '{what} reached the next page, {place}, at {at}.',
      ja: '{what}は、{at} に開かれた次の画面（{place}）に出力されています。',
    },
    user: saved,
    between: () => [],
  },
  waiting: {
    outcome: 'readable',
    label: { en: 'Waiting to be shown', ja: '表示待ち' },
    says: {
      en: '{what} is still waiting, and will appear on whichever page that browser opens next.',
      ja: '{what}は未表示のまま残っており、そのブラウザで次に開いた画面に表示されます。',
    },
    user: saved,
    rules: ['lingering-message'],
  },
  taken: {
    id: 'consumed',
    misses(miss) {
      const end = ended(miss, 'consumed');
      return (
        end && { ...end, params: { path: pathOf(end.visit?.path ?? ''), store: plain(miss.life.store) } }
      );
    },
    outcome: 'consumed',
    basis: 'inferred',
    says: {
      en: '{what} can be read once, and a request for {path} at {at} took it before the page could show it.',
      ja: '{what}は、一度読み込まれると消える仕組みです。{at} に別のリクエスト（{path}）が先に読み込んだため、画面には表示されませんでした。',
    },
    user: saved,
    admin: {
      en: 'Look for another tab that reloads itself, or a script that sends a request just after saving.{store, select, redis { Under Redis, API calls take the notice too.} other {}}',
      ja: '自動更新する別のタブや、保存の直後にリクエストを送るスクリプトがないか確認してください。{store, select, redis {Redis 使用時は API の呼び出しでも消えます。} other {}}',
    },
  },
  none: {
    outcome: 'absent',
    says: {
      en: 'The log since {since} shows nothing done by {person} {where, select, anywhere {} other {on this table }}that leaves a notice for the next page.',
      ja: '{since} 以降のログに、{where, select, anywhere {} other {このテーブルで}}次の画面へメッセージを残す {person} の操作はありません。',
    },
  },
});
