import { defineRule } from './support/define-rule.ts';
import { about, fromEntries, observe, together } from '../queries/evidence.ts';

export const userSwitch = defineRule({
  id: 'user-switch',
  symptoms: ['wrong-user'],
  keys: ['switch-login', 'switch-tenant'],
  restsOn: ['Session.UseKeyValueStore'],
  conditions: ['**Info** for each `SwitchLoginId` and each `SwitchTenantId` in the store in use.'],
  texts: {
    name: { en: 'Active user switch', ja: '終了していないユーザの切り替え' },
    title: {
      en: '{count, plural, one {# user switch has} other {# user switches have}} not been ended.',
      ja: '終了していないユーザの切り替えが {count, number} 件あります。',
    },
    reason: {
      en: 'After a privileged user switches, everything done in that browser is recorded as the other user. The screen shows “Running with the new user”.',
      ja: '特権ユーザがユーザを切り替えると、そのブラウザでの操作はすべて切り替え先のユーザとして記録されます。画面には「スイッチしたユーザで実行中です。」と表示されます。',
    },
    remedy: {
      en: 'When the work is done, return to the original user from the banner, or log out.',
      ja: '作業が終わったら、バナーから元のユーザに戻るか、ログアウトしてください。',
    },
    switchedBy: {
      en: '{user} switched to {target} in {owner} at {time}.',
      ja: '{user} が {time} に、{owner} で {target} に切り替えました。',
    },
    switched: { en: '{owner} is switched to {target}.', ja: '{owner} は {target} に切り替えられています。' },
    tenant: {
      en: '{who} holds {key}, which standard Pleasanter never writes, and which lets a switch apply without privilege.',
      ja: '{who} に {key} があります。標準のプリザンターは書き込まないキーで、特権がなくても切り替えが有効になります。',
    },
  },
  cure: {
    severities: ['info'],
    caution: {
      en: "Each of these browsers returns at once to the privileged user who logged in. Make sure that it is still in that person's hands.",
      ja: '該当するブラウザは、ただちにログインした特権ユーザに戻ります。本人がそのブラウザを使っていることを確認してください。',
    },
    entries: ({ replica, backend }) =>
      replica.entries({ store: backend, keyKinds: ['switch-login', 'switch-tenant'] }),
  },
  check(study, say) {
    const { names, backend: store } = study;
    const logins = fromEntries(study, { store, keyKinds: ['switch-login'] }, (entry) => {
      const target = names.login(String(entry.details?.login ?? ''));
      const params = { ...about(study, entry), owner: names.owner(entry.owner), target };
      return entry.creator
        ? say.switchedBy({ ...params, user: names.user(entry.creator) })
        : say.switched(params);
    });
    const tenants = fromEntries(study, { store, keyKinds: ['switch-tenant'] }, (entry) =>
      say.tenant(about(study, entry)),
    );
    return { observations: [observe('info', together(tenants, logins), say)] };
  },
});
