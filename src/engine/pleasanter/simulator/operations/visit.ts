import { defineMessages } from '../../../model/message.ts';
import { code } from '../../../model/tagged.ts';
import { releaseOf, type Behaviour } from '../../release.ts';
import { beginRequest, type Client, type Request } from '../pipeline/request.ts';
import type { Done } from '../script/operation.ts';
import type { World } from '../world.ts';

const say = defineMessages('op.visit', {
  login: {
    en: 'The browser is not logged in, and is sent to the login screen.',
    ja: 'ログインしていないため、ログイン画面に移動します。',
  },
  withNotice: {
    en: '{outcome} It shows the notice: {notice}',
    ja: '{outcome}メッセージが表示されます: {notice}',
  },
  swallowed: {
    en: '{outcome} The waiting notice is used up without being shown.',
    ja: '{outcome}表示待ちのメッセージは、表示されないまま消えます。',
  },
  tooOld: { en: 'This needs release {release} or later.', ja: 'この機能は {release} 以降で使えます。' },
});

/** A `page` shows a waiting notice; any other request only uses it up. */
export type Kind = 'page' | 'background';

/** A request that needs a user. */
export function visit(
  world: World,
  client: Client,
  url: string,
  kind: Kind,
  act: (request: Request) => Done,
): Done {
  const request = beginRequest(world, client, url);
  const { userId, data, api } = request.context;
  if (userId === 0) return { outcome: say.login(), result: { status: api ? 401 : 302 }, trouble: true };
  const { labels, usesRedis } = world.store;
  const waiting = data.get('Message');
  const done = act(request);
  const result = { status: 200, userId, ...done.result };
  if (!waiting || (api && !usesRedis)) return { ...done, result };
  if (kind === 'background')
    return { outcome: say.swallowed({ outcome: done.outcome }), result, trouble: true };
  const outcome = say.withNotice({ outcome: done.outcome, notice: labels.decode(waiting).summary });
  return { ...done, outcome, result: { ...result, message: labels.value(waiting) } };
}

/** The outcome of using a feature that the simulated release lacks, if it does. */
export const lacking = ({ store }: World, behaviour: Behaviour): Done | undefined =>
  store.study.releaseHas(behaviour)
    ? undefined
    : {
        outcome: say.tooOld({ release: code(releaseOf(behaviour)) }),
        result: { status: 404 },
        trouble: true,
      };

export const itemsUrl = (siteId: number, action: string): string => `/items/${String(siteId)}/${action}`;
