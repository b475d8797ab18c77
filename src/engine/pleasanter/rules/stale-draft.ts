import type { Entry } from '../../model/entry.ts';
import { hour } from '../../model/wall-time.ts';
import type { Site } from '../context/directory.ts';
import { actionIn, ofCall, ownerId, requests, type LoggedRequest } from '../context/requests.ts';
import type { PleasanterStudy } from '../study.ts';
import { defineRule } from './support/define-rule.ts';
import { differsFromSaved, siteOf } from '../queries/drafts.ts';
import { about, item, listed, newestFirst, observe, together, who } from '../queries/evidence.ts';
import { hasWhole, tableNeeds } from '../queries/needs.ts';
import { inUnit } from './support/thresholds.ts';

interface Draft {
  entry: Entry;
  site: Site;
  /** The database's wall time at which the site was saved. */
  saved: number;
  /** Whether the log shows that its editor was left unsaved. */
  confirmed: boolean;
}

/** A user editor that has been idle for longer has most likely been closed. */
const editorPatience = 4 * hour;

const editing = ['edit', 'setsitesettings'];
const saving = ['update', 'updatesite', 'updatesitesettings'];

const idInPath = (path: string | null): number => Number(/\/(\d+)(?:\/[a-z]+)?\/?$/i.exec(path ?? '')?.[1]);

/** One browser's last request to each site's editor. */
function lastEditorRequests({ replica }: PleasanterStudy, owner: string): Map<number, LoggedRequest> {
  const isEditors = ofCall(`controller = 'items' AND ${actionIn(...editing, ...saving)}`);
  const clauses = `WHERE r.owner = ${ownerId} AND ${isEditors} ORDER BY r.time, r.log_id`;
  const last = new Map<number, LoggedRequest>();
  for (const request of requests(replica, clauses, owner)) last.set(idInPath(request.path), request);
  return last;
}

function outdated(
  study: PleasanterStudy,
  entry: Entry,
  editors: Map<string, Map<number, LoggedRequest>>,
): Draft[] {
  const site = siteOf(study, entry);
  if (!site?.updated || !differsFromSaved(study, entry)) return [];
  const last = editors.get(entry.owner) ?? lastEditorRequests(study, entry.owner);
  editors.set(entry.owner, last);
  const request = last.get(site.id) ?? null;
  if (request && !editing.includes(request.call.action ?? '')) return [];
  // Redis dates only the whole hash, so the request dates a field more closely.
  const hashWritten = entry.expiresAt === null ? null : study.clock.lastWrite(entry);
  const written = entry.updatedTime ?? request?.time ?? (hashWritten && study.clock.toDatabase(hashWritten));
  if (written === null || written >= site.updated) return [];
  // Without a log, a later save by the same person is most likely the save of this very draft.
  if (!request && site.updator === study.replica.owner(entry.owner)?.userId) return [];
  return [{ entry, site, saved: site.updated, confirmed: request !== null }];
}

/** Browsers whose last request opened a user's editor, and which no longer hold that user's addresses. */
function editorsWithoutAddresses(study: PleasanterStudy): { owner: string; userId: number; time: number }[] {
  const { replica, clock, backend: store } = study;
  if (replica.coverage(store) !== 'whole' || !hasWhole(replica, 'SysLogs')) return [];
  const captured = clock.toDatabase(clock.capturedAt[store]);
  const clauses = `WHERE r.time BETWEEN ? AND ? AND ${ofCall("controller = 'users' AND action = 'edit'")}
    AND NOT EXISTS (SELECT 1 FROM requests later WHERE later.owner = r.owner AND later.time > r.time)
    ORDER BY r.time DESC, r.log_id DESC`;
  const opened = requests(replica, clauses, captured - Math.min(clock.retention, editorPatience), captured);
  return [...opened].flatMap(({ owner, path, time }) => {
    const userId = idInPath(path);
    if (owner === null || !userId || replica.count({ store, owner }) === 0) return [];
    const lists = [...replica.entries({ store, owner, keyKinds: ['mail-addresses'] })];
    const kept = lists.some(({ page }) => page === 'users' || page === `users/${String(userId)}`);
    return kept ? [] : [{ owner, userId, time }];
  });
}

