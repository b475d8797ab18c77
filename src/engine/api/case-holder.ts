import { randomUUID } from 'node:crypto';
import { renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isCaseFile } from '../case/file.ts';
import { setDigest, type Unhashed } from '../case/load/digests.ts';
import { isOlderCase } from '../case/upgrade.ts';
import type { UsageTotals } from '../case/usage.ts';
import type { Purpose, Reach } from '../model/history.ts';
import { defineRefusal, type Problem } from '../model/refusal.ts';
import { isSameFile, shownName } from '../read/index.ts';
import { carryOver } from './added-inputs.ts';
import { filesOfCase, isImported, type CaseFile } from './case-file.ts';
import { readGiven } from './given-settings.ts';
import { Replayer } from './history/replayer.ts';
import type { KnownCases } from './known-cases.ts';
import type { Watcher } from './live/watcher.ts';
import { OpenCase } from './open-case.ts';
import type { OpenRequest } from './open-request.ts';
import { spareWholeCase } from './partial-target.ts';
import { reservePart } from './parts.ts';
import { problemOf } from './problems.ts';
import { KeptDrafts } from './simulator/drafts.ts';
import { PartitionSurveys } from './simulator/partitions.ts';
import { Runs } from './simulator/runs.ts';
import { checkSaveTarget } from './save-target.ts';
import { savedFile } from './saved-file.ts';
import type { JobRunner } from './job-runner.ts';

const noCase = defineRefusal('no-case', {
  cause: { en: 'No case is open.', ja: 'ケースが開かれていません。' },
  wayOut: {
    en: 'Open a backup or a saved case first.',
    ja: '先にバックアップまたは保存済みのケースを開いてください。',
  },
});

const nameOf = (inputs: string[]): string => {
  const names = inputs.map((input) => (input === '-' ? 'stdin' : shownName(input)));
  const name = names.find((each) => !/^parameters$|\.json$/i.test(each)) ?? names[0] ?? '';
  return name.replace(
    /(?<=.)(\.(loupe|dump|backup|sql|rdb|aof|manifest|bak|mdf|bacpac|csv|tsv|txt|xlsx|db|sqlite3?|zip|tar|tgz|gz|lz4|zst))+$/i,
    '',
  );
};

/** Holds the one open case. Whatever changes it runs in turn. */
export class CaseHolder {
  current: OpenCase | undefined;
  /** Why the last attempt to open a case failed. */
  refusal: Problem | undefined;
  opening = 0;
  readonly runs = new Runs();
  readonly drafts = new KeptDrafts();
  readonly surveys = new PartitionSurveys();
  /** What the case was opened from. It may hold passwords, so it lives here alone, and only as long as the case. */
  origin: OpenRequest | undefined;
  watcher: Watcher | undefined;
  /** Settles when every change asked for so far is done. */
  idle: Promise<unknown> = Promise.resolve();
  readonly #jobs: JobRunner;
  readonly #scratch: string;
  readonly #known: KnownCases | undefined;
  /** Paths stay here, and never enter a case. */
  readonly #unhashed = new WeakMap<CaseFile, Unhashed[]>();
  #prepared: Promise<UsageTotals> | undefined;
  readonly #replayers = new Map<Purpose, Replayer>();

  constructor(jobs: JobRunner, scratch: string, known: KnownCases | undefined) {
    this.#jobs = jobs;
    this.#scratch = scratch;
    this.#known = known;
  }

  get case(): OpenCase {
    if (!this.current) throw noCase();
    return this.current;
  }

