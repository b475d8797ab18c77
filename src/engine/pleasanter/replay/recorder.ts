import { severalDatabases } from '../../case/load/refusals.ts';
import { Refusal } from '../../model/refusal.ts';
import type { LogFormat, LoggedCommand, LogOptions, LogRecorder } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';
import { second } from '../../model/wall-time.ts';
import { applyCommand, commandName, integerIn, rolesOf } from '../../read/index.ts';
import { fieldOf, hashOf } from '../store/field.ts';
import type { PleasanterStudy } from '../study.ts';
import { recordEnding } from './ending.ts';
import { isSessionHash, Journal, type LoggedStep } from './journal.ts';
import { SessionKeyspace } from './keyspace.ts';
import { giveAliases, noteNames } from './names.ts';
import { toneOf } from './tone.ts';

/** How much of an AOF may wait for the next write to date it. */
const lookAheadBytes = 16 << 20;
const commandBytes = 512;
/** How much of another program's command is kept. */
const kept = { args: 20, bytes: 400 };

/** Applies a log's commands to Pleasanter's hashes, and writes a step for each. */
export class Recorder implements LogRecorder {
  readonly #journal: Journal;
  readonly #space: SessionKeyspace;
  readonly #study: PleasanterStudy;
  readonly #between: () => void;
  readonly #chosen: number | undefined;
  /** Those in which sessions were met. The first is followed, since a second one ends the replay. */
  readonly #databases = new Set<number>();
  #undated: LoggedCommand[] = [];
  #undatedBytes = 0;
  #length = 0;

  constructor(
    path: string,
    study: PleasanterStudy,
    { database, emptyRedis }: LogOptions,
    between: () => void,
  ) {
    this.#journal = new Journal(path, 'write');
    this.#space = new SessionKeyspace(this.#journal);
    [this.#study, this.#chosen, this.#between] = [study, database, between];
    try {
      if (!emptyRedis) this.#startFromCase();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  command(command: LoggedCommand, format: LogFormat): void {
    if (command.restated) this.#apply(command);
    else if (format === 'monitor') this.#record(command, format, command.time);
    else this.#date(command);
  }

  finish(cut: boolean): void {
    this.#release(null);
    if (this.#databases.size > 1) {
      const choices = [...this.#databases].map((database) => plain(String(database)));
      throw new Refusal({ ...severalDatabases({ names: choices }).problem, choices });
    }
    recordEnding(this.#journal, this.#study, this.#between);
    giveAliases(this.#journal, this.#study, this.#between);
    this.#journal.db.exec(`PRAGMA user_version = ${String(Number(cut))}; COMMIT`);
  }

  close(): void {
    this.#journal.db.close();
  }

  #startFromCase(): void {
    const { replica } = this.#study;
    for (const entry of replica.entries({ store: 'redis' })) {
      this.#between();
      const hash = Buffer.from(hashOf(entry.owner, entry.readOnce));
      this.#space.set(hash, Buffer.from(fieldOf(entry)), Buffer.from(replica.value(entry.id)));
      this.#space.expire(hash, entry.expiresAt);
    }
  }

  /** Without `#TS:` lines an AOF's only clock is the expiry that follows each write, less RetentionPeriod. */
  #date(command: LoggedCommand): void {
    const { args, time } = command;
    this.#undated.push(command);
    this.#undatedBytes += args.reduce((sum, { length }) => sum + length, commandBytes);
    const isRenewal = commandName(args) === 'PEXPIREAT' && isSessionHash(String(args[1]));
    const expiry = isRenewal ? integerIn(args[2]) : undefined;
    if (time !== null) this.#release(time);
    else if (expiry !== undefined) this.#release(expiry - this.#study.clock.retention);
    else if (this.#undatedBytes > lookAheadBytes) this.#release(null);
  }

  /** The waiting commands ran no later than `time`. */
  #release(time: number | null): void {
    for (const command of this.#undated) this.#record(command, 'aof', time);
    [this.#undated, this.#undatedBytes] = [[], 0];
  }

  #record(command: LoggedCommand, format: LogFormat, time: number | null): void {
    const space = this.#space;
    const name = commandName(command.args);
    [space.step, space.happenings] = [this.#length++, []];
    if (format === 'monitor' && time !== null) space.advance(time);
    // With no later write to go by, the name decides: Pleasanter sends UNLINK, and Redis by default logs DEL.
    space.isExpiry = (expiresAt) =>
      format === 'aof' &&
      /^(DEL|UNLINK)$/.test(name) &&
      (time === null ? name === 'DEL' : expiresAt < time + second);
    const own = this.#apply(command);
    const { happenings } = space;
    const args = own
      ? command.args.slice(1).map(String)
      : command.args.slice(1, kept.args + 1).map((arg) => arg.toString('utf8', 0, kept.bytes));
    const [first] = happenings;
    const at = format === 'aof' && first?.what === 'expired' ? first.at : time;
    const step: LoggedStep = { time: at, name, args, own, happenings };
    this.#journal.run('INSERT INTO steps VALUES (?, ?)', space.step, JSON.stringify(step));
    if (toneOf(happenings) !== 'plain')
      this.#journal.run('INSERT INTO notable (step) VALUES (?)', space.step);
  }

  /** Tells whether the command names one of Pleasanter's hashes, in the database that is followed. */
  #apply(command: LoggedCommand): boolean {
    const name = commandName(command.args);
    const args = command.args.slice(1);
    const roles = rolesOf(name, args.length);
    if (!roles) return false;
    const hashes = args
      .filter((_, at) => roles[at] === 'key')
      .map(String)
      .filter(isSessionHash);
    // Only a hash command shows that a key with such a name is a hash.
    if (this.#chosen === undefined && hashes.length > 0 && name.startsWith('H'))
      this.#databases.add(command.database);
    const [met] = this.#databases;
    const followed = this.#chosen ?? met ?? (hashes.length > 0 ? command.database : 0);
    applyCommand(this.#space, followed, command);
    if (command.database !== followed) return false;
    const fields = args.filter((_, at) => roles[at] === 'field').map(String);
    for (const hash of hashes) {
      for (const field of fields.length > 0 ? fields : [undefined]) noteNames(this.#journal, hash, field);
    }
    return hashes.length > 0;
  }
}
