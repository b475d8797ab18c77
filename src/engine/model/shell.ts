import type { Platform } from './remedy.ts';

export type Commands = Record<Platform, string[]>;

export const psQuote = (text: string): string => `'${text.replaceAll("'", "''")}'`;
export const shQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** Arguments for either shell. Windows PowerShell splits some bare words at a dot, so those are quoted too. */
export const words = (...given: string[]): string =>
  given.map((word) => (/^[\w-]+$/.test(word) ? word : `'${word}'`)).join(' ');

export const option = (flag: string, value: string | number | undefined): string[] =>
  value === undefined ? [] : [flag, String(value)];

/**
 * Runs the lines inside the export's folder. As one block they are read whole before any runs, so that a password
 * prompt cannot swallow the next pasted line, and the first failure stops the rest. PowerShell reads `[1]` in a
 * path as a wildcard, even in the current folder's, so the lines name each file as a literal path under `$out`.
 */
export const inFolder = (folder: string, { windows, linux }: Commands): Commands => ({
  windows: [
    '& {',
    "$ErrorActionPreference = 'Stop'",
    `$out = [IO.Directory]::CreateDirectory([IO.Path]::Combine($PWD.ProviderPath, '${folder}')).FullName`,
    'Push-Location -LiteralPath $out',
    'try {',
    ...windows,
    '} finally { Pop-Location }',
    '}',
  ],
  linux: ['(', `set -e; umask 077; mkdir -p ${folder}; cd ${folder}`, ...linux, ')'],
});

/** PowerShell goes on after a program has failed. */
export const orStop = (program: string): string => `if ($LASTEXITCODE) { throw '${program} failed' }`;

/** Asks once for a password, and holds it in the variable that a client reads for as long as the lines run. */
export const withPassword = (variable: string, prompt: string, { windows, linux }: Commands): Commands => ({
  windows: [
    `$env:${variable} = [Net.NetworkCredential]::new('', (Read-Host '${prompt}' -AsSecureString)).Password`,
    `if (!$env:${variable}) { $env:${variable} = $null }`,
    'try {',
    ...windows,
    `} finally { $env:${variable} = $null }`,
  ],
  linux: [
    `IFS= read -rsp '${prompt}: ' ${variable}; echo`,
    `if [ -n "$${variable}" ]; then export ${variable}; else unset ${variable}; fi`,
    ...linux,
  ],
});
