import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../model/refusal.ts';
import { personal, plain, shown, type Labelled } from '../../model/tagged.ts';
import { storeNames } from './address/fields.ts';
import { endpointText, isLoopback, type Address, type Endpoint } from './address/index.ts';
import { connectionLost, noAnswer, unreadableFile, wrongServer } from './refusals.ts';
import { Tunnel } from './ssh.ts';
import { clearText } from './tls-refusals.ts';
import { diagnoseNetwork, type Diagnose, type Trouble } from './trouble.ts';

export interface TlsOptions {
  ca: string | undefined;
  rejectUnauthorized: boolean;
}

const greetingTimeout = 15_000;

/** After this many milliseconds of reading, the server is left alone for a fifth as long. */
const workSpell = 50;

/**
 * The way to one store: it owns every socket, direct or tunnelled, so that one call ends all waiting, and it turns
 * whatever goes wrong on them into a refusal.
 */
export class Route {
  readonly address: Address;
  /** Whether data goes on in clear from the SSH server to another host, though the user did not ask for that. */
  exposed = false;
  readonly #typed: Endpoint[];
  readonly #sockets = new Set<Duplex>();
  readonly #waiting = new Set<(reason: unknown) => void>();
  #ending: { reason: unknown } | undefined;
  #tunnel: Tunnel | undefined;
  #heardAt = 0;
  #restedAt = performance.now();

  /** `isTyped`: the user wrote the address in a command, so that its own hosts are no secret from them. */
  constructor(address: Address, isTyped = false) {
    this.address = address;
    this.#typed = isTyped ? address.endpoints.concat(address.ssh ?? []) : [];
  }

