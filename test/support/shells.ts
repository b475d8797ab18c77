import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { available, findProgram, isWindows } from './available.ts';
import { fileOf, scratchPath } from './dumps.ts';
import { root } from './samples.ts';

export const hasBash = available(
  'bash and python3',
  // The bash of Windows is Git's or WSL's, which has other paths.
  !isWindows && findProgram('bash') && findProgram('python3'),
  'the export commands',
);

/** `.ci/run` installs it there on a machine that has a way to, so its absence is no failure even in CI. */
const installed = join(root, 'node_modules/.cache/powershell');
const pwsh = findProgram('pwsh', [installed, join(installed, 'bin')]);
if (!pwsh) process.stderr.write('Skipped: the PowerShell export commands (needs pwsh)\n');

/** Those whose export commands can be run here. */
export const platforms = [...(hasBash ? ['linux'] : []), ...(pwsh ? ['windows'] : [])];

/** PowerShell takes this name for a wildcard, unless it is told not to. */
export function awkwardFolder() {
  const folder = scratchPath('案件[1]');
  mkdirSync(folder);
  return folder;
}

/** Passes arguments as Windows PowerShell 5.1 does, and decodes output as a Japanese console does. */
const likeWindows = (password) => `
  $PSNativeCommandArgumentPassing = 'Legacy'
  [Console]::OutputEncoding = [Text.Encoding]::GetEncoding(932)
  function Read-Host { [Net.NetworkCredential]::new('', '${password}').SecurePassword }`;

/** Runs a block of `collect` as a customer would. `source` is the folder to copy from; `programs` goes first on PATH. */
export function runBlock({ platform, text }, cwd, { source, password = '', programs } = {}) {
  const block = text.replace(/^(source=|\$source = ).*/m, `$1'${source}'`);
  const env = {
    ...process.env,
    PATH: [programs ?? [], process.env.PATH].flat().join(delimiter),
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
  const [shell, ...args] =
    platform === 'linux'
      ? ['bash', '-c', block]
      : [pwsh, '-NoProfile', '-File', fileOf('block.ps1', `${likeWindows(password)}\n${block}`)];
  execFileSync(shell, args, { cwd, env, input: `${password}\n`, stdio: 'pipe' });
}
