import { defineMessage } from '../../../model/message.ts';
import { keyKindOf } from '../../catalog/index.ts';
import { isAction, type Visit } from '../../history/visit.ts';
import { columnLength, fold } from '../../store/collation.ts';
import { lacks, needs, unsaid } from '../causes/lacking.ts';
import { lost } from '../causes/losses.ts';
import { placed } from '../causes/places.ts';
import type { Inquiry } from '../inquiry.ts';
import { last, onScreen, type Holder, type Subject } from '../subject.ts';
import { stopped, trace } from '../trace.ts';
import type { Story, Trail } from '../trail.ts';

const valueNoun = defineMessage('noun.value', { en: 'value {key}', ja: '値 {key} ' });

const holderOf = (visit: Visit): Holder => (visit.details.perUser ? 'user' : 'browser');
const calls = (visit: Visit, ...actions: string[]) =>
  visit.key !== null && isAction(visit, 'sessions', ...actions);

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
  const { study } = inquiry;
  const { replica, settings, names } = study;
  const latest =
    inquiry.request((visit) => calls(visit, 'get')) ?? inquiry.request((visit) => calls(visit, 'set'));
  const typed = inquiry.key?.replace(/^(?:User_)?/, 'User_');
  const key = typed ?? latest?.key ?? inquiry.stored(['user-area']).at(-1)?.key;
  if (key === undefined)
    return stopped(
      ['user-area'],
      inquiry.hasLog ? unsaid.key({ person: inquiry.person }) : lacks('key', needs.log()),
    );

  const dbms = settings['Rds.Dbms'].value;
  // A shareable case keeps each key's folded form, but not its spelling.
  const folded = (name: string) =>
    replica.column<string | null>('SELECT details ->> ? FROM keys WHERE name = ?', dbms, name)[0] ??
    fold(dbms, name);
  const isGet = (visit: Visit) => calls(visit, 'get') && visit.key === key;
  const isSet = (visit: Visit) => calls(visit, 'set') && visit.key === key;
  const asking = inquiry.request(isGet) ?? inquiry.request(isSet);
  const supposed = inquiry.suppose.perUser;
  const perUser = supposed === undefined ? asking?.details.perUser === true : supposed === 'true';

  const trail = trace(inquiry, {
    noun: valueNoun({ key: names.key(key) }),
    kinds: ['user-area'],
    key,
    reads: isGet,
    lastWrite: last(isSet),
    readFrom: perUser ? 'user' : 'browser',
    writtenTo: holderOf,
    misplaced: placed.perUserDiffers,
    ending: (write) => (visit) => {
      const other = visit.key;
      if (other === null || !calls(visit, 'set', 'delete') || holderOf(visit) !== write.holder)
        return undefined;
      if (visit.route.action === 'delete') return other === key ? lost.deleted : undefined;
      if (dbms === 'PostgreSQL' || other === key || folded(other) !== folded(key)) return undefined;
      return (params, moment) => lost.collided({ ...params, other: names.key(other) }, moment);
    },
    story: storyOf(inquiry.request(isSet)?.details.perUser === true, perUser),
  });
  const { fate } = trail;
  if (fate.outcome === 'other-store' || fate.outcome === 'duplicate') return trail;
  if (Array.from(key).length > columnLength.key) return { ...trail, fate: lost.tooLong(fate.summary.params) };
  // Only the log tells which client asks, and whether with SavePerUser.
  const guessed = !asking && !inquiry.hasLog && supposed === undefined && inquiry.owner === undefined;
  if (guessed) return { ...trail, fate: lacks('owner', needs.log()) };
  return asking || supposed !== undefined ? trail : { ...trail, doubts: [{ perUser: 'true' }] };
}

/** A key with no path of its own: the store is read, and the log followed only from the last stored write. */
export function otherKey(inquiry: Inquiry): Trail {
  const key = inquiry.key ?? '';
  const { id, pageScoped } = keyKindOf(key);
  const stored = inquiry.stored([id]).filter((entry) => entry.key === key);
  const paged = pageScoped || stored.some(({ page }) => page !== '');
  const page = paged ? (inquiry.page ?? stored.at(-1)?.page) : undefined;
  if (paged && (inquiry.pageUnsure || page === undefined))
    return stopped([id], inquiry.pageUnsure ? lacks('page', needs.items()) : unsaid.place({}));
  const subject: Subject = {
    noun: valueNoun({ key: inquiry.study.names.key(key) }),
    kinds: [id],
    key,
    reads: (visit) => onScreen(visit) && visit.page === (inquiry.page ?? visit.page),
    readFrom: stored.at(-1)?.owner === inquiry.userOwner && stored.length > 0 ? 'user' : 'browser',
    otherPages: stored.map((entry) => entry.page),
    ...(page !== undefined && { page }),
  };
  return trace(inquiry, subject);
}
