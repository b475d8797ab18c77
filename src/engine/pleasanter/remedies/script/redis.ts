import { createHash } from 'node:crypto';
import { quoted, redisForm } from '../../../case/scripts/clients.ts';
import type { Entry } from '../../../model/entry.ts';
import type { Script, ScriptPart } from '../../../model/remedy.ts';
import { plain } from '../../../model/tagged.ts';
import { second } from '../../../model/wall-time.ts';
import { marks } from '../../facts.ts';
import { withIds } from '../../queries/sql.ts';
import { fieldOf, hashOf } from '../../store/field.ts';
import type { PleasanterStudy } from '../../study.ts';
import type { PleasanterCure } from '../cure.ts';
import { say } from './wording.ts';

/**
 * Lua that lists in `same` the fields whose values still have the digests given. Redis keeps no time for a field,
 * so its value is the only witness; and only a script can test and change in one step. `-` stands for a value that
 * the export withheld: a key or a token, which is known by its name. A digest of a value's start ends in `:LENGTH`.
 */
const compare =
  "local same = {} for i = 1, #ARGV, 2 do local value = redis.call('HGET', KEYS[1], ARGV[i]) if value and (ARGV[i + 1] == '-' or redis.sha1hex(value:sub(1, tonumber(ARGV[i + 1]:sub(42)) or -1)) == ARGV[i + 1]:sub(1, 40)) then same[#same + 1] = ARGV[i] end end";

/** Each write resets the TTL, so what is left of it tells a hash's age, even if the same value was written again. */
const unlessYounger = (longestTtl: number) =>
  ` local left = redis.call('PTTL', KEYS[1]) if left < 0 or left > ${String(longestTtl)} then same = {} end`;

const deleting = (guard: string) => ({
  look: `${compare}${guard} return {KEYS[1], same}`,
  change: `${compare}${guard} for _, field in ipairs(same) do redis.call('HDEL', KEYS[1], field) end return #same`,
});

const ifUntouched = `${compare} if #same * 2 == #ARGV and #same == redis.call('HLEN', KEYS[1]) and redis.call('TTL', KEYS[1]) == -1 then`;

const expiring = (seconds: number) => ({
  look: `${ifUntouched} return {KEYS[1], same} end return {KEYS[1]}`,
  change: `${ifUntouched} return redis.call('EXPIRE', KEYS[1], ${String(seconds)}) end return 0`,
});

export function redisScript(
  study: PleasanterStudy,
  { ids, lookOnly, cure }: { ids: number[]; lookOnly: boolean; cure: PleasanterCure },
): Pick<Script, 'extension' | 'comment' | 'parts'> {
  const { replica, clock } = study;
  const age = cure.minimumAge?.(study);
  const lua = cure.expires
    ? expiring(clock.retention / second)
    : deleting(age === undefined ? '' : unlessYounger(clock.retention - age));

  function digestOf(entry: Entry): string {
    if (entry.marks & marks.withheld) return '-';
    const length = cure.lastingLength?.(study, entry);
    const digest = createHash('sha1').update(replica.value(entry.id).slice(0, length)).digest('hex');
    return length === undefined ? digest : `${digest}:${String(length)}`;
  }

  /** A command for each hash. */
  function* commands(code: string): Generator<string> {
    let [hash, line] = ['', ''];
    for (const entry of replica.entries({ ...withIds(ids), orderBy: 'owner, e.read_once, key, page' })) {
      const name = hashOf(entry.owner, entry.readOnce);
      if (name !== hash) {
        if (line) yield line;
        [hash, line] = [name, `EVAL "${code}" 1 ${quoted(name)}`];
      }
      line += ` ${quoted(fieldOf(entry))} ${digestOf(entry)}`;
    }
    yield line;
  }

  function* parts(): Generator<ScriptPart> {
    yield say.runRedis({ command: plain('redis-cli -h HOST < FILE') });
    // Database 0 may hold a copy of the same sessions, which would pass every guard.
    const database = Number(replica.sources.find(({ store }) => store === 'redis')?.schema);
    if (database > 0) yield `SELECT ${String(database)}`;
    yield say.look();
    yield* commands(lua.look);
    if (lookOnly) return;
    yield say.change();
    yield 'MULTI';
    yield* commands(lua.change);
    yield 'EXEC';
  }

  return { ...redisForm, parts: parts() };
}
