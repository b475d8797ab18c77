import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isScored, wall } from './score.ts';
import { wallIso } from '../../../../src/engine/model/wall-time.ts';
import { pleasanter } from '../../../../src/engine/pleasanter/index.ts';
import { samples } from '../../../support/samples.ts';
import { collect } from '../../read/collect.ts';

export const easier = ['ordinary', 'two-nodes', 'guid-cookie', 'upgrade'];
export const harder = ['short-retention', 'redis-outage'];

export function week(name) {
  const folder = join(samples, 'weeks', name);
  const [backup, ...others] = ['pleasanter.dump', 'Parameters', 'dump.rdb']
    .map((file) => join(folder, file))
    .filter(existsSync);
  return {
    folder,
    backup,
    others,
    observed: JSON.parse(readFileSync(join(folder, 'observed.json'), 'utf8')),
  };
}

export async function tablesOf(backup) {
  const { tables } = await collect(readFileSync(backup));
  const wanted = tables.filter(({ name }) =>
    ['Sessions', 'SysLogs', 'Sites', 'Items', 'Users'].includes(name),
  );
  const objects = ({ columns, rows }) =>
    rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  return Object.fromEntries(wanted.map((table) => [table.name, objects(table)]));
}

const outcomeOf = {
  'other-owner': [
    'browser-closed',
    'other-browser',
    'save-type-changed',
    'restart',
    'other-node',
    'no-cookie',
  ],
  expired: ['idle', 'clean-up', 'login-expired', 'key-ring'],
  removed: ['logout', 'store-lost'],
  overwritten: ['overwritten'],
  'not-saved': ['not-saved'],
  consumed: ['consumed'],
  'other-store': ['other-store'],
};

/** Asks 90 s after each loss, and after each list that kept its filter with no loss in the ten minutes around it. */
export function askAfterEach({ study, judgement }, observed) {
  const isNear = (list) => (loss) =>
    loss.userId === list.userId &&
    loss.page === list.page &&
    Math.abs(wall(loss.time) - wall(list.time)) < 600_000;
  const kept = observed.lists.filter(
    (list) =>
      (list.search || (list.own && !study.directory.site(Number(list.page.slice(6)))?.defaultViewId)) &&
      !observed.incidents.some(isNear(list)),
  );
  const asked = [...observed.incidents, ...kept].filter(
    (each) => isScored(observed, each) && each.causes?.length !== 0,
  );
  return asked.map((real) => {
    const { symptom = 'filter-lost', userId: user, page, time, causes } = real;
    const site = page?.startsWith('items/') ? Number(page.slice(6)) : undefined;
    const complaint = { symptom, user, site, when: wallIso(wall(time) + 90_000) };
    const { verdict } = pleasanter.investigator.explain(study, complaint, judgement);
    const { outcome, cause } = verdict;
    const isRight = causes
      ? causes.includes(cause?.text) && outcomeOf[outcome]?.includes(cause.text)
      : outcome === 'readable';
    return { real, verdict, mark: isRight ? 'right' : outcome === 'need-data' ? 'asks' : 'wrong' };
  });
}
