import { existsSync, unlinkSync } from 'node:fs';
import { just } from '../../model/message.ts';
import type { Ending, Run, Step, StepDetail, StoreState } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';
import { redis } from '../simulator/commands.ts';
import type { Item } from '../simulator/item.ts';
import { Labels } from '../simulator/labels.ts';
import { slotChanges, storeState } from '../simulator/state.ts';
import { each, Trace, type Weighed } from '../simulator/trace.ts';
import { fieldOf } from '../store/field.ts';
import type { PleasanterStudy } from '../study.ts';
import { endingOf } from './ending.ts';
import { isSessionHash, Journal, type Happening, type LoggedStep } from './journal.ts';
import { LogNames } from './names.ts';
import { Wording } from './wording.ts';

const hashLimit = 500;

/** A recorded log. Steps are worded only when they are asked for. */
export class LogRun implements Run {
  readonly backend = 'redis';
  readonly length: number;
  readonly notable: number;
  readonly #journal: Journal;
  readonly #study: PleasanterStudy;
  readonly #labels: Labels;
  readonly #wording: Wording;
  readonly #cut: boolean;

  constructor(path: string, study: PleasanterStudy) {
    const journal = (this.#journal = new Journal(path, 'read'));
    const underRedis = study.supposing({ 'Session.UseKeyValueStore': true });
    this.#study = Object.assign(underRedis, { names: new LogNames(study, journal) });
    this.#labels = new Labels(this.#study);
    this.#wording = new Wording(this.#study, this.#labels);
    this.length = Number(journal.value('SELECT max(id) + 1 FROM steps'));
    this.notable = Number(journal.value('SELECT max(id) FROM notable'));
    this.#cut = journal.value('PRAGMA user_version') === 1;
  }

  steps(offset: number, limit: number, notableOnly: boolean): Step[] {
    const sql = notableOnly
      ? 'SELECT s.id, s.step FROM notable n JOIN steps s ON s.id = n.step WHERE n.id > ? ORDER BY n.id LIMIT ?'
      : 'SELECT id, step FROM steps WHERE id >= ? ORDER BY id LIMIT ?';
    return this.#journal
      .rows<{ id: number; step: string }>(sql, offset, Math.max(0, Math.min(limit, this.length)))
      .map(({ id, step }) => this.#step(id, JSON.parse(step) as LoggedStep));
  }

  detail(index: number): StepDetail | undefined {
    const stored = this.#journal.value('SELECT step FROM steps WHERE id = ?', index);
    if (typeof stored !== 'string') return undefined;
    const logged = JSON.parse(stored) as LoggedStep;
    const happenings = logged.happenings.slice(0, hashLimit);
    const named = logged.own ? logged.args.slice(0, 1).filter(isSessionHash) : [];
    const hashes = [...new Set([...named, ...happenings.map(({ hash }) => hash)])];
    const [before = [], after = []] = [index - 1, index].map((step) =>
      hashes.flatMap((hash) => this.#journal.itemsAfter(step, hash)),
    );
    const name = this.#wording.name(logged);
    const trace = new Trace();
    trace.add(() => ({
      title: just(plain(name)),
      commands: [redis(name, ...this.#wording.args(logged))],
      weighed: happenings.flatMap((happening) => this.#weigh(index, happening)),
    }));
    return {
      ...this.#step(index, logged),
      actions: trace.actions(this.#labels),
      ...slotChanges(before, after, this.#labels),
    };
  }

  store(): StoreState {
    const [journal, { replica }] = [this.#journal, this.#study];
    function* everything(): Generator<Item> {
      yield* journal.lastItems();
      for (const row of replica.entries({ store: 'rdb' })) yield { ...row, value: replica.value(row.id) };
    }
    return storeState(everything(), this.#labels);
  }

  ending(offset: number, limit: number): Ending {
    return endingOf(this.#journal, this.#study, this.#labels, offset, limit);
  }

  close(): void {
    this.#journal.db.close();
    if (existsSync(this.#journal.db.name)) unlinkSync(this.#journal.db.name);
  }

  #step(index: number, logged: LoggedStep): Step {
    return this.#wording.step(index, logged, this.#cut && index === this.length - 1);
  }

  #weigh(index: number, happening: Happening): Weighed[] {
    const { what, hash } = happening;
    if (what === 'renewed') return [];
    const wrote = what === 'written' || what === 'unrestorable';
    const items = this.#journal
      .itemsAfter(wrote ? index : index - 1, hash)
      .filter((item) => !('field' in happening) || fieldOf(item) === happening.field);
    const why = this.#wording.sentence(happening);
    if (what !== 'unrestorable') return each(items, wrote ? 'written' : 'deleted', why);
    return items.map((item) => ({ item, fate: 'dropped', why, splitOn: item.page || null }));
  }
}
