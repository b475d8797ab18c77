import { defineMessages, duration, type Message } from '../../../model/message.ts';
import { lockOf, lockSql } from '../../locks.ts';
import type { Session } from '../../sessions.ts';
import type { AspNetStudy } from '../../study.ts';
import type { Result } from './define-rule.ts';
import { fromSessions } from './in-store.ts';

const say = defineMessages('aspnet.locked', {
  held: {
    en: '{session} has been locked since {time} UTC, for {age}.',
    ja: '{session} は {time} UTC から {age} ロックされたままです。',
  },
  byTtl: {
    en: '{session} has been locked since {time} UTC, for {age}, to judge by its TTL. The lock ends by itself {left} after the capture.',
    ja: '{session} は、TTL から求めると {time} UTC から {age} ロックされたままです。このロックは、取得時刻の {left}後に自動で解除されます。',
  },
  undated: {
    en: 'The lock on {session} ends by itself {left} after the capture. It does not fit an executionTimeout of {limit}, so its age is not known.',
    ja: '{session} のロックは、取得時刻の {left}後に自動で解除されます。executionTimeout（{limit}）と整合しないため、経過時間は不明です。',
  },
  endless: {
    en: 'The lock on {session} has no expiry.',
    ja: '{session} のロックには有効期限がありません。',
  },
});

function lockLine(study: AspNetStudy, held: Session): Message {
  const { since } = lockOf(study, held);
  const [session, now] = [study.names.owner(held.owner), study.capturedAt[held.store]];
  const left = held.lockExpires === null ? null : duration(held.lockExpires - now);
  if (since === null) {
    return left
      ? say.undated({ session, left, limit: duration(study.executionTimeout) })
      : say.endless({ session });
  }
  const dated = { session, time: study.stamp(since), age: duration(now - since) };
  return left ? say.byTtl({ ...dated, left }) : say.held(dated);
}

/** The locks that meet `where`, oldest first. */
export const fromLocks = (study: AspNetStudy, where: string): Result =>
  fromSessions(study, { where, orderBy: lockSql(study).since }, (session) => lockLine(study, session));

export const releaseCaution = {
  en: 'Make sure that the request is no longer running. If it is, and another request takes the lock, its changes are lost without an error.',
  ja: '該当のリクエストが実行中でないことを確認してください。実行中に別のリクエストがロックを取得すると、その変更はエラーにならないまま失われます。',
};
