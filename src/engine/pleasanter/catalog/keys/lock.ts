import type { Entry } from '../../../model/entry.ts';
import { defineMessages, duration, type Message } from '../../../model/message.ts';
import { marks } from '../../facts.ts';
import { lockHeldFor } from '../../store/lock.ts';
import { vocabulary } from '../../vocabulary.ts';
import type { DecodeContext } from '../decode-context.ts';
import { defineKey, standard } from '../define-key.ts';
import { screen } from '../screen-messages.ts';
import { idIn, instantIn, isId, isString, parseObject } from '../values/json.ts';
import {
  date,
  oneOf,
  personalIfVetted,
  readProperties,
  unknownFields,
  whole,
  type Shapes,
} from '../values/properties.ts';
import { jobTitle, jobTitles } from '../values/lock-jobs.ts';
import { againstCapture, wording, decoded, field, unreadable } from '../values/wording.ts';

const prefix = 'TableExclusive_SiteId=';

/** A job's name, which is plain only if it is one of Pleasanter's own. */
const jobOf = oneOf([...jobTitles.keys()]);

const shapes: Shapes = { SiteId: whole, UserId: whole, Comment: jobOf, UpdatedTime: date };

const say = defineMessages('lock-value', {
  summary: { en: '{job} by {user} on {site}: {state}', ja: '{site} での {user} の処理（{job}）: {state}' },
  job: vocabulary.job,
  renewed: { en: 'Last renewed', ja: '最終更新' },
  held: { en: 'held, renewed {age} ago', ja: 'ロック中（{age}前に更新）' },
  lapsed: { en: 'void, renewed {age} ago', ja: '失効済み（{age}前に更新）' },
  future: { en: 'held, and dated {age} in the future', ja: 'ロック中（{age}先の日時）' },
  unread: { en: 'without effect under this back end', ja: 'この構成では効果なし' },
  unreadable: {
    en: 'Pleasanter treats the site as unlocked.',
    ja: 'プリザンターはロックされていないものとして扱います。',
  },
});

function stateOf(renewed: number, { store }: Entry, { backend, clock }: DecodeContext): Message {
  if (store === 'redis' || backend === 'redis') return say.unread();
  const age = clock.capturedAt[store] - renewed;
  return (age < 0 ? say.future : age > lockHeldFor ? say.lapsed : say.held)({ age: duration(age) });
}

export const lock = defineKey({
  id: 'lock',
  pattern: `${prefix}{SiteId}`,
  matches: /^TableExclusive_SiteId=\d{1,18}$/,
  category: 'system',
  sensitivity: 'personal',
  since: '1.4.12.0',
  brokenOnRedis: true,
  symptoms: ['task-blocked', 'tasks-overlap'],
  screenMessages: [screen.taskRunning()],
  phrases: '排他, インポート, 一括更新, 一括削除, import, bulk',
  texts: {
    title: { en: 'Bulk job lock', ja: '一括処理のロック' },
    purpose: {
      en: 'Keeps two bulk jobs, such as imports, from running on one site. Used only with BlockSiteTaskWhileRunning.',
      ja: 'インポートなどの一括処理が、同じサイトで同時に動くのを防ぎます。BlockSiteTaskWhileRunning が有効な場合だけ使われます。',
    },
    scope: {
      en: 'Owned by SessionExclusive, one for each site.',
      ja: '所有者は SessionExclusive です。サイトごとに 1 つ作られます。',
    },
    writer: {
      en: 'A job writes it, renews it every 30 seconds or so, and removes it at the end. The next job on that site reads it.',
      ja: '一括処理が書き込み、約 30 秒ごとに更新し、終了時に削除します。同じサイトの次の一括処理が読み出します。',
    },
    rdb: {
      en: 'Void 120 seconds after its own time. One left behind stays until the daily clean-up.',
      ja: '値に記録された日時から 120 秒を過ぎると失効します。残った行は日次の削除処理で消えます。',
    },
    redis: standard.neverReadBack(),
    trouble: {
      en: "While it is held, other jobs are refused: the API answers 429, and a server script's bulk delete returns 0. Under Redis, jobs overlap.",
      ja: 'ロック中はほかの一括処理が拒否されます。API は 429 を、サーバスクリプトの一括削除は 0 を返します。Redis では処理が同時に動きます。',
    },
  },
  siteOf: (key) => idIn(key.slice(prefix.length)),
  derive(facts, buffer, start, end) {
    const held = parseObject(buffer.toString('utf8', start, end));
    facts.moment = instantIn(held?.UpdatedTime);
    if (!held || facts.moment === null) {
      facts.marks |= marks.unreadable;
      return;
    }
    facts.details = {};
    if (isId(held.SiteId)) facts.details.siteId = held.SiteId;
    if (isId(held.UserId)) facts.details.userId = held.UserId;
    // Facts are shown and kept without the value, so they hold no free text.
    if (isString(held.Comment) && jobTitles.has(held.Comment)) facts.details.job = held.Comment;
  },
  decode(text, entry, context) {
    const held = parseObject(text);
    const renewed = instantIn(held?.UpdatedTime);
    if (!held || renewed === null) return unreadable(text, say.unreadable());
    const properties = readProperties(held, shapes);
    const user = isId(held.UserId) ? context.names.user(held.UserId) : wording.none();
    const site = isId(held.SiteId) ? context.names.site(held.SiteId) : wording.none();
    const [job, state] = [
      properties.known.get('Comment') ?? wording.none(),
      stateOf(renewed, entry, context),
    ];
    return decoded(
      say.summary({ job: jobTitle(held.Comment) ?? job, user, site, state }),
      personalIfVetted(text, held, properties),
      [
        field(wording.state(), state),
        field(wording.user(), user),
        field(say.job(), job),
        field(wording.site(), site),
        field(say.renewed(), againstCapture(renewed, entry.store, context.clock)),
        ...unknownFields(properties),
      ],
    );
  },
});
