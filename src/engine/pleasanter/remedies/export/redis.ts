import { withPassword, words, type Commands } from '../../../model/shell.ts';
import { featureOwners } from '../../catalog/owners.ts';
import { luaWithoutSecrets } from './secrets.ts';

/**
 * A snapshot would hold the key ring, so a script reads the hashes and writes them as an AOF does, with their expiry
 * and the server's time. Each call takes a place, `DATABASE:CURSOR`, and gives the next one and a line of ASCII, which
 * no shell or code page can alter. A call is short, so the server goes on answering.
 */
const lua = [
  ...luaWithoutSecrets,
  `local features = {${featureOwners.map((name) => `['${name}'] = true`).join(', ')}}`,
  "local database, cursor = ARGV[1]:match('(%d+):(%d+)')",
  "if database ~= '0' and redis.pcall('SELECT', database).err then return {'end', ''} end",
  "local time = redis.call('TIME')",
  String.raw`local lines = {'#TS:' .. time[1] .. '\r\n'}`,
  'local function write(...)',
  String.raw`  lines[#lines + 1] = '*' .. select('#', ...) .. '\r\n'`,
  String.raw`  for _, word in ipairs({...}) do lines[#lines + 1] = '$' .. #word .. '\r\n' .. word .. '\r\n' end`,
  'end',
  "write('SELECT', database)",
  "local found = redis.call('SCAN', cursor, 'COUNT', 200)",
  'for _, hash in ipairs(found[2]) do',
  "  local owner = hash:gsub('_readOnce$', '')",
  "  local ours = features[owner] or owner:find('^@%d+$') or (#owner == 32 and not owner:find('%X'))",
  "  if ours and redis.call('TYPE', hash).ok == 'hash' then",
  "    local fields, left = redis.call('HGETALL', hash), redis.call('PTTL', hash)",
  "    for at = 1, #fields, 2 do write('HSET', hash, fields[at], harmless(owner, fields[at + 1])) end",
  "    if left ~= -1 then write('PEXPIREAT', hash, string.format('%.0f', time[1] * 1000 + time[2] / 1000 + left)) end",
  '  end',
  'end',
  String.raw`local text = table.concat(lines):gsub('[%c%s%%+\\\128-\255]', function(byte) return string.format('\\x%02x', byte:byte()) end)`,
  "return {found[1] == '0' and (database + 1) .. ':0' or database .. ':' .. found[1], text}",
];

const isPlace = '^([0-9]+:[0-9]+|end)$';

/** Part of an AOF would pass for the whole, so a failure leaves no file. */
export function redisCommands(client: string[]): Commands {
  const read = words(...client, '--raw', '--eval', 'export.lua', ',');
  return withPassword('REDISCLI_AUTH', 'Redis password', {
    windows: [
      `Set-Content -LiteralPath "$out/export.lua" -Encoding Ascii -Value @'`,
      ...lua,
      "'@",
      `$place = '0:0'; $file = [IO.File]::Create("$out/redis.aof")`,
      'try {',
      "  while ($place -ne 'end') {",
      `    $place, $text = ${read} $place`,
      `    if ("$place" -notmatch '${isPlace}') { throw "redis-cli failed: $place" }`,
      String.raw`    $bytes = [Text.Encoding]::ASCII.GetBytes("$text".Replace('\x', '%'))`,
      '    if ($bytes.Length) { $bytes = [Net.WebUtility]::UrlDecodeToBytes($bytes, 0, $bytes.Length); $file.Write($bytes, 0, $bytes.Length) }',
      '  }',
      '} finally {',
      '  $file.Dispose(); Remove-Item -LiteralPath "$out/export.lua"',
      `  if ($place -ne 'end') { Remove-Item -LiteralPath "$out/redis.aof" }`,
      '}',
    ],
    linux: [
      "cat > export.lua <<'LUA'",
      ...lua,
      'LUA',
      `place=0:0; trap 'rm -f export.lua; [ "$place" = end ] || rm -f redis.aof' EXIT`,
      'while [ "$place" != end ]; do',
      `  reply=$(${read} "$place")`,
      '  { read -r place; read -r text || true; } <<< "$reply"',
      `  [[ $place =~ ${isPlace} ]] || { echo "redis-cli failed: $place" >&2; exit 1; }`,
      '  printf %b "$text"',
      'done > redis.aof',
    ],
  });
}
