import { defineMessages } from '../../../model/message.ts';
import type { SessionId } from '../store.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.missing', {
  never: { en: 'The store has no session under this id.', ja: 'この ID のセッションは保存先にありません。' },
  expired: {
    en: 'The session has expired, and its items are gone.',
    ja: 'セッションは期限切れで、項目は残っていません。',
  },
  abandoned: {
    en: 'The session was abandoned, though the browser still sends its id.',
    ja: 'セッションは破棄済みですが、ブラウザは同じ ID を送り続けています。',
  },
  applicationRestart: {
    en: 'The session was lost when the application restarted.',
    ja: 'セッションは、アプリケーションの再起動で失われました。',
  },
  storeRestart: {
    en: 'The session was lost when the store restarted.',
    ja: 'セッションは、保存先の再起動で失われました。',
  },
  otherProcess: {
    en: 'The session is in the memory of server {server}, where this server cannot see it.',
    ja: 'セッションはサーバ {server} のメモリにあり、このサーバからは見えません。',
  },
  otherPath: {
    en: 'The session is filed under the application path of server {server}, which this server does not share.',
    ja: 'セッションはサーバ {server} のアプリケーションのパスで保存されており、パスの異なるこのサーバからは見えません。',
  },
});

/** Says why the store has nothing under the request's id. */
export function explainMissing(visit: Visit, id: SessionId, command?: Parameters<Visit['tell']>[2]): void {
  const { store, config } = visit.world;
  const why = store.whyMissing(id, visit.request.server) ?? 'never';
  if (typeof why === 'number')
    visit.tell((config.live ? say.otherProcess : say.otherPath)({ server: why }), 'trouble', command);
  else
    visit.tell(
      say[why](),
      why === 'never' ? 'plain' : why.endsWith('Restart') ? 'trouble' : 'notable',
      command,
    );
}
