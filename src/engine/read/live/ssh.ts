import { readFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Client } from 'ssh2';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import type { Endpoint, SshAddress } from './address/index.ts';
import { unreadableFile } from './refusals.ts';
import { doubtHostKey, knownKeysOf, preferring } from './ssh-host-key.ts';
import type { Diagnose, Trouble } from './trouble.ts';

const sshLogin = defineRefusal('wrong-ssh-password', {
  cause: {
    en: 'The SSH login to {server} failed.',
    ja: '{server} への SSH ログインに失敗しました。',
  },
  wayOut: {
    en: 'Check the user name, and the password, or the key file (“sshKey”) and its passphrase.',
    ja: 'ユーザ名と、パスワードまたは秘密鍵（「sshKey」）とそのパスフレーズを確認してください。',
  },
});

const notForwarded = defineRefusal('not-forwarded', {
  cause: {
    en: 'The SSH server could not open a connection to {server}.',
    ja: 'SSH サーバから {server} へ接続できませんでした。',
  },
  wayOut: {
    en: 'Give the host and port as the SSH server sees them, and check that it allows forwarding (AllowTcpForwarding).',
    ja: 'SSH サーバから見たホストとポートを指定してください。ポート転送（AllowTcpForwarding）が許可されていることも確認してください。',
  },
});

/** Windows' own OpenSSH agent listens at a fixed name, and sets no variable. */
const agentAddress = () =>
  process.env.SSH_AUTH_SOCK ?? (process.platform === 'win32' ? '\\\\.\\pipe\\openssh-ssh-agent' : undefined);

/** Forwards connections and does nothing else: it opens no shell, and no port on this computer. */
export class Tunnel {
  #client: Client | undefined;
  #doubt: Trouble | undefined;

  readonly diagnose: Diagnose = ({ message }) => {
    if (message.includes('Channel open failure')) return notForwarded;
    if (/authentication methods failed|passphrase/i.test(message)) return sshLogin;
    if (message.includes('privateKey')) return () => unreadableFile({ name: plain('sshKey') });
    return this.#doubt;
  };

  async logIn(socket: Socket, address: SshAddress): Promise<void> {
    const { user, password, keyFile } = address;
    const privateKey =
      keyFile &&
      (await readFile(keyFile).catch(() => {
        throw unreadableFile({ name: plain('sshKey') });
      }));
    const known = await knownKeysOf(address);
    const { default: ssh2 } = await import('ssh2');
    const client = (this.#client = new ssh2.Client());
    await new Promise<void>((resolve, reject) => {
      client.on('ready', resolve).on('error', (error) => {
        // The library goes on without an agent that is not running, and a failed login then asks for a password.
        if (error.level !== 'agent') reject(error);
      });
      // Where passwords are checked by PAM, a server may take one only as the answer to a prompt.
      client.on('keyboard-interactive', (_name, _instructions, _language, prompts, answer) => {
        answer(prompts.map(({ echo }) => (echo ? '' : (password ?? ''))));
      });
      client.connect({
        sock: socket,
        username: user,
        // A key's passphrase is never sent as a password.
        ...(privateKey
          ? { privateKey, passphrase: password }
          : { password, tryKeyboard: password !== undefined }),
        agent: (privateKey ?? password) ? undefined : agentAddress(),
        algorithms: { serverHostKey: preferring(address.fingerprint ? [] : known) },
        hostVerifier: (key: Buffer) => (this.#doubt = doubtHostKey(key, address, known)) === undefined,
        readyTimeout: 0,
      });
    });
  }

  forward({ host, port }: Endpoint): Promise<Duplex> {
    return new Promise((resolve, reject) => {
      this.#client?.forwardOut('127.0.0.1', 0, host, port, (error, channel) => {
        if (error) reject(error);
        else resolve(channel);
      });
    });
  }
}
