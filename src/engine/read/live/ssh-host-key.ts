import { createHash, createHmac } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { AlgorithmList, ServerHostKeyAlgorithm } from 'ssh2';
import { defineRefusal } from '../../model/refusal.ts';
import { code } from '../../model/tagged.ts';
import type { SshAddress } from './address/index.ts';
import type { Trouble } from './trouble.ts';

const unknownHostKey = defineRefusal('unknown-host-key', {
  cause: {
    en: 'The SSH server {server} is not known yet. Its host key is {fingerprint}',
    ja: 'SSH サーバ {server} は未確認です。ホスト鍵のフィンガープリント: {fingerprint}',
  },
  wayOut: {
    en: 'Have its administrator confirm this fingerprint, then give it as “sshHostKey”.',
    ja: 'このフィンガープリントが正しいことをサーバの管理者に確認し、「sshHostKey」で指定してください。',
  },
});

const changedHostKey = defineRefusal('changed-host-key', {
  cause: {
    en: 'The SSH server {server} showed a host key other than the expected one: {fingerprint}',
    ja: 'SSH サーバ {server} のホスト鍵が、想定と異なります: {fingerprint}',
  },
  wayOut: {
    en: 'Someone may be intercepting the connection. Ask its administrator whether the key has changed before you correct “sshHostKey” or known_hosts.',
    ja: '通信が傍受されているおそれがあります。鍵を変更したかをサーバの管理者に確認してから、「sshHostKey」または known_hosts を修正してください。',
  },
});

interface KnownKey {
  type: string;
  key: string;
  revoked: boolean;
}

/** A name in known_hosts is in clear, or is `|1|salt|hash`. */
function isNamed(written: string, name: string): boolean {
  const [, version, salt = '', hash] = written.split('|');
  if (version !== '1') return written.toLowerCase() === name;
  return createHmac('sha1', Buffer.from(salt, 'base64')).update(name).digest('base64') === hash;
}

/** What OpenSSH has on record for this server. */
export async function knownKeysOf({ host, port }: SshAddress): Promise<KnownKey[]> {
  const name = (port === 22 ? host : `[${host}]:${String(port)}`).toLowerCase();
  const text = await readFile(join(homedir(), '.ssh', 'known_hosts'), 'utf8').catch(() => '');
  return text.split('\n').flatMap((line) => {
    const [, revoked, names = '', type = '', key = ''] =
      /^(@revoked\s+)?(\S+)\s+(\S+)\s+(\S+)/.exec(line) ?? [];
    const applies = revoked !== undefined || names.split(',').some((written) => isNamed(written, name));
    return applies ? { type, key, revoked: revoked !== undefined } : [];
  });
}

/** The algorithms that the library puts after Ed25519, each with the type of key that it makes a server show. */
const laterAlgorithms: [ServerHostKeyAlgorithm, type?: string][] = [
  ['ecdsa-sha2-nistp256'],
  ['ecdsa-sha2-nistp384'],
  ['ecdsa-sha2-nistp521'],
  ['rsa-sha2-512', 'ssh-rsa'],
  ['rsa-sha2-256', 'ssh-rsa'],
];

/** A server has several keys, and known_hosts often only one, which must then be asked for first. */
export function preferring(known: KnownKey[]): AlgorithmList<ServerHostKeyAlgorithm> {
  const first = laterAlgorithms.flatMap(([name, type = name]) =>
    known.some((each) => each.type === type && !each.revoked) ? name : [],
  );
  return { remove: first, prepend: first, append: [] };
}

/** Why the key that a server shows is not to be trusted, if it is not. */
export function doubtHostKey(
  shown: Buffer,
  { fingerprint: expected }: SshAddress,
  known: KnownKey[],
): Trouble | undefined {
  const fingerprint = `SHA256:${createHash('sha256').update(shown).digest('base64').replace(/=+$/, '')}`;
  const type = shown.toString('latin1', 4, 4 + shown.readUInt32BE());
  const matches = known.filter(({ key }) => key === shown.toString('base64'));
  const isRevoked = matches.some(({ revoked }) => revoked);
  if (!isRevoked && (expected ? expected === fingerprint : matches.length > 0)) return undefined;
  const isChanged =
    isRevoked || expected !== undefined || known.some((each) => each.type === type && !each.revoked);
  return (params) =>
    (isChanged ? changedHostKey : unknownHostKey)({ ...params, fingerprint: code(fingerprint) });
}
