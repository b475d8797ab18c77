import type { RedisExport } from '../../../model/redis-export.ts';
import { featureOwners } from '../../catalog/owners.ts';
import { luaWithoutSecrets } from './secrets.ts';

/** A snapshot would hold the key ring, so the hashes are written as an AOF does, with their expiry and the server's time. */
export const redisExport: RedisExport = {
  file: 'redis.aof',
  keysPerCall: 200,
  lua: [
    ...luaWithoutSecrets,
    `local features = {${featureOwners.map((name) => `['${name}'] = true`).join(', ')}}`,
    'local function write(...)',
    String.raw`  put('*' .. select('#', ...) .. '\r\n')`,
    String.raw`  for _, word in ipairs({...}) do put('$' .. #word .. '\r\n' .. word .. '\r\n') end`,
    'end',
    String.raw`put('#TS:' .. time[1] .. '\r\n')`,
    "write('SELECT', database)",
    'local function copy(hash)',
    "  local owner = hash:gsub('_readOnce$', '')",
    "  local ours = features[owner] or owner:find('^@%d+$') or (#owner == 32 and not owner:find('%X'))",
    "  if not ours or redis.call('TYPE', hash).ok ~= 'hash' then return end",
    "  local fields, left = redis.call('HGETALL', hash), redis.call('PTTL', hash)",
    "  for at = 1, #fields, 2 do write('HSET', hash, fields[at], harmless(owner, fields[at + 1])) end",
    "  if left ~= -1 then write('PEXPIREAT', hash, string.format('%.0f', time[1] * 1000 + time[2] / 1000 + left)) end",
    'end',
  ],
};
