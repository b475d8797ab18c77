import { defineMessages } from '../../../model/message.ts';
import { flag } from '../../../model/script-fields.ts';
import { closeBrowser } from '../pipeline/browser-guid.ts';
import { endSwitch, signIn, signOut, switchKey } from '../pipeline/logins.ts';
import { beginRequest } from '../pipeline/request.ts';
import { rotate } from '../rotate.ts';
import { defineOperation } from '../script/operation.ts';
import { set } from '../set.ts';
import { client, userId } from './common-fields.ts';
import { visit } from './visit.ts';

const own = defineMessages('op.login-field', {
  remember: { en: 'Keep me logged in', ja: 'ログイン情報を記憶する' },
});

export const loginOperation = defineOperation({
  op: 'login',
  group: 'people',
  title: { en: 'Log in', ja: 'ログインする' },
  help: {
    en: 'Stores a ticket under a GUID of its own. From 1.5.4.0 the browser gets a new GUID too.',
    ja: '専用の GUID で認証チケットを保存します。1.5.4.0 以降は、ブラウザの GUID も新しくなります。',
  },
  fields: { userId, remember: flag(own.remember()), ...client },
  texts: {
    done: { en: 'Logged in as {user}.', ja: '{user} でログインしました。' },
    disabled: { en: 'The user is disabled or locked.', ja: 'ユーザが無効、またはロックされています。' },
  },
  run(world, step, say) {
    const { store } = world;
    const { browser, context, keyId } = beginRequest(world, step, '/users/authenticate');
    if (world.user(step.userId).disabled)
      return { outcome: say.disabled(), result: { status: 401 }, trouble: true };
    signIn(world, browser, { login: world.loginOf(step.userId), remembered: step.remember, keyId });
    if (store.study.releaseHas('guidCookie')) {
      const guid = world.mintGuid('B');
      browser.session = { keyId, guids: new Map([[null, { guid, lastSeen: store.now }]]) };
      rotate(store, context.guid, guid);
    }
    return {
      outcome: say.done({ user: store.study.names.user(step.userId) }),
      result: { status: 200, userId: step.userId },
    };
  },
});

export const logoutOperation = defineOperation({
  op: 'logout',
  group: 'people',
  title: { en: 'Log out', ja: 'ログアウトする' },
  help: {
    en: "Removes the ticket and the browser's values. The user's own values stay.",
    ja: '認証チケットとブラウザの保存値を削除します。ユーザ単位の保存値は残ります。',
  },
  fields: client,
  texts: {
    done: {
      en: "Logged out. The browser's values are deleted.",
      ja: 'ログアウトしました。ブラウザの保存値は削除されます。',
    },
  },
  run(world, step, say) {
    const { browser, context, login } = beginRequest(world, step, '/users/logout');
    signOut(world, Object.assign(browser, { login }), context);
    return { outcome: say.done(), result: { status: 200 } };
  },
});

export const closeBrowserOperation = defineOperation({
  op: 'close-browser',
  group: 'people',
  title: { en: 'Close the browser', ja: 'ブラウザを閉じる' },
  help: {
    en: 'Its session cookie goes, and its login unless that is remembered. Nothing is deleted.',
    ja: 'セッションの Cookie が消えます。ログイン情報を記憶していなければログインも切れます。保存値は削除されません。',
  },
  fields: { browser: client.browser },
  texts: {
    done: {
      en: 'The GUID is forgotten. Its values stay until they age out.',
      ja: 'GUID は失われます。保存値は期限まで残ります。',
    },
  },
  run(world, step, say) {
    closeBrowser(world.browser(step.browser));
    return { outcome: say.done() };
  },
});

export const switchUserOperation = defineOperation({
  op: 'switch-user',
  group: 'people',
  title: { en: 'Switch to a user', ja: 'ユーザを切り替える' },
  help: {
    en: 'A privileged user acts as another in this browser.',
    ja: '特権ユーザが、このブラウザで別のユーザとして操作します。',
  },
  fields: { userId, ...client },
  texts: {
    done: {
      en: 'From the next request on, this browser acts as {user}.',
      ja: '次のリクエストから、このブラウザは {user} として動作します。',
    },
    refused: { en: 'Only a privileged user may switch.', ja: '切り替えができるのは特権ユーザだけです。' },
  },
  run: (world, step, say) =>
    visit(world, step, `/users/${String(step.userId)}/switchuser`, 'background', ({ context }) => {
      if (!world.user(context.userId).privileged)
        return { outcome: say.refused(), result: { status: 403 }, trouble: true };
      set(world.store, context, switchKey, world.loginOf(step.userId));
      return { outcome: say.done({ user: world.store.study.names.user(step.userId) }) };
    }),
});

export const endSwitchOperation = defineOperation({
  op: 'end-switch',
  group: 'people',
  title: { en: 'Return to the original user', ja: '元のユーザに戻る' },
  help: {
    en: 'Removes SwitchLoginId. Under Redis that works from 1.5.0.0.',
    ja: 'SwitchLoginId を削除します。Redis では 1.5.0.0 以降で有効です。',
  },
  fields: client,
  texts: {
    done: { en: 'The switch is over.', ja: '切り替えを終了しました。' },
    stuck: {
      en: 'The switch does not end: its value stays in Redis.',
      ja: '値が Redis に残るため、元のユーザに戻れません。',
    },
  },
  run: (world, step, say) =>
    visit(world, step, '/users/returnoriginaluser', 'background', ({ context }) => {
      const { store } = world;
      endSwitch(world, context);
      const stuck = store.usesRedis && store.hashes.of(context.guid).some(({ key }) => key === switchKey);
      return { outcome: stuck ? say.stuck() : say.done(), result: { ended: !stuck }, trouble: stuck };
    }),
});
