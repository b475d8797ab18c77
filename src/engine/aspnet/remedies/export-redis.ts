import type { RedisExport } from '../../model/redis-export.ts';
import { providerParts } from '../load/redis.ts';

const suffixes = Object.entries(providerParts).map(([part, type]) => `_${part} = '${type}'`);
const guid = [8, 4, 4, 4, 12].map((digits) => `('%x'):rep(${String(digits)})`).join(" .. '%-' .. ");

/** The sessions alone, as a snapshot of version 9 with 32-bit lengths and no checksum. */
export const redisExport: RedisExport = {
  file: 'dump.rdb',
  // A session may be large.
  keysPerCall: 100,
  ending: String.raw`\xff${String.raw`\x00`.repeat(8)}`,
  lua: [
    `local suffixes = {${suffixes.join(', ')}}`,
    `local guid = ${guid} .. '$'`,
    String.raw`local function length(count) return '\128' .. struct.pack('>I4', count) end`,
    'local function sized(bytes) return length(#bytes) .. bytes end',
    String.raw`if ARGV[1] == '0:0' then put('REDIS0009\250' .. sized('ctime') .. sized(time[1])) end`,
    String.raw`put('\254' .. length(tonumber(database)))`,
    'local function isSession(key, kind)',
    '  for suffix, wanted in pairs(suffixes) do',
    "    if key:sub(-#suffix) == suffix then return kind == wanted and key:sub(1, -#suffix - 1):find('_[^_]+$') end",
    '  end',
    // Other entries of ASP.NET Core's cache have the same fields, but do not begin with the session format's number.
    "  return kind == 'hash' and key:find(guid) and (redis.call('HGET', key, 'data') or ''):byte() == 2",
    'end',
    'local function copy(key)',
    "  local kind, left = redis.call('TYPE', key).ok, redis.call('PTTL', key)",
    '  if not isSession(key, kind) then return end',
    '  if left ~= -1 then',
    '    local expiry = time[1] * 1000 + math.floor(time[2] / 1000) + left',
    String.raw`    put('\252' .. struct.pack('<I4I4', expiry % 2 ^ 32, math.floor(expiry / 2 ^ 32)))`,
    '  end',
    String.raw`  if kind == 'string' then return put('\0' .. sized(key) .. sized(redis.call('GET', key))) end`,
    "  local fields = redis.call('HGETALL', key)",
    String.raw`  put('\4' .. sized(key) .. length(#fields / 2))`,
    '  for _, bytes in ipairs(fields) do put(sized(bytes)) end',
    'end',
  ],
};
