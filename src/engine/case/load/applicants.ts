import type { Collector, WantedRedisKeys, WantedTable } from '../../model/application.ts';
import type { RedisKey } from '../../model/records.ts';
import { defineRefusal, Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import type { CaseApplication } from '../application.ts';
import type { CaseBuilder } from './builder.ts';
import { Abort } from './refusals.ts';

const severalApplications = defineRefusal('several-applications', {
  cause: {
    en: 'The inputs hold the sessions of both {first} and {second}, and a case is of one system.',
    ja: '入力に {first} と {second} の両方のセッションがあります。1 つのケースで扱えるのは 1 種類です。',
  },
  wayOut: {
    en: 'Open them separately, or choose one: {choices}. On the command line, give it to --database.',
    ja: '別々に開くか、どちらかを選んでください: {choices}。コマンドでは --database で指定します。',
  },
});

/** Among the chosen databases, this and an id choose an application. */
export const applicationPrefix = 'app:';

export interface Applicant {
  application: CaseApplication;
  collector: Collector;
}

/** A pipe can be read only once, so every application listens, and the case is that of the one whose store turns up. */
export class Applicants {
  readonly all: Applicant[];
  readonly tables: WantedTable[];
  chosen: Applicant | undefined;

  constructor(applications: CaseApplication[], builder: CaseBuilder, databases: string[] = []) {
    const named = applications.filter(({ id }) => databases.includes(applicationPrefix + id));
    this.all = (named.length > 0 ? named : applications).map((application) => ({
      application,
      collector: application.collect(builder),
    }));
    this.tables = this.all.flatMap(({ application, collector }) =>
      collector.tables.map((table) => ({ ...table, family: application.id })),
    );
  }

  /** The application that may want this key. */
  redisFor(key: RedisKey): { id: string; keys: WantedRedisKeys } | undefined {
    const wanting = this.all.find(({ collector }) => collector.redis.wants(key));
    return wanting && { id: wanting.application.id, keys: wanting.collector.redis };
  }

  choose(id: string | undefined): void {
    const [first, second] = [this.chosen, this.all.find(({ application }) => application.id === id)];
    this.chosen ??= second;
    if (!first || !second || first === second) return;
    const choices = [first, second].map(({ application }) => plain(applicationPrefix + application.id));
    const names = { first: plain(first.application.name), second: plain(second.application.name) };
    throw new Abort(new Refusal({ ...severalApplications({ ...names, choices }).problem, choices }));
  }
}
