import { defineMessage } from '../../../model/message.ts';
import { storeChangeAfter } from '../../history/store-change.ts';
import { isAction, isLogout, type Visit } from '../../history/visit.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses } from '../causes/define.ts';
import { lacks, needs } from '../causes/lacking.ts';
import type { Inquiry } from '../inquiry.ts';
import { expiry } from '../lifetime.ts';
import { momentsOf, type Fate, type Trail } from '../trail.ts';

const administrator = defineMessage('noun.administrator', { en: 'an administrator', ja: '管理者' });
const theSwitch = defineMessage('noun.switch', {
  en: 'The switch of {admin} to {target}',
  ja: '{admin} から {target} へのユーザの切り替え',
});

const causes = defineCauses('switch', {
  active: {
    outcome: 'readable',
    label: { en: 'User switch in force', ja: 'ユーザを切り替え中' },
    step: 'lifetime',
    says: {
      en: '{what} is in force, so everything done in that browser is recorded as {target}.',
      ja: '{what}が有効なため、そのブラウザでの操作はすべて {target} として記録されます。',
    },
    user: {
      en: 'Please click the banner to return to the original user, or log out.',
      ja: '画面上部のメッセージをクリックして元のユーザに戻るか、ログアウトしてください。',
    },
    admin: null,
    rules: ['user-switch'],
  },
  endless: {
    outcome: 'readable',
    label: { en: 'User switch cannot end', ja: '切り替えを解除できない' },
    step: 'store',
    says: {
      en: '{what} cannot be ended from the banner, because this release removes it from the database but not from Redis.',
      ja: '{what}は、このバージョンではデータベース側しか削除されず Redis に残るため、元のユーザに戻れません。',
    },
    user: { en: 'Please log out and in again.', ja: '一度ログアウトして、ログインし直してください。' },
    admin: { en: 'Upgrade Pleasanter.', ja: 'プリザンターをバージョンアップしてください。' },
    rules: ['missed-removal', 'user-switch'],
    fixedIn: 'switchEndsUnderRedis',
    between: () => [{ op: 'end-switch' }],
  },
  ended: {
    outcome: 'removed',
    step: 'lifetime',
    says: {
      en: '{what} lasted from {from} to {at}; what that browser did meanwhile was recorded as {target}.',
      ja: '{what}は {from} から {at} まで有効で、その間の操作は {target} として記録されています。',
    },
    user: advice.nothing,
    admin: null,
  },
  none: {
    outcome: 'not-session',
    step: 'lifetime',
    says: {
      en: 'No user switch that concerns {person} is stored or logged.',
      ja: '{person} に関係するユーザの切り替えは、保存値にもログにもありません。',
    },
    user: {
      en: 'Please log out when leaving a shared computer.',
      ja: '共用の端末では、離席時にログアウトしてください。',
    },
    admin: {
      en: "Look for a shared computer or login, and for a script that uses someone else's API key.",
      ja: '端末やログイン ID の共用、他のユーザの API キーを使うスクリプトがないか確認してください。',
    },
  },
});

const switches = (visit: Visit) => isAction(visit, 'users', 'switchuser');

export function wrongUser(inquiry: Inquiry): Trail {
  const { study, userId, history, when } = inquiry;
  const { replica, backend, names, directory } = study;
  const theirs = new Set(history.browsers.map(({ owner }) => owner));
  const entries = [
    ...replica.entries({ store: backend, keyKinds: ['switch-login'], orderBy: 'e.time DESC', limit: 1000 }),
  ].filter(
    ({ owner, creator, details }) =>
      (userId === null && inquiry.owner === undefined) ||
      theirs.has(owner) ||
      creator === userId ||
      directory.userByLogin(String(details?.login))?.id === userId,
  );
  const begun = history.visits.findLast(
    (visit) =>
      switches(visit) &&
      [visit.userId, visit.route.id].includes(userId ?? visit.userId) &&
      visit.time <= (when ?? Infinity),
  );
  const stored = entries.find(({ createdTime }) => (createdTime ?? 0) <= (when ?? Infinity));
  const adminId = begun?.userId ?? stored?.creator;
  const target = stored ? names.login(String(stored.details?.login ?? '')) : names.user(begun?.route.id ?? 0);
  const params = {
    target,
    what: theSwitch({ admin: adminId ? names.user(adminId) : administrator(), target }),
  };
  const canEnd = backend === 'rdb' || study.releaseHas('switchEndsUnderRedis');
  const end = begun?.browser.visits.find(
    (visit) =>
      visit.time > begun.time &&
      (isLogout(visit) || (canEnd && isAction(visit, 'users', 'returnoriginaluser'))),
  );

  const fate = (): Fate => {
    const inForce = canEnd ? causes.active : causes.endless;
    if (stored) return inForce(params, begun?.time ?? stored.createdTime);
    if (!begun) {
      if (replica.coverage(backend) !== 'whole') return lacks('store', needs[backend]());
      return replica.table('SysLogs')
        ? causes.none({ person: inquiry.person })
        : lacks('lifetime', needs.log());
    }
    const until = Math.min(when ?? inquiry.captured, end?.time ?? Infinity);
    // In Redis each request of that browser keeps the whole hash alive.
    const change = storeChangeAfter(study, begun.time);
    const renewed = begun.browser.visits.findLast(({ time }) => time <= (change?.time ?? Infinity)) ?? begun;
    const aged = expiry(inquiry, ((change?.from ?? backend) === 'redis' ? renewed : begun).time, until);
    if (aged) return aged.cause({ ...params, ...aged.params, at: inquiry.stamp(aged.time) }, aged.time);
    if (end?.time === until)
      return causes.ended({ ...params, from: inquiry.stamp(begun.time), at: inquiry.stamp(until) }, until);
    return when === null
      ? lacks('store', needs.fresh())
      : { ...inForce(params, begun.time), basis: 'inferred' };
  };
  const admin = adminId ?? 1;
  return {
    fate: fate(),
    kinds: ['switch-login'],
    key: 'SwitchLoginId',
    owner: stored?.owner ?? begun?.browser.owner,
    entries: entries.slice(0, 6),
    events: [begun, end],
    moments: () => momentsOf(history.visits.filter(switches)),
    story: {
      prepare: [{ op: 'configure-user', userId: admin, privileged: true }],
      write: [
        { op: 'login', userId: admin },
        { op: 'switch-user', userId: begun?.route.id ?? admin + 1 },
      ],
      look: [{ op: 'request', url: '/', kind: 'page' }],
    },
  };
}
