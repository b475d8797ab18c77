import { psQuote, shQuote, type Commands } from '../../model/shell.ts';
import { settingsFiles, settingsSecrets } from './export-settings.ts';

const endings = 'config aspx ascx master ashx asmx asax inc htm html cs vb cshtml vbhtml razor csproj'.split(
  ' ',
);
const skipped = ['bin', 'obj', 'App_Data', 'node_modules', '.git'];

const secretName = String.raw`[\w.:-]*(?:password|pwd|secret|token|(?:api|access|account|private)[_.-]?key)`;
/** A name that deployment fills in, such as `${Name}`. */
const placeholder = String.raw`(?:[$#]?\{[\w.:-]+\}|\$\([\w.:-]+\)|__[\w.:-]+__|%[\w.:-]+%)["';,]`;
/** Nor are switches such as `requireToken="true"`, a key that is generated or an empty value any secret. */
const quotedValue = String.raw`(?!(?:true|false)["']|AutoGenerate|${placeholder})(?:(?<=")[^"]+|(?<=')[^']+)`;

/** A password within a connection string. It may be quoted, and else runs to a separator or the attribute's end. */
const inConnection = (before: string, separator: string) =>
  String.raw`(?<=${before}\s*(?:password|pwd|\w*(?:access|account)key)\s*=\s*)(?:&quot;.*?&quot;|'[^'"]*'(?=\s*[;"])|(?![\s']|${placeholder})(?:&(?!quot;)#?\w+;|'(?![\s/>])|[^;"'&\r\n${separator}])+)`;

/** Each matches a secret alone, so that the rules still see that there is one. */
const secrets = [
  String.raw`(?<=\s(?:validationKey|decryptionKey|${secretName})\s*=\s*["'])${quotedValue}`,
  String.raw`(?<=\skey\s*=\s*["']${secretName}["']\s+value\s*=\s*["'])${quotedValue}`,
  inConnection(`[;"']`, ''),
  // Redis parts its options with commas.
  inConnection(',', ','),
];

const listed = (texts: string[]) => texts.map(psQuote).join(', ');
const anyOf = (test: string, patterns: string[]) =>
  patterns.map((pattern) => `${test} ${shQuote(pattern)}`).join(' -o ');

/** A file in UTF-16 becomes UTF-8 first, or no pattern would match it. */
const perl = [
  String.raw`if (s/\A\xff\xfe//) { $_ = pack("U*", unpack("v*", $_)); utf8::encode($_) } exit 1 if /\0/;`,
  ...settingsSecrets.map(
    ([before, secret]) => `s~${`${before}\\K${secret}`.replaceAll('@', '\\@')}~xxxx~gim;`,
  ),
].join('\n  ');

/** A machineKey can forge a login, so it is replaced on the way. Latin-1 keeps every byte of a file without a BOM. */
export const siteCommands: Commands = {
  windows: [
    String.raw`$source = 'C:\inetpub\wwwroot'`,
    `$endings = ${endings.map((ending) => `'.${ending}'`).join(', ')}`,
    `$secrets = ${secrets.map(psQuote).join(',\n  ')}`,
    `$settings = ${listed(settingsFiles)}`,
    `$inSettings = ${settingsSecrets.map(([before, secret]) => psQuote(`(?m)(?<before>${before})${secret}`)).join(',\n  ')}`,
    'function Copy-Site($from, $to) {',
    '  foreach ($item in Get-ChildItem -LiteralPath $from) {',
    '    $copy = "$to/$($item.Name)"',
    '    $isSettings = @($settings | Where-Object { $item.Name -like $_ }).Count -gt 0',
    '    if ($item.PSIsContainer) {',
    `      if ($item.Name -notin ${listed(skipped)} -and $item.FullName -ne $out) { Copy-Site $item.FullName $copy }`,
    '    } elseif ($isSettings -or $item.Extension -in $endings) {',
    '      [IO.Directory]::CreateDirectory($to) | Out-Null',
    "      if (!$isSettings -and $item.Extension -ne '.config') { [IO.File]::WriteAllBytes($copy, [IO.File]::ReadAllBytes($item.FullName)); continue }",
    '      $reader = [IO.StreamReader]::new($item.FullName, [Text.Encoding]::GetEncoding(28591), $true)',
    '      try { $text = $reader.ReadToEnd(); $encoding = $reader.CurrentEncoding } finally { $reader.Dispose() }',
    "      if ($isSettings) { foreach ($secret in $inSettings) { $text = $text -replace $secret, '${before}xxxx' } }",
    "      else { foreach ($secret in $secrets) { $text = $text -replace $secret, 'xxxx' } }",
    '      [IO.File]::WriteAllText($copy, $text, $encoding)',
    '    }',
    '  }',
    '}',
    'Copy-Site $source "$out/site"',
  ],
  // Only ASP.NET Core runs here, and it reads no .config file.
  linux: [
    "source='/var/www/site'",
    `mask=${shQuote(perl)}`,
    'set -o pipefail; out=$PWD; cd "$source"',
    `sources() { find . -type d \\( ${anyOf('-name', skipped)} -o -samefile "$out" \\) -prune -o -type f \\( "$@" \\) -print0; }`,
    `copy() { while IFS= read -rd '' file; do mkdir -p "$out/site/\${file%/*}"; "$@" < "$file" > "$out/site/$file"; done; }`,
    `sources ${anyOf('-iname', ['*.cs', '*.cshtml', '*.razor', '*.csproj'])} | copy cat`,
    `sources ${anyOf('-iname', settingsFiles)} | copy perl -0777 -pe "$mask"`,
  ],
};
