import { withPassword, words, type Commands } from './shell.ts';

/** How an application's keys are written to a file, so that no other system's leave the server. */
export interface RedisExport {
  file: string;
  /**
   * Lua that has `database`, `cursor` and the server's `time`. It begins this part of the file by calling `put`, and
   * defines `copy(key)`, which puts a key if it is the application's.
   */
  lua: string[];
  keysPerCall: number;
  /** The file's last bytes, each as `\xHH`. */
  ending?: string;
}

/**
 * Each call takes a place, `DATABASE:CURSOR`, and gives the next one and a line of ASCII, which no shell or code page
 * can alter. A call is short, so the server goes on answering.
 */
const scriptOf = ({ lua, keysPerCall, ending = '' }: RedisExport) => [
  "local database, cursor = ARGV[1]:match('(%d+):(%d+)')",
  `if database ~= '0' and redis.pcall('SELECT', database).err then return {'end', [[${ending}]]} end`,
  "local time, parts, escapes = redis.call('TIME'), {}, {}",
  'local function put(bytes) parts[#parts + 1] = bytes end',
  ...lua,
  `local found = redis.call('SCAN', cursor, 'COUNT', ${String(keysPerCall)})`,
  'for _, key in ipairs(found[2]) do copy(key) end',
  String.raw`for byte = 0, 255 do escapes[string.char(byte)] = string.format('\\x%02x', byte) end`,
  String.raw`local text = table.concat(parts):gsub('[%c%s%%+\\\128-\255]', escapes)`,
  "return {found[1] == '0' and (database + 1) .. ':0' or database .. ':' .. found[1], text}",
];

const isPlace = '^([0-9]+:[0-9]+|end)$';

/** Part of a file would pass for the whole, so a failure leaves no file. */
export function redisCommands(client: string[], exported: RedisExport): Commands {
  const [lua, { file }] = [scriptOf(exported), exported];
  const read = words(...client, '--raw', '--eval', 'export.lua', ',');
  return withPassword('REDISCLI_AUTH', 'Redis password', {
    windows: [
      `Set-Content -LiteralPath "$out/export.lua" -Encoding Ascii -Value @'`,
      ...lua,
      "'@",
      `$place = '0:0'; $file = [IO.File]::Create("$out/${file}")`,
      'try {',
      "  while ($place -ne 'end') {",
      `    $place, $text = ${read} $place`,
      `    if ("$place" -notmatch '${isPlace}') { throw "redis-cli failed: $place" }`,
      String.raw`    $bytes = [Text.Encoding]::ASCII.GetBytes("$text".Replace('\x', '%'))`,
      '    if ($bytes.Length) { $bytes = [Net.WebUtility]::UrlDecodeToBytes($bytes, 0, $bytes.Length); $file.Write($bytes, 0, $bytes.Length) }',
      '  }',
      '} finally {',
      '  $file.Dispose(); Remove-Item -LiteralPath "$out/export.lua"',
      `  if ($place -ne 'end') { Remove-Item -LiteralPath "$out/${file}" }`,
      '}',
    ],
    linux: [
      "cat > export.lua <<'LUA'",
      ...lua,
      'LUA',
      `place=0:0; trap 'rm -f export.lua; [ "$place" = end ] || rm -f ${file}' EXIT`,
      'while [ "$place" != end ]; do',
      `  reply=$(${read} "$place")`,
      '  { read -r place; read -r text || true; } <<< "$reply"',
      `  [[ $place =~ ${isPlace} ]] || { echo "redis-cli failed: $place" >&2; exit 1; }`,
      '  printf %b "$text"',
      `done > ${file}`,
    ],
  });
}
