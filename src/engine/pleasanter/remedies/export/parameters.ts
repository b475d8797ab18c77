import { definitions, settingNames } from '../../settings/definitions.ts';
import type { Commands } from '../../../model/shell.ts';

const parameters = settingNames.filter((name) => name.includes('.'));
const partsOf = (names: string[], from: number, to?: number) =>
  [...new Set(names.flatMap((name) => name.split('.').slice(from, to)))]
    .map((part) => `'${part}'`)
    .join(', ');

const files = partsOf(parameters, 0, 1);
const keys = partsOf(parameters, 1);
/** Keys and connection strings, of which the product notes only whether they are set. */
const secrets = partsOf(
  parameters.filter((name) => definitions[name].read('any text') === true),
  -1,
);

/** Json.NET allows comments and trailing commas. Strings are matched first, so that they are kept whole. */
const leniencies = String.raw`(?s)("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/|,(?=(?:\s|//[^\n]*\n)*[}\]])`;

/** Copies only the keys that the product reads. */
export const parameterCommands: Commands = {
  windows: [
    String.raw`$source = 'C:\web\pleasanter\Implem.Pleasanter\App_Data\Parameters'`,
    `$keys = ${keys}`,
    `$secrets = ${secrets}`,
    'function Select-Key($from) {',
    '  $kept = @{}',
    '  foreach ($item in $from.PSObject.Properties | Where-Object Name -in $keys) {',
    '    if ($item.Name -in $secrets) { $kept[$item.Name] = [bool]$item.Value }',
    '    elseif ($item.Value -is [Management.Automation.PSCustomObject]) { $kept[$item.Name] = Select-Key $item.Value }',
    '    else { $kept[$item.Name] = $item.Value }',
    '  }',
    '  $kept',
    '}',
    '[IO.Directory]::CreateDirectory("$out/Parameters") | Out-Null',
    `foreach ($file in Get-ChildItem -LiteralPath $source -Filter *.json | Where-Object BaseName -in ${files}) {`,
    `  $text = [IO.File]::ReadAllText($file.FullName) -replace '${leniencies}', '$1'`,
    '  Select-Key (ConvertFrom-Json $text) | ConvertTo-Json | Set-Content -LiteralPath "$out/Parameters/$($file.Name)" -Encoding UTF8',
    '}',
  ],
  linux: [
    "source='/web/pleasanter/Implem.Pleasanter/App_Data/Parameters'",
    'mkdir -p Parameters',
    `python3 - "$source" <<'PYTHON'`,
    'import json, os, re, sys',
    `keys = [${keys.toLowerCase()}]`,
    `secrets = [${secrets.toLowerCase()}]`,
    'keep = lambda pairs: {k: bool(v) if k.lower() in secrets else v for k, v in pairs if k.lower() in keys}',
    `for name in set(os.listdir(sys.argv[1])) & {stem + '.json' for stem in [${files}]}:`,
    "    text = open(os.path.join(sys.argv[1], name), encoding='utf-8-sig').read()",
    `    text = re.sub(r'${leniencies}', r'\\1', text)`,
    '    kept = json.loads(text, object_pairs_hook=keep)',
    "    with open('Parameters/' + name, 'w') as copy: json.dump(kept, copy)",
    'PYTHON',
  ],
};
