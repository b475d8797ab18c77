import { defineMessages } from '../../../model/message.ts';
import { pageOf } from '../../catalog/index.ts';
import { slack } from '../../history/unnamed.ts';
import { differsFromSaved } from '../../queries/drafts.ts';
import { vocabulary } from '../../vocabulary.ts';
import { defineCauses } from '../causes/define.ts';
import { unsaid } from '../causes/lacking.ts';
import { lost } from '../causes/losses.ts';
import { Inquiry } from '../inquiry.ts';
import { stopped, trace } from '../trace.ts';
import { retold, type Trail } from '../trail.ts';

const say = defineMessages('noun.editor', {
  draft: { en: 'draft of the table settings', ja: 'テーブルの管理の編集内容' },
  addresses: { en: 'working list of mail addresses', ja: '編集中のメールアドレスの一覧' },
  redo: {
    en: 'Please open the editor afresh, make the change again and press Update without a long break.',
    ja: '編集画面を開き直して変更をやり直し、時間を空けずに「更新」を押してください。',
  },
  restore: {
    en: 'Update saved an empty list in its place. Please open the user editor afresh and enter the addresses again.',
    ja: '「更新」で空の一覧が保存されています。ユーザの編集画面を開き直し、メールアドレスを登録し直してください。',
  },
});

const causes = defineCauses('editor', {
  undiscarded: {
    outcome: 'readable',
    label: { en: 'A discarded draft remains', ja: '破棄した編集内容が残存' },
    step: 'store',
    says: {
      en: 'The edits that {person} discarded on {site} stay in Redis and return in the editor, because this release clears drafts only from the database.',
      ja: '{person} が {site} で破棄した編集内容は、このバージョンではデータベース側しか消去されないため Redis に残り、編集画面に再び現れます。',
    },
    user: {
      en: 'Please log out and in before editing again.',
      ja: '一度ログアウトし、ログインし直してから編集してください。',
    },
    admin: vocabulary.upgrade,
    rules: ['missed-removal'],
    fixedIn: 'editorKeysClearedFromRedis',
  },
  stale: {
    outcome: 'readable',
    label: { en: 'An old draft remains', ja: '古い編集内容が残存' },
    says: {
      en: '{person} holds a draft of {site} from before its settings were saved at {at}, and Update would save that draft over them.',
      ja: '{person} のセッションに、{at} の更新より古い {site} の編集内容が残っており、「更新」を押すとその内容で上書きされます。',
    },
    user: {
      en: 'Please open the editor afresh before pressing Update.',
      ja: '「更新」を押す前に、編集画面を開き直してください。',
    },
    rules: ['stale-draft'],
  },
  savedOver: {
    outcome: 'overwritten',
    basis: 'inferred',
    says: {
      en: 'After {person} saved {site} at {saved}, {other} saved it again at {at}; a draft begun earlier replaces all the settings.',
      ja: '{person} が {saved} に {site} を更新した後、{other} が {at} に更新しました。先に開いていた編集画面から更新すると、設定全体が置き換わります。',
    },
    user: say.redo,
    admin: {
      en: 'Let one person at a time edit a table.',
      ja: '同じテーブルの管理は、一度に 1 人ずつ行ってください。',
    },
    rules: ['stale-draft'],
  },
});

const isGone = ({ fate }: Trail) =>
  ['removed', 'expired', 'other-owner', 'other-store', 'overwritten'].includes(fate.outcome);

export function settingsLost(inquiry: Inquiry): Trail {
  const { study } = inquiry;
  const latest = inquiry.pick(inquiry.writes('site-settings'))?.life;
  const page = inquiry.page ?? latest?.page ?? inquiry.stored(['site-settings']).at(-1)?.page ?? '';
  const siteId = pageOf(page).siteId;
  if (siteId === null) return stopped(['site-settings'], inquiry.unplaced);
  const clears = study.backend === 'rdb' || study.releaseHas('editorKeysClearedFromRedis');
  const step = (action: string) => ({ op: 'edit-settings', siteId, action });
  const trail = trace(inquiry, {
    noun: say.draft(),
    automatic: true,
    kind: 'site-settings',
    key: 'SiteSettings',
    page,
    oneShot: true,
    story: {
      write: [step('open'), step('change')],
      acts: [[lost.reopened, [step('open')]]],
      look: [step('save')],
    },
  });
  const changed = trail.write?.visit;
  if (trail.fate.outcome !== 'readable') return isGone(trail) ? retold(trail, { user: say.redo() }) : trail;

  const site = study.directory.site(siteId);
  const params = { site: study.names.site(siteId) };
  const draft = trail.entries.find(({ owner, store }) => owner === trail.owner && store === study.backend);
  const saved = (trail.request?.time ?? 0) > (changed?.time ?? 0) ? trail.request : undefined;
  if (!clears && draft && differsFromSaved(study, draft) !== false) {
    const between = () => [step('open'), step('change')];
    return { ...trail, fate: { ...causes.undiscarded(inquiry, changed?.time, params), between } };
  }
  if (!site?.updated) return trail;
  if (saved && site.updator && site.updator !== inquiry.userId && site.updated > saved.time + slack) {
    const other = study.names.user(site.updator);
    const fate = causes.savedOver(inquiry, site.updated, {
      ...params,
      other,
      saved: inquiry.stamp(saved.time),
    });
    return { ...trail, fate };
  }
  const isStale =
    !saved &&
    draft &&
    differsFromSaved(study, draft) &&
    (changed?.time ?? inquiry.written(draft) ?? Infinity) < site.updated;
  return isStale ? { ...trail, fate: causes.stale(inquiry, site.updated, params) } : trail;
}

/** The person may be the one whose addresses went; the session that matters is the editor's. */
function editorOf(inquiry: Inquiry, target: number): Inquiry {
  const { judgement, ledger } = inquiry;
  const updates = [...ledger.people.values()]
    .flatMap(({ reads }) => reads['mail-addresses']?.filter(({ visit }) => visit.route.id === target) ?? [])
    .sort((a, b) => a.time - b.time);
  const editor = inquiry.pick(updates, ({ missed }) => missed)?.visit.userId ?? inquiry.userId;
  return editor === null || editor === inquiry.userId
    ? inquiry
    : new Inquiry(ledger.plan.study, { ...inquiry.complaint, user: editor, owner: undefined }, judgement);
}

export function addressesErased(asked: Inquiry): Trail {
  const named = asked.route?.controller === 'users' && asked.route.id > 0 ? asked.route.id : undefined;
  const edits = asked.writes('mail-addresses', ({ visit }) => visit.route.id > 0);
  const target = named ?? asked.pick(edits)?.visit.route.id ?? asked.userId;
  if (target === null) return stopped(['mail-addresses'], unsaid.person(asked));
  const inquiry = edits.some(({ visit }) => visit.route.id === target) ? asked : editorOf(asked, target);
  const trail = trace(inquiry, {
    noun: say.addresses(),
    automatic: true,
    kind: 'mail-addresses',
    key: 'MailAddresses',
    page: inquiry.study.releaseHas('userPage') ? `users/${String(target)}` : 'users',
    oneShot: true,
    concerns: ({ route }) => route.id === target,
    // Before each user had a Page, opening another user's editor replaced the list.
    holds: ({ visit }) => (visit?.route.id ?? target) === target,
    story: {
      write: [{ op: 'edit-user', userId: target, action: 'open' }],
      look: [{ op: 'edit-user', userId: target, action: 'save' }],
    },
  });
  return isGone(trail)
    ? retold(trail, { user: say.restore(), rules: [...trail.fate.rules, 'stale-draft'] })
    : trail;
}
