import type { Platform } from './remedy.ts';

export type Commands = Record<Platform, string[]>;

export const psQuote = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** Arguments for either shell. Windows PowerShell splits some bare words at a dot, so those are quoted too. */
export const words = (...given: string[]): string =>
  given.map((word) => (/^[\w-]+$/.test(word) ? word : `'${word}'`)).join(' ');

export const option = (flag: string, value: string | number | undefined): string[] =>
  value === undefined ? [] : [flag, String(value)];

/**
 * Runs the lines inside the export's folder. As one block they are read whole before any runs, so that a password
 * prompt cannot swallow the next pasted line, and the first failure stops the rest.
 */
export const inFolder = (folder: string, { windows, linux }: Commands): Commands => ({
  windows: [
    '& {',
    "$ErrorActionPreference = 'Stop'",
    `Push-Location (New-Item -ItemType Directory -Force ${folder}).FullName`,
    'try {',
    ...windows,
    '} finally { Pop-Location }',
    '}',
  ],
  linux: ['(', `set -e; umask 077; mkdir -p ${folder}; cd ${folder}`, ...linux, ')'],
});

/** PowerShell goes on after a program has failed. */
export const orStop = (program: string): string => `if ($LASTEXITCODE) { throw '${program} failed' }`;
