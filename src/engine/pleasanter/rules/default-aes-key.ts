import { isAssumed } from '../../model/setting.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import { defineRule } from './support/define-rule.ts';
import { nothing, observe, single } from '../queries/evidence.ts';
import { fileNeeds } from '../queries/needs.ts';

const setting = 'Security.AspNetCoreDataProtection.XmlAesKey';

export const defaultAesKey = defineRule({
  id: 'default-aes-key',
  symptoms: [],
  keys: ['protection-key'],
  restsOn: [setting],
  stores: () => [],
  withoutStore: () => true,
  applies: keepsRingInStore,
  conditions: [
    '**Info** if Security.json gives no `XmlAesKey`, and the data-protection keys are kept among the sessions.',
  ],
  texts: {
    name: { en: 'Default XmlAesKey', ja: '既定のままの XmlAesKey' },
    title: {
      en: 'The keys that protect login cookies are encrypted with the default XmlAesKey.',
      ja: 'ログイン Cookie を保護するキーが、既定の XmlAesKey で暗号化されています。',
    },
    reason: {
      en: 'Without XmlAesKey Pleasanter uses the service’s name, which is easy to guess. Whoever gets a copy of the session store, as in a backup, can then read the keys, and forge a cookie for any login ticket that is still valid.',
      ja: 'XmlAesKey が未設定の場合は、推測しやすいサービス名が使われます。バックアップなどでセッションのデータを入手した人がキーを復号し、有効な認証チケットのログイン Cookie を偽造できます。',
    },
    remedy: {
      en: 'Give XmlAesKey in Security.json a long random value, the same on every node, and restart. Everyone is logged out once, so choose a quiet hour.',
      ja: 'Security.json の XmlAesKey に十分長いランダムな値を設定し（全ノードで同じ値）、再起動してください。全員が一度ログアウトされるため、利用の少ない時間帯に実施してください。',
    },
    unset: {
      en: 'XmlAesKey, under AspNetCoreDataProtection in Security.json, is not set.',
      ja: 'Security.json の AspNetCoreDataProtection に XmlAesKey が設定されていません。',
    },
  },
  check({ settings: { [setting]: key } }, say) {
    if (isAssumed(key)) return { observations: [], needs: fileNeeds('Security.json') };
    return { observations: [observe('info', key.value ? nothing : single(say.unset()), say)] };
  },
});