  /** Adds the indexes for browsing and sums the charts, once. After a failure, as on a full disk, it tries again. */
  prepared(): Promise<UsageTotals> {
    const { file, settings } = this.case;
    if (this.#prepared) return this.#prepared;
    const prepared = (this.#prepared = this.#jobs.runQuietly('prepareCase', { ...file, settings }));
    prepared.catch(() => {
      if (this.#prepared === prepared) this.#prepared = undefined;
    });
    return prepared;
  }

  /** The case, once it is prepared. It may be replaced while its indexes are being built. */
  async browsable(): Promise<OpenCase> {
    const open = this.case;
    await this.prepared();
    return open === this.current ? open : this.browsable();
  }

  /** The one that was begun last. */
  get replayer(): Replayer {
    return [...this.#replayers.values()].at(-1) ?? this.#replayerFor('anything');
  }

  /** A window replays once, for every purpose. */
  #replayerFor(asked: Purpose): Replayer {
    const { application, study } = this.case;
    const purpose = this.origin?.browse ? 'browsing' : asked;
    const replayer =
      this.#replayers.get(purpose) ??
      new Replayer(
        (reach) => application.historian?.replaying(study, reach, purpose) ?? [].values(),
        (done) => {
          if (this.opening > 0) return;
          this.#jobs.report({ stage: 'replaying', file: null, done: done * 1000, total: 1000, entries: 0 });
        },
      );
    this.#replayers.set(purpose, replayer);
    return replayer;
  }

  /** The case, once its log is replayed. If it is replaced meanwhile, as by a corrected setting, the replay starts again. */
  async withHistory(reach: Reach = 'whole', purpose: Purpose = 'anything'): Promise<OpenCase> {
    const open = this.case;
    try {
      await this.#replayerFor(purpose).finish(reach);
    } catch (error) {
      if (open === this.current) throw error;
    }
    return open === this.current ? open : this.withHistory(reach, purpose);
  }

  #dropReplay(): void {
    for (const replayer of this.#replayers.values()) replayer.stop();
    this.#replayers.clear();
  }

  async open(request: OpenRequest): Promise<OpenCase> {
    this.#jobs.cancel();
    this.opening++;
    return this.#inTurn(async () => {
      try {
        this.refusal = undefined;
        const opened = await this.#load(request);
        this.#replace(opened);
        this.origin = request;
        if (request.browse) void this.prepared();
        return opened;
      } catch (error) {
        const problem = problemOf(error);
        if (problem.code.text !== 'cancelled') this.refusal = problem;
        throw error;
      } finally {
        this.opening--;
      }
    });
  }

  correct(name: string, value: string | null): Promise<OpenCase> {
    return this.#inTurn(async () => {
      const { file, given: earlier } = this.case;
      const typed = readGiven(value === null ? {} : { [name]: value });
      const given = {
        ...Object.fromEntries(Object.entries(earlier).filter(([each]) => each !== name)),
        ...typed.given,
      };
      await this.#prepared;
      const corrected = new OpenCase(
        file,
        given,
        await this.#jobs.run('judgeCase', { path: file.path, given }),
      );
      corrected.notices = typed.notices;
      corrected.notebook = this.case.notebook;
      this.#replace(corrected);
      return corrected;
    });
  }

  /** The case, with the `sha256` of each source whose file is still as it was read. Can be cancelled. */
  hashed(): Promise<OpenCase> {
    return this.#inTurn(() => this.#hash(this.case));
  }

  async #hash(open: OpenCase): Promise<OpenCase> {
    const waiting = this.#unhashed.get(open.file) ?? [];
    for (const file of [...waiting]) {
      await this.#prepared;
      const sha256 = await this.#jobs.run('hashSource', { ...file, path: open.file.path });
      setDigest(open.replica.sources, file.sources, sha256);
      waiting.shift();
    }
    return open;
  }

  /** The copy is brought beside its target and renamed, so that a failure leaves any earlier case whole. */
  save(path: string, replace: boolean, passing: boolean): Promise<OpenCase> {
    return this.#inTurn(async () => {
      const open = this.case;
      checkSaveTarget(path, replace);
      spareWholeCase(path, open.replica);
      await this.#hash(open);
      await this.#prepared;
      const [draft, part] = [this.#scratchFile(), await reservePart(this.#scratch, path)];
      const notebook = open.notebook.rows();
      try {
        await this.#jobs.run('saveCase', {
          path: open.file.path,
          draft,
          part,
          settings: open.settings,
          notebook,
        });
        checkSaveTarget(path, replace);
        this.#putInPlace(part, path);
        this.#known?.keepSaved(savedFile(open.file.name, path), open);
      } finally {
        this.#jobs.removeLater([draft, part]);
      }
      // A note may have been added meanwhile.
      if (!passing) this.case.saved = open.notebook.rows() === notebook;
      return this.case;
    });
  }

  endWatch(): void {
    void this.watcher?.disconnect();
    this.watcher = undefined;
  }

  close(): Promise<void> {
    this.#jobs.cancel();
    return this.#inTurn(() => {
      this.refusal = undefined;
      this.#replace(undefined);
      return Promise.resolve();
    });
  }

  #putInPlace(part: string, path: string): void {
    const open = this.case;
    const isOpenFile = isSameFile(path, open.file.path);
    // Windows does not let an open file be replaced.
    if (isOpenFile) {
      this.runs.clear();
      this.#dropReplay();
      open.close();
    }
    try {
      renameSync(part, path);
    } finally {
      if (isOpenFile) {
        const reopened = new OpenCase(savedFile(open.file.name, resolve(path)), open.given, open);
        this.current = Object.assign(reopened, { notebook: open.notebook });
      }
    }
  }

  #scratchFile(): string {
    return join(this.#scratch, `${randomUUID()}.loupe`);
  }

  async #load(request: OpenRequest): Promise<OpenCase> {
    const {
      inputs,
      settings = {},
      encoding,
      database,
      whole,
      adding,
      additions,
      withoutParameters,
    } = request;
    const { given, notices } = readGiven(settings);
    const [first = '', name] = [inputs[0], nameOf(inputs)];
    const isSaved = inputs.length === 1 && !adding && isCaseFile(first);
    if (isSaved && !isOlderCase(first)) {
      const file = savedFile(name, resolve(first));
      const known = this.#known?.recall(file, given);
      const judged = known ?? (await this.#jobs.run('openSaved', { path: file.path, typed: given }));
      if (!known) this.#known?.keep(file, given, judged);
      return Object.assign(new OpenCase(file, judged.given, judged), { notices, saved: true });
    }
    const file: CaseFile = { name, path: this.#scratchFile(), temporary: true };
    let opened: OpenCase | undefined;
    try {
      if (isSaved) {
        file.original = resolve(first);
        const judged = await this.#jobs.run('openOlder', {
          from: file.original,
          path: file.path,
          typed: given,
        });
        return Object.assign(new OpenCase(file, judged.given, judged), { notices, saved: true });
      }
      const order = { path: file.path, paths: inputs, additions, given, encoding, database, whole };
      const base = adding && !additions ? this.case.file : undefined;
      const judged = base
        ? await this.#jobs.run('amendCase', { ...order, base: base.path, withoutParameters })
        : await this.#jobs.run('importCase', order);
      if (base && 'isCopy' in judged)
        Object.assign(file, { name: base.name, original: base.original ?? base.path });
      this.#unhashed.set(file, judged.unhashed);
      opened = Object.assign(new OpenCase(file, given, judged), { notices });
      if (adding) carryOver(this.case, opened, base !== undefined && isImported(file));
      return opened;
    } catch (error) {
      opened?.close();
      this.#discard(file);
      throw error;
    }
  }

  #replace(next: OpenCase | undefined): void {
    const previous = this.current;
    this.current = next;
    this.#prepared = undefined;
    this.runs.clear();
    this.#dropReplay();
    previous?.close();
    if (!previous || previous.file === next?.file) return;
    this.origin = undefined;
    this.endWatch();
    this.#discard(previous.file);
  }

  #discard(file: CaseFile): void {
    if (file.temporary) this.#jobs.removeLater(filesOfCase(file.path));
  }

  #inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const done = this.idle.then(change);
    this.idle = done.catch(() => undefined);
    return done;
  }
}
