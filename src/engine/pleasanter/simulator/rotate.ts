import { defineMessages } from '../../model/message.ts';
import { second } from '../../model/wall-time.ts';
import { hashOf } from '../store/field.ts';
import { redis, timeArg } from './commands.ts';
import type { SessionStore } from './store.ts';
import { each } from './trace.ts';

const say = defineMessages('rotate', {
  title: {
    en: 'Login rotation: {from} becomes {to}',
    ja: 'ログイン時の GUID の更新: {from} が {to} になります',
  },
  moved: {
    en: 'It moves to the new GUID, and its lifetime starts again. Nothing records the old one.',
    ja: '値は新しい GUID に引き継がれ、保持期間もこの時点から数え直されます。元の GUID は記録されません。',
  },
});

/** Gives everything that one GUID owns to another. */
export function rotate(store: SessionStore, from: string, to: string): void {
  const { rows, hashes, labels, study } = store;
  const renamed = store.usesRedis
    ? [false, true].filter((readOnce) => hashes.of(hashOf(from, readOnce)).length > 0)
    : [];
  const [updatedTime, expiresAt] = [study.clock.toDatabase(store.now), store.now + study.clock.retention];
  const moved = [
    ...renamed.flatMap((readOnce) => hashes.rename(hashOf(from, readOnce), hashOf(to, readOnce), expiresAt)),
    ...rows.reown(from, to, updatedTime),
  ];
  store.witness?.moved(moved);
  store.trace.mark('notable');
  store.trace.add(() => ({
    title: say.title({ from: labels.owner(from), to: labels.owner(to) }),
    commands: [
      ...renamed.flatMap((readOnce) => [
        redis('RENAME', store.hashName(from, readOnce), store.hashName(to, readOnce)),
        redis('EXPIRE', store.hashName(to, readOnce), study.clock.retention / second),
      ]),
      store.sql([
        'UPDATE "Sessions" SET "SessionGuid" = ?, "UpdatedTime" = ? WHERE "SessionGuid" = ?',
        ...[labels.owner(to), timeArg(updatedTime), labels.owner(from)],
      ]),
    ],
    weighed: each(moved, 'written', say.moved()),
  }));
}
