import { defineMessage } from '../../../model/message.ts';
import type { Life } from '../../history/records.ts';
import { slack } from '../../history/unnamed.ts';
import { vocabulary } from '../../vocabulary.ts';
import { advice } from '../causes/advice.ts';
import { defineCauses, type Fate } from '../causes/define.ts';
import { whyLapsed, whyMissed, type Reason } from '../causes/index.ts';
import { lacks } from '../causes/lacking.ts';
import type { Inquiry } from '../inquiry.ts';
import { worded } from '../trace.ts';
import { momentsOf, withNotes, type Trail } from '../trail.ts';
import { roughly } from '../typed-time.ts';

const administrator = defineMessage('noun.administrator', { en: 'an administrator', ja: '管理者' });
const itsName = defineMessage('noun.the-switch', { en: 'The switch', ja: 'この切り替え' });
const theSwitch = defineMessage('noun.switch', {
  en: 'The switch of {admin} to {target}',
  ja: '{admin} から {target} へのユーザの切り替え',
});

const causes = defineCauses('switch', {
  active: {
    outcome: 'readable',
    label: { en: 'User switch in force', ja: 'ユーザを切り替え中' },
    says: {
      en: '{what} is in force, so everything done in that browser is recorded as {target}.',
      ja: '{what}が有効なため、そのブラウザでの操作はすべて {target} として記録されます。',
    },
    user: {
      en: 'Please click the banner to return to the original user, or log out.',
      ja: '画面上部のメッセージをクリックして元のユーザに戻るか、ログアウトしてください。',
    },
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
    user: vocabulary.logInAgain,
    admin: vocabulary.upgrade,
    rules: ['missed-removal', 'user-switch'],
    fixedIn: 'switchEndsUnderRedis',
    between: () => [{ op: 'end-switch' }],
  },
  ended: {
    outcome: 'removed',
    says: {
      en: '{what} lasted from {from} to {at}; what that browser did meanwhile was recorded as {target}.',
      ja: '{what}は {from} から {at} まで有効で、その間の操作は {target} として記録されています。',
    },
    user: advice.nothing,
  },
  none: {
    outcome: 'not-session',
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

/** What ended a switch: the end of its value, of its browser session, or of the administrator's login. */
function whyOver({ ledger, when, captured, study }: Inquiry, life: Life): Reason | undefined {
  const time = when ?? captured + slack;
  const [missed] = whyMissed({ ledger, life, look: { ...life, store: study.backend, time } });
  const browser = life.session?.browser;
  const login = ledger
    .person(browser?.userId ?? 0)
    .logins.findLast((each) => each.browser === browser && each.since <= time);
  return missed ?? (login && whyLapsed({ ledger, login, time, prompt: undefined })[0]);
}

export function wrongUser(inquiry: Inquiry): Trail {
  const { study, userId, ledger, when } = inquiry;
  const { replica, backend, names, directory } = study;
  const concerns = (...people: (number | null | undefined)[]) => userId === null || people.includes(userId);
  const switches = [...ledger.people.values()]
    .flatMap(({ writes }) => writes['switch-login'] ?? [])
    .filter(
      ({ visit }) =>
        concerns(visit.session.browser?.userId, visit.route.id) && visit.time <= (when ?? Infinity) + roughly,
    )
    .sort((a, b) => a.visit.time - b.visit.time);
  const entries = [
    ...replica.entries({ store: backend, keyKinds: ['switch-login'], orderBy: 'e.time DESC' }),
  ].filter(
    ({ owner, creator, details }) =>
      owner === inquiry.owner ||
      concerns(creator, replica.owner(owner)?.userId, directory.userByLogin(String(details?.login))?.id),
  );
  const { visit: begun, life } = inquiry.pick(switches) ?? {};
  const stored = entries.find(({ createdTime }) => (createdTime ?? 0) <= (when ?? Infinity));
  const adminId = begun?.session.browser?.userId ?? stored?.creator;
  const target = stored ? names.login(String(stored.details?.login ?? '')) : names.user(begun?.route.id ?? 0);
  const params = {
    target,
    what: theSwitch({ admin: adminId ? names.user(adminId) : administrator(), target }),
  };
  const fate = (): Fate => {
    const inForce =
      backend === 'rdb' || study.releaseHas('switchEndsUnderRedis') ? causes.active : causes.endless;
    if (!life) {
      if (stored) return inForce(inquiry, stored.createdTime, params);
      return ledger.first < Infinity ? causes.none(inquiry) : (inquiry.uncaptured ?? lacks(inquiry, 'log'));
    }
    const reason = whyOver(inquiry, life);
    // A row outlives its browser session, but not a request that removed it.
    if (reason && !(reason.visit && stored?.owner === life.owner)) {
      const ended = causes.ended(inquiry, reason.time, { ...params, from: inquiry.stamp(life.since) });
      if (reason.visit) return ended;
      const why = !reason.cause.lapses && worded(inquiry, reason, { what: itsName() }).summary;
      return { ...withNotes(ended, why), outcome: reason.cause.outcome, basis: 'inferred' };
    }
    if (stored) return inForce(inquiry, life.since, params);
    const isMissing = when === null && inquiry.captureCovers(life.written);
    return isMissing
      ? lacks(inquiry, 'fresh', 'store')
      : { ...inForce(inquiry, life.since, params), basis: 'inferred' };
  };
  const admin = adminId ?? 1;
  return {
    fate: fate(),
    kinds: ['switch-login'],
    key: 'SwitchLoginId',
    owner: stored?.owner ?? life?.owner,
    life,
    entries: entries.slice(0, 6),
    events: [begun, life?.end?.visit],
    moments: () => momentsOf(switches.map(({ visit }) => visit)),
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