export const staleDraft = defineRule({
  id: 'stale-draft',
  symptoms: ['settings-lost', 'addresses-erased'],
  keys: ['site-settings', 'mail-addresses'],
  restsOn: ['Session.UseKeyValueStore'],
  conditions: [
    "Looks for a `SiteSettings` draft that differs from the table's saved settings and was written before they were saved. **Warning** if that browser's last logged editor request for the table was not a save. **Info** if no such request is logged, unless the same user made the later save.",
    `**Warning** for each browser whose last request opened a user's editor, within ${inUnit(editorPatience, 'hours')} of the capture (or RetentionPeriod, if shorter), and which holds no \`MailAddresses\` for it. This needs the whole store and SysLogs.`,
  ],
  texts: {
    name: { en: 'Stale or missing editor state', ja: '編集中データの不整合' },
    title: {
      en: '{count, plural, one {# editor} other {# editors}} would undo saved data if Update were pressed.',
      ja: '「更新」を押すと保存済みの内容が失われる編集画面が {count, number} 件あります。',
    },
    unconfirmedTitle: {
      en: '{count, plural, one {# draft is} other {# drafts are}} older than the saved settings, but no log shows an open editor.',
      ja: '保存済みの設定より古い編集中データが {count, number} 件ありますが、編集中かどうかはログで確認できません。',
    },
    reason: {
      en: "An editor keeps its working copy in the session, and Update (更新) saves that copy whole. An old copy of a table's settings reverts what others have saved since. A user editor that has lost its copy erases all of that user's mail addresses.",
      ja: '編集画面は作業中の内容をセッションに保持し、「更新」でその全体を保存します。テーブルの設定が古いままだと、その後に他の人が保存した変更が元に戻ります。ユーザの編集画面で内容が失われていると、そのユーザのメールアドレスがすべて消えます。',
    },
    remedy: {
      en: 'Ask these people to open the editor afresh before they press Update.',
      ja: '「更新」を押す前に編集画面を開き直すよう、該当するユーザに伝えてください。',
    },
    draft: {
      en: '{who} holds a draft of {site} from before its settings were saved at {saved}.',
      ja: '{who} にある {site} の編集中データは、{saved} に保存された設定より古い内容です。',
    },
    addresses: {
      en: '{who} opened the editor of {user} at {time}, but holds no list of mail addresses for it.',
      ja: '{who} は {time} に {user} の編集画面を開きましたが、メールアドレスの一覧を保持していません。',
    },
  },
  check(study, say) {
    const { replica, names, clock } = study;
    const stored = [
      ...replica.entries({ store: study.backend, keyKinds: ['site-settings'], orderBy: newestFirst }),
    ];
    const logged = new Map<string, Map<number, LoggedRequest>>();
    const drafts = stored.flatMap((entry) => outdated(study, entry, logged));
    const stamp = (wall: number) => clock.stamp(clock.fromDatabase(wall));
    const list = (confirmed: boolean) =>
      listed(
        drafts.filter((draft) => draft.confirmed === confirmed),
        ({ entry, site, saved }) =>
          item(say.draft({ ...about(study, entry), site: names.site(site.id), saved: stamp(saved) }), entry),
      );
    const editors = listed(editorsWithoutAddresses(study), ({ owner, userId, time }) =>
      item(say.addresses({ who: who(study, owner), user: names.user(userId), time: stamp(time) })),
    );
    return {
      observations: [
        observe('warning', together(editors, list(true)), say),
        observe('info', list(false), { ...say, title: say.unconfirmedTitle }),
      ],
      needs: [...(stored.length > 0 ? tableNeeds(replica, 'Sites') : []), ...tableNeeds(replica, 'SysLogs')],
    };
  },
});
