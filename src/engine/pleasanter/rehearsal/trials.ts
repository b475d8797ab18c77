import { saveTypes, type Change, type Trial } from '../../model/change.ts';
import { defineMessages, duration, just, type Message } from '../../model/message.ts';
import { plain } from '../../model/tagged.ts';
import { minute } from '../../model/wall-time.ts';
import type { Cure } from '../investigation/causes/define.ts';
import { saveTypeName } from '../investigation/suppositions.ts';
import { latestKnown } from '../release.ts';
import { definitions } from '../settings/definitions.ts';
import type { PleasanterStudy } from '../study.ts';
import { dbmsOf, ringExpires } from './setup.ts';

const say = defineMessages('rehearsal.change', {
  none: { en: 'today’s set-up', ja: '現在の構成' },
  database: { en: 'sessions in the database', ja: 'データベースへの保存' },
  release: { en: 'release {release}', ja: 'バージョン {release}' },
  nodes: { en: '{nodes, plural, one {one node} other {# nodes}}', ja: '{nodes, number} ノード' },
  sticky: { en: 'sticky routing', ja: 'セッション固定あり' },
  roaming: { en: 'no sticky routing', ja: 'セッション固定なし' },
  retention: { en: 'RetentionPeriod {minutes} ({span})', ja: 'RetentionPeriod {minutes}（{span}）' },
  keysApart: { en: 'the cookie keys kept apart', ja: 'Cookie の暗号鍵の別の場所への保存' },
  saveType: { en: 'save type {type} on {site}', ja: '{site} のビューの保存種別「{type}」' },
});

export function labelOf({ names }: PleasanterStudy, change: Change): Message {
  const { to, release, nodes, sticky, retention, keysApart } = change;
  const dbms = to && dbmsOf[to];
  const store =
    to === 'redis' ? plain('Redis') : dbms ? definitions['Rds.Dbms'].display(dbms) : say.database();
  const parts = [
    to ? store : [],
    release ? say.release({ release: plain(release) }) : [],
    nodes ? say.nodes({ nodes }) : [],
    sticky ? say.sticky() : sticky === false || (nodes ?? 1) > 1 ? say.roaming() : [],
    retention ? say.retention({ minutes: plain(String(retention)), span: duration(retention * minute) }) : [],
    keysApart ? say.keysApart() : [],
    (change.saveTypes ?? []).map(({ site, type }) =>
      say.saveType({ site: names.site(site), type: saveTypeName(saveTypes.indexOf(type)) }),
    ),
  ].flat();
  return parts.length > 0 ? just(parts) : say.none();
}

export const trialOf = (study: PleasanterStudy, change: Change): Trial => ({
  label: labelOf(study, change),
  change: { ...change, release: change.release === undefined ? undefined : plain(change.release) },
});

/** A day, a weekend, a week and a month. */
const usualMinutes = [1440, 4320, 10_080, 43_200];
const week = 10_080;

export const longerRetentions = ({ settings }: PleasanterStudy): number[] =>
  usualMinutes.filter((minutes) => minutes > settings['Session.RetentionPeriod'].value);

/** The change that a cure stands for. Undefined if it is no setting, or is in force already. */
export function changeFor(study: PleasanterStudy, cure: Cure, sites: number[] = []): Change | undefined {
  const retention = longerRetentions(study).find((minutes) => minutes >= week);
  const changes: Partial<Record<Cure, Change | false>> = {
    retention: retention !== undefined && { retention },
    upgrade: !study.releaseHas('guidCookie') && { release: latestKnown },
    sticky: { sticky: true },
    'save-type': sites.length > 0 && { saveTypes: sites.map((site) => ({ site, type: 'user' })) },
    database: study.backend === 'redis' && { to: 'rdb' },
    'key-ring': ringExpires(study) && { keysApart: true },
  };
  const change = changes[cure];
  return change === false ? undefined : change;
}

const mostTables = 5;

/** The changes that these cures stand for. `sites` are the tables concerned. */
export const trialsOf = (study: PleasanterStudy, cures: Iterable<Cure>, sites: number[] = []): Trial[] =>
  [...cures].flatMap((cure) => {
    const change = changeFor(study, cure, sites.filter((id) => id > 0).slice(0, mostTables));
    return change ? trialOf(study, change) : [];
  });

const curesByRule: Partial<Record<string, Cure[]>> = {
  'expiring-key-ring': ['key-ring', 'database'],
  'expiring-user-view': ['retention', 'database'],
  'unreadable-user-area': ['database'],
  'split-key': ['database'],
  'ineffective-lock': ['database'],
  'missed-removal': ['upgrade'],
  'several-nodes': ['sticky', 'upgrade'],
  'bad-retention': ['retention'],
};

export const trialsFor = (study: PleasanterStudy, rule: string): Trial[] =>
  trialsOf(study, (Object.hasOwn(curesByRule, rule) ? curesByRule[rule] : undefined) ?? []);
