import { psQuote, type Commands } from '../../model/shell.ts';

const endings = 'config aspx ascx master ashx asmx asax inc htm html cs vb cshtml vbhtml'.split(' ');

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

/** A machineKey can forge a login, so it is replaced on the way. Latin-1 keeps every byte of a file without a BOM. */
export const siteCommands: Commands = {
  windows: [
    String.raw`$source = 'C:\inetpub\wwwroot'`,
    `$endings = ${endings.map((ending) => `'.${ending}'`).join(', ')}`,
    `$secrets = ${secrets.map(psQuote).join(',\n  ')}`,
    'function Copy-Site($from, $to) {',
    '  foreach ($item in Get-ChildItem -LiteralPath $from) {',
    '    $copy = "$to/$($item.Name)"',
    '    if ($item.PSIsContainer) {',
    "      if ($item.Name -notin 'bin', 'obj', 'App_Data' -and $item.FullName -ne $out) { Copy-Site $item.FullName $copy }",
    '    } elseif ($item.Extension -in $endings) {',
    '      [IO.Directory]::CreateDirectory($to) | Out-Null',
    "      if ($item.Extension -ne '.config') { [IO.File]::WriteAllBytes($copy, [IO.File]::ReadAllBytes($item.FullName)); continue }",
    '      $reader = [IO.StreamReader]::new($item.FullName, [Text.Encoding]::GetEncoding(28591), $true)',
    '      try { $text = $reader.ReadToEnd(); $encoding = $reader.CurrentEncoding } finally { $reader.Dispose() }',
    "      foreach ($secret in $secrets) { $text = $text -replace $secret, 'xxxx' }",
    '      [IO.File]::WriteAllText($copy, $text, $encoding)',
    '    }',
    '  }',
    '}',
    'Copy-Site $source "$out/site"',
  ],
  linux: [],
};