  refusal(trouble: Trouble, endpoint: Endpoint, store = storeNames[this.address.kind]): Refusal {
    return trouble({ server: this.#label(endpoint), store: plain(store), kind: plain(this.address.kind) });
  }

  /** Waits for a step of connecting or logging in. */
  greet<Result>(
    endpoint: Endpoint,
    diagnose: Diagnose,
    step: Promise<Result>,
    store?: string,
  ): Promise<Result> {
    const limit = Math.min(greetingTimeout, this.address.timeout);
    return this.#wait(step, limit, diagnose, (trouble = wrongServer) =>
      this.refusal(trouble, endpoint, store),
    );
  }

  /** Waits for an answer for as long as something keeps arriving. */
  ask<Result>(endpoint: Endpoint, diagnose: Diagnose, step: Promise<Result>): Promise<Result> {
    // The server's own timeout comes first, and says more.
    const limit = this.address.timeout + 1000;
    return this.#wait(step, limit, diagnose, (trouble = connectionLost) => this.refusal(trouble, endpoint));
  }

  get closed(): boolean {
    return this.#ending !== undefined;
  }

  /** Comes before any login without TLS, and refuses one that would leave this computer in clear unasked. */
  doWithoutTls(endpoint: Endpoint): void {
    if (this.address.tls === 'off' || isLoopback(endpoint)) return;
    if (!this.address.ssh) throw this.refusal(clearText, endpoint);
    this.exposed = true;
  }

  heard(): void {
    this.#heardAt = performance.now();
  }

  async rest(): Promise<void> {
    const worked = performance.now() - this.#restedAt;
    if (worked < workSpell) return;
    await sleep(Math.min(worked / 5, 200));
    this.#restedAt = performance.now();
  }

  /** An open connection, dressed as the unconnected TCP socket that drivers expect to be given. */
  async dial(endpoint: Endpoint): Promise<Socket> {
    const tunnel = await this.#openTunnel();
    const stream = tunnel
      ? this.own(await this.greet(endpoint, tunnel.diagnose, tunnel.forward(endpoint)))
      : await this.#dialDirectly(endpoint);
    const unchanged = () => stream;
    return Object.assign(stream, tunnel && { setNoDelay: unchanged, setKeepAlive: unchanged }, {
      connect: () => setImmediate(() => stream.emit('connect')),
      // Node checks a certificate against this where a driver names no host, as mysql2 does for an IP address.
      _host: endpoint.host,
    }) as unknown as Socket;
  }

  own<Stream extends Duplex>(stream: Stream): Stream {
    // Whoever waits on it hears of an error; between two questions no one does.
    stream.on('error', () => undefined).once('close', () => this.#sockets.delete(stream));
    this.#sockets.add(stream);
    if (this.#ending) stream.destroy();
    return stream;
  }

  async tlsOptions(): Promise<TlsOptions> {
    const { authority, tls } = this.address;
    const ca = authority && (await readFile(authority.file, 'utf8').catch(() => ''));
    if (authority && !ca?.includes('-----BEGIN CERTIFICATE'))
      throw unreadableFile({ name: plain(authority.givenAs) });
    return { ca, rejectUnauthorized: tls !== 'unverified' };
  }

  /** Tries each of the address's hosts. If none serves, the first one's refusal stands. */
  async firstThatServes<Result>(open: (endpoint: Endpoint) => Promise<Result>): Promise<Result> {
    await this.#openTunnel();
    const refusals: Refusal[] = [];
    for (const endpoint of this.address.endpoints) {
      try {
        return await open(endpoint);
      } catch (error) {
        // Another host would count the same wrong password as one more failed login.
        if (!(error instanceof Refusal) || error.problem.code.text.endsWith('-password')) throw error;
        refusals.push(error);
      }
    }
    throw refusals[0] ?? this.refusal(noAnswer, this.address.endpoints[0]);
  }

  /** Whatever is waiting throws `reason`. */
  close(reason: unknown = this.refusal(connectionLost, this.address.endpoints[0])): void {
    this.#ending ??= { reason };
    for (const fail of this.#waiting) fail(reason);
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Where a host is withheld, its port still tells which server is meant. */
  #label(endpoint: Endpoint): Labelled {
    const text = endpointText(endpoint);
    if (this.#typed.some((each) => endpointText(each) === text)) return shown(text);
    return personal('host', text, { alias: `••••••:${String(endpoint.port)}` });
  }

  async #dialDirectly(endpoint: Endpoint): Promise<Socket> {
    // Node gives each but the last of a host's addresses a quarter of a second, too little over a VPN.
    const socket = this.own(
      connect({ ...endpoint, noDelay: true, keepAlive: true, autoSelectFamilyAttemptTimeout: 2500 }),
    );
    await this.greet(endpoint, (fault) => diagnoseNetwork(fault) ?? noAnswer, once(socket, 'connect'));
    return socket;
  }

  async #openTunnel(): Promise<Tunnel | undefined> {
    const { ssh } = this.address;
    if (!ssh || this.#tunnel) return this.#tunnel;
    const tunnel = new Tunnel();
    const socket = await this.#dialDirectly({ host: ssh.host, port: ssh.port });
    await this.greet(ssh, tunnel.diagnose, tunnel.logIn(socket, ssh), 'SSH');
    return (this.#tunnel = tunnel);
  }

  #wait<Result>(
    step: Promise<Result>,
    limit: number,
    diagnose: Diagnose,
    word: (trouble: Trouble | undefined) => Refusal,
  ): Promise<Result> {
    this.heard();
    return new Promise((resolve, reject) => {
      const timer = setInterval(() => {
        if (performance.now() - this.#heardAt > limit) fail(word(noAnswer));
      }, 250);
      const settle = () => {
        clearInterval(timer);
        this.#waiting.delete(fail);
      };
      const fail = (reason: unknown) => {
        settle();
        reject(reason instanceof Error ? reason : new Error(String(reason)));
      };
      this.#waiting.add(fail);
      if (this.#ending) fail(this.#ending.reason);
      step
        .then(resolve, (error: unknown) => {
          const isFault = error instanceof Error && !(error instanceof Refusal);
          fail(isFault ? word(diagnose(error) ?? diagnoseNetwork(error)) : error);
        })
        .then(settle, fail);
    });
  }
}
