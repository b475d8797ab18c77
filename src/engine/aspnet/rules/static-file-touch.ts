import { defineRule } from './support/define-rule.ts';
import { at, inConfig } from './support/in-site.ts';

export const staticFileTouch = defineRule({
  id: 'static-file-touch',
  checklist: 8,
  severity: 'warning',
  symptoms: ['requests-slow'],
  conditions: [
    'Out-of-process modes only, Custom included. **Warning** if `runAllManagedModulesForAllRequests` is true and there is no `sessionIDManagerType`.',
  ],
  texts: {
    name: { en: 'Static files touch the store', ja: '静的ファイルによる保存先へのアクセス' },
    title: {
      en: 'Every image, stylesheet and script costs a call to the session store.',
      ja: '画像、スタイルシート、スクリプトのリクエストのたびに、セッションの保存先へのアクセスが発生します。',
    },
    reason: {
      en: 'The session module runs for all requests, and renews the session’s expiry even for one that has no access to it.',
      ja: 'セッションモジュールがすべてのリクエストで動作し、セッションを使わないリクエストでも有効期限を更新するためです。',
    },
    remedy: {
      en: 'Turn the setting off if no module needs it. Otherwise register an id manager (in App_Code, Bin or the GAC) that returns null for chosen extensions, for handlers with a marker of your own, or for sessionless requests within 30 seconds of the last touch.',
      ja: '必要とするモジュールがなければ、この設定を無効にしてください。必要な場合は、特定の拡張子、独自のマーカーを持つハンドラ、前回の更新から 30 秒以内のセッションを使わないリクエストに null を返す ID マネージャを、App_Code、Bin、GAC のいずれかに置いて登録します。',
    },
    found: {
      en: 'runAllManagedModulesForAllRequests is true, and there is no id manager.',
      ja: 'runAllManagedModulesForAllRequests が true で、ID マネージャがありません。',
    },
  },
  check: (study, say) =>
    inConfig(study, {
      reads: ['modules'],
      concerns: ({ mode }) => mode.value !== 'Off' && mode.value !== 'InProc',
      find: ({ runsAllModules, hasIdManager }) =>
        runsAllModules.value &&
        !hasIdManager.value &&
        at(runsAllModules, say.found(), '<modules runAllManagedModulesForAllRequests="false" />'),
    }),
});
