import { quoted } from '../../case/scripts/clients.ts';
import { defineMessage } from '../../model/message.ts';
import type { ScriptPart } from '../../model/remedy.ts';
import { plain } from '../../model/tagged.ts';
import { millisecondsOf } from '../blob/primitives.ts';
import type { Session } from '../sessions.ts';
import { say } from './writer.ts';

const run = defineMessage('aspnet.remedy.run-redis', {
  en: 'Run it in cmd.exe or a Linux shell. It searches every database, and prints 1 for each lock that it finds or releases: {command}',
  ja: 'コマンドプロンプトまたは Linux のシェルで実行します。すべてのデータベースを調べ、該当または解除したロックごとに 1 を表示します: {command}',
});

function keyOf({ layout, page, owner }: Session): string {
  const name = `${page}_${owner}`;
  if (layout === 'provider-1') return `${name}_Write_Lock`;
  return `{${name}}${layout === 'provider-5' ? '_WriteLock' : '_Write_Lock'}`;
}

/**
 * A lock's value is the tick at which it was taken, of which the case keeps the millisecond. What is left of its TTL
 * tells its age by the server's clock. The case does not keep a session's database, so each is tried in turn.
 */
const lua = (action: string) =>
  [
    'local found, database = 0, 0',
    "repeat local value = redis.pcall('GET', KEYS[1])",
    "if type(value) == 'string' and string.sub(value, 1, -5) == ARGV[1] and redis.call('PTTL', KEYS[1]) <= tonumber(ARGV[2]) then",
    `found = found + ${action} end`,
    'database = database + 1',
    "until redis.pcall('SELECT', database).err",
    'return found',
  ].join(' ');

/** `longestTtl` is what a lock that is old enough has left, at most. */
export function* redisRelease(
  locks: Session[],
  longestTtl: number,
  lookOnly: boolean,
): Generator<ScriptPart> {
  const command = (action: string) => (lock: Session) => {
    const taken = (lock.lockLocal ?? 0) - millisecondsOf(0n);
    const left = lock.lockExpires === null ? -1 : longestTtl;
    return `EVAL "${lua(action)}" 1 ${quoted(keyOf(lock))} ${String(taken)} ${String(left)}`;
  };
  yield* [run({ command: plain('redis-cli -h HOST < FILE') }), say.look(), ...locks.map(command('1'))];
  if (!lookOnly) yield* [say.change(), ...locks.map(command("redis.call('DEL', KEYS[1])"))];
}
