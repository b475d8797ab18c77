import { moveTargets, saveTypes, type Change } from '../../model/change.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { releaseOf } from '../release.ts';
import { hasWhole } from '../queries/needs.ts';
import { definitions } from '../settings/definitions.ts';
import type { PleasanterStudy } from '../study.ts';
import { studyAfter } from './setup.ts';

const unknownTarget = defineRefusal('unknown-target', {
  cause: { en: 'There is no such target for a move.', ja: 'この移行先には対応していません。' },
  wayOut: { en: 'Choose one of {targets}.', ja: '{targets} のいずれかを指定してください。' },
});

const badChange = defineRefusal('bad-change', {
  cause: {
    en: '“{text}” is not {part, select, release {a release} nodes {a number of nodes} retention {a RetentionPeriod} other {a view save type}}.',
    ja: '「{text}」は{part, select, release {バージョン} nodes {ノード数} retention { RetentionPeriod } other {ビューの保存種別}}として指定できません。',
  },
  wayOut: {
    en: '{part, select, release {Write it as 1.5.9.0} nodes {Give a whole number from 1 to 100} retention {Give whole minutes from 1 to 5,256,000 (ten years), such as 10080 for a week} other {Give session, user or none}}.',
    ja: '{part, select, release {1.5.9.0 の形式で} nodes {1 から 100 の整数で} retention {1 から 5,256,000（10 年）の分数（1 週間なら 10080）で} other {session、user、none のいずれかを}}指定してください。',
  },
});

const notATable = defineRefusal('not-a-table', {
  cause: {
    en: 'Site {id} is not a table of this case.',
    ja: 'サイト {id} は、このケースのテーブルではありません。',
  },
  wayOut: {
    en: 'Give a table’s title, or the number in its address: 5 for /items/5/index.',
    ja: 'テーブルの名前か、URL の番号（/items/5/index なら 5）を指定してください。',
  },
});

const tooOld = defineRefusal('release-too-old', {
  cause: {
    en: 'Pleasanter {release} cannot use {store}, which came with {since}.',
    ja: 'プリザンター {release} では {store} を使用できません（{since} 以降が必要です）。',
  },
  wayOut: {
    en: 'Rehearse a later release together with it (--release).',
    ja: '新しいバージョン（--release）と組み合わせて確認してください。',
  },
});

const [mostNodes, mostMinutes] = [100, 5_256_000];

export function vet(study: PleasanterStudy, given: Change): Change {
  const { to, nodes, sticky, retention, keysApart, saveTypes: types = [] } = given;
  const bad = (part: string, value: unknown) => badChange({ part: plain(part), text: plain(String(value)) });
  const isBeyond = (count: number | undefined, most: number) =>
    count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= most);
  if (to !== undefined && !moveTargets.includes(to)) throw unknownTarget({ targets: moveTargets.map(plain) });
  const release = given.release === undefined ? undefined : definitions.pleasanter.read(given.release);
  if (given.release !== undefined && !release) throw bad('release', given.release);
  if (isBeyond(nodes, mostNodes)) throw bad('nodes', nodes);
  if (isBeyond(retention, mostMinutes)) throw bad('retention', retention);
  for (const { site, type } of types) {
    if (!saveTypes.includes(type)) throw bad('type', type);
    const known = study.directory.site(site);
    if (known ? known.referenceType === 'Sites' : hasWhole(study.replica, 'Sites'))
      throw notATable({ id: plain(String(site)) });
  }

  const bySite = [...new Map(types.map(({ site, type }) => [site, { site, type }])).values()];
  const change = { to, release, nodes, sticky, retention, keysApart, saveTypes: types[0] && bySite };
  const after = studyAfter(study, change);
  const needs = { redis: after.backend === 'redis', mysql: after.settings['Rds.Dbms'].value === 'MySQL' };
  for (const store of ['redis', 'mysql'] as const)
    if ((release ?? to === store) && needs[store] && !after.releaseHas(store))
      throw tooOld({
        release: plain(after.settings.pleasanter.value),
        store: plain(store === 'redis' ? 'Redis' : 'MySQL'),
        since: plain(releaseOf(store)),
      });
  return change;
}
