import { defineMessage } from '../../../model/message.ts';
import { keyKindOf } from '../../catalog/index.ts';
import { columnLength } from '../../store/collation.ts';
import { lacks, unsaid } from '../causes/lacking.ts';
import { lost } from '../causes/losses.ts';
import { placed } from '../causes/places.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Sought } from '../sought.ts';
import { stopped, trace } from '../trace.ts';
import { retold, type Story, type Trail } from '../trail.ts';

const valueNoun = defineMessage('noun.value', { en: 'value {key}', ja: '値 {key} ' });

const ifStillMissing = defineMessage('advice.api-call', {
  en: 'If the call still answers 404, please tell us when it was made, and its body without the API key.',
  ja: 'それでも 404 になる場合は、呼び出した時刻とリクエストの内容（API キーは伏せてください）をお知らせください。',
});

function storyOf(setPerUser: boolean, getPerUser: boolean): Story {
  const call = (action: string, SavePerUser: boolean, SessionKey = 'example') => [
    { op: 'api', browser: 'A', action, body: { SessionKey, SessionValue: '1', SavePerUser } },
  ];
  return {
    write: call('set', setPerUser),
    acts: [
      [placed.perUserDiffers, []],
      [lost.deleted, call('delete', setPerUser)],
      [lost.collided, call('set', setPerUser, 'Example')],
    ],
    look: call('get', getPerUser),
  };
}

export function apiValueMissing(inquiry: Inquiry): Trail {
  const { names } = inquiry.study;
  const typed = inquiry.key?.replace(/^(?:User_)?/, 'User_');
  const isIt = (each: { key: string }) => each.key === (typed ?? each.key);
  const get = inquiry.pick(inquiry.reads('user-area', isIt), ({ missed }) => missed);
  const key =
    typed ??
    get?.key ??
    inquiry.pick(inquiry.writes('user-area'))?.life.key ??
    inquiry.stored(['user-area']).at(-1)?.key;
  if (key === undefined)
    return stopped(['user-area'], inquiry.hasLog ? unsaid.key(inquiry) : lacks(inquiry, 'log', 'key'));
  const set = inquiry.pick(inquiry.writes('user-area', ({ life }) => life.key === key))?.visit;
  const asking = get?.visit ?? set;
  const supposed = inquiry.suppose.perUser;
  const perUser = supposed === undefined ? asking?.details.perUser === true : supposed === 'true';
  const noun = valueNoun({ key: names.key(key) });
  const subject: Sought = {
    noun,
    kind: 'user-area',
    key,
    holderAt: () => (perUser ? 'user' : 'browser'),
    story: storyOf(set?.details.perUser === true, perUser),
  };
  const traced = trace(inquiry, subject);
  const { fate } = traced;
  const trail = fate.outcome === 'readable' ? retold(traced, { user: ifStillMissing() }) : traced;
  if (fate.outcome === 'other-store' || fate.outcome === 'duplicate') return trail;
  if (Array.from(key).length > columnLength.key)
    return { ...trail, fate: lost.tooLong(inquiry, null, { noun }) };
  // Only the log tells which client asks, and whether with SavePerUser.
  const guessed = !asking && !inquiry.hasLog && supposed === undefined && inquiry.owner === undefined;
  if (guessed) return { ...trail, fate: lacks(inquiry, 'log', 'owner') };
  return asking || supposed !== undefined ? trail : { ...trail, doubts: [{ perUser: 'true' }] };
}

/** A key with no path of its own: the store is read, and the ledger tells what became of its session. */
export function otherKey(inquiry: Inquiry): Trail {
  const key = inquiry.key ?? '';
  const { id, pageScoped } = keyKindOf(key);
  const stored = inquiry.stored([id]).filter((entry) => entry.key === key);
  const paged = pageScoped || stored.some(({ page }) => page !== '');
  const page = paged ? (inquiry.page ?? stored.at(-1)?.page) : undefined;
  if (paged && (inquiry.pageUnsure || page === undefined)) return stopped([id], inquiry.unplaced);
  const subject: Sought = {
    noun: valueNoun({ key: inquiry.study.names.key(key) }),
    kind: id,
    unlogged: true,
    key,
    holderAt: () => (stored.at(-1)?.owner === inquiry.userOwner && stored.length > 0 ? 'user' : 'browser'),
    otherPages: stored.map((entry) => entry.page),
    ...(page !== undefined && { page }),
  };
  return trace(inquiry, subject);
}
