import { storeCode } from '../../case/schema.ts';
import { defineMessages, type Message } from '../../model/message.ts';
import { moveEvidenceLimit, type MoveFinding } from '../../model/preflight.ts';
import { plain } from '../../model/tagged.ts';
import { traits } from '../facts.ts';
import { about, item } from '../queries/evidence.ts';
import { isPermanentOwner, isUserArea } from '../queries/sql.ts';
import type { PleasanterStudy } from '../study.ts';
import { symptom } from '../symptoms.ts';
import { inUse } from './addresses.ts';

const once = defineMessages('preflight.one-time-loss', {
  name: { en: 'Lost once, at the move', ja: '移行時に一度だけ失われるもの' },
  title: {
    en: 'Nothing stored now follows to {target}: everyone logs in again, and filters and unsaved edits are reset, once.',
    ja: '現在の保存値は {target} に引き継がれません。一度だけ、全員の再ログインが必要になり、フィルタや編集中の内容が初期化されます。',
  },
  reason: {
    en: 'Pleasanter copies nothing from one store to another. That is no lasting fault: each value is written anew as people work.',
    ja: 'プリザンターは、保存先の間で値をコピーしません。影響は移行時の一度だけで、値はその後の操作で改めて保存されます。',
  },
  remedy: {
    en: 'Move outside working hours, and tell the users that their saved filters will be reset.',
    ja: '業務時間外に移行し、保存したフィルタが初期化されることをユーザに周知してください。',
  },
  copyTitle: {
    en: 'Unless the Sessions table is copied to {target}, everyone logs in again, and filters and Sessions API values are lost, once.',
    ja: 'Sessions テーブルを {target} にコピーしない場合は、一度だけ、全員の再ログインが必要になり、フィルタやセッション API の値が失われます。',
  },
  copyRemedy: {
    en: 'Copy at least the rows whose owner starts with @: views and values saved per user, the key ring and any trial licence.',
    ja: '少なくとも、SessionGuid が「@」で始まる行（ユーザ単位のビューと値、データ保護キー、トライアルライセンス）をコピーしてください。',
  },
  left: {
    en: '{entries, plural, one {# entry stays} other {# entries stay}} behind, {tickets, number} of them logins.',
    ja: '保存値 {entries, number} 件（うちログイン {tickets, number} 件）が移行元に残ります。',
  },
});

const revived = defineMessages('preflight.revived-entries', {
  name: { en: 'Old values that would come back', ja: '復活する古い値' },
  title: {
    en: '{count, plural, one {# entry} other {# entries}} left in {target} from before would be read again.',
    ja: '{target} に残っている以前の保存値 {count, number} 件が、再び読み出されます。',
  },
  reason: {
    en: 'They were written before the back end was last switched, and have not aged out. Old filters and logins would return.',
    ja: '前回の保存先の切り替えより前に書き込まれ、まだ期限が切れていない値です。古いフィルタやログインが復活します。',
  },
  remedy: {
    en: 'Delete those that are not wanted before the move. Keep @TrialLicense and the Sessions API values.',
    ja: '不要な値は移行の前に削除してください。@TrialLicense とセッション API の値は残してください。',
  },
  entry: {
    en: '{key} of {who} ({place}), written at {time}, would be read again.',
    ja: '{time} に書き込まれた {who} の {key}（{place}）が、再び読み出されます。',
  },
});

const usersOf = ({ replica }: PleasanterStudy, where: string): number =>
  replica.number(`SELECT count(DISTINCT o.user_id) FROM owners o
    WHERE o.id IN (SELECT +e.owner FROM entries e WHERE ${where})`) ?? 0;

const notTrial = `+e.key NOT IN (SELECT id FROM keys WHERE kind = 'trial-license')`;

/** What the switch itself costs, however well the target works. It cites no entry, since it concerns them all. */
export function oneTimeLoss(study: PleasanterStudy, target: PleasanterStudy, label: Message): MoveFinding[] {
  const sameBackend = study.backend === target.backend;
  const sameDbms = study.settings['Rds.Dbms'].value === target.settings['Rds.Dbms'].value;
  if (sameBackend && sameDbms) return [];
  const where = sameDbms ? `${inUse(study)} AND NOT ${isUserArea} AND ${notTrial}` : inUse(study);
  const entries = study.replica.count({ where });
  const tickets =
    study.replica.number(`SELECT count(*) FROM owners WHERE traits & ?`, traits[study.backend].ticket) ?? 0;
  return [
    {
      rule: plain('one-time-loss'),
      name: once.name(),
      severity: 'info',
      count: 1,
      users: usersOf(study, where),
      title: (sameBackend ? once.copyTitle : once.title)({ target: label }),
      reason: once.reason(),
      remedy: sameBackend ? once.copyRemedy() : once.remedy(),
      evidence: [item(once.left({ entries, tickets }))],
      symptoms: [symptom('everyone-logged-out'), symptom('filter-lost')],
      keys: [],
      assumed: [],
    },
  ];
}

/** Entries that lie unread in the target store, and that the first clean-up after the move would spare. */
export function revivedEntries(
  study: PleasanterStudy,
  target: PleasanterStudy,
  label: Message,
): MoveFinding[] {
  const { replica, clock } = study;
  const store = target.backend;
  if (store === study.backend || replica.coverage(store) === 'none') return [];
  const switchedAt = Math.max(clock.capturedAt.rdb, clock.capturedAt.redis);
  const lasts =
    store === 'redis'
      ? `coalesce(+e.time >= ${String(switchedAt)}, 1)`
      : `(+e.time >= ${String(clock.toApplication(switchedAt) - clock.retention)}
          OR +e.owner IN (SELECT id FROM owners o WHERE ${isPermanentOwner}))`;
  const where = `+e.store = ${String(storeCode[store])} AND NOT ${isUserArea} AND ${lasts}
    AND +e.key NOT IN (SELECT id FROM keys WHERE kind IN ('trial-license', 'start-time', 'last-access-time'))`;
  const count = replica.count({ where });
  if (count === 0) return [];
  const entries = [...replica.entries({ where, orderBy: 'owner, key, page', limit: moveEvidenceLimit })];
  return [
    {
      rule: plain('revived-entries'),
      name: revived.name(),
      severity: 'info',
      count,
      users: usersOf(study, where),
      title: revived.title({ count, target: label }),
      reason: revived.reason(),
      remedy: revived.remedy(),
      evidence: entries.map((entry) => item(revived.entry(about(study, entry)), entry)),
      symptoms: [symptom('filter-stuck')],
      keys: [],
      assumed: [],
    },
  ];
}
