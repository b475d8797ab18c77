import { saveTypes, type Change } from '../../model/change.ts';
import { defineMessages } from '../../model/message.ts';
import type { Instruction } from '../../model/rehearsal.ts';
import { plain } from '../../model/tagged.ts';
import { saveTypeName } from '../investigation/suppositions.ts';
import type { SettingName } from '../settings/values.ts';
import { keepsRingInStore } from '../store/key-ring.ts';
import type { PleasanterStudy } from '../study.ts';
import { vocabulary } from '../vocabulary.ts';
import { studyAfter } from './setup.ts';

const say = defineMessages('rehearsal.instruction', {
  session: {
    en: 'Use these lines on every node, and restart.',
    ja: 'すべてのノードで次の内容にして、再起動します。',
  },
  kvs: { en: 'Put your Redis server in place of HOST.', ja: 'HOST は Redis サーバの名前に置き換えます。' },
  rds: {
    en: 'Change Dbms and the three connection strings in Rds.json.',
    ja: 'Rds.json の Dbms と 3 つの接続文字列を変更します。',
  },
  ringRedis: {
    en: 'Under AspNetCoreDataProtection. HOST is a Redis that keeps its data across restarts.',
    ja: 'AspNetCoreDataProtection の中に記述します。HOST には、データを永続化する Redis を指定します。',
  },
  ringAzure: {
    en: 'Under AspNetCoreDataProtection, with your own Azure container and key. From 1.5.7.0 a Redis will do instead.',
    ja: 'AspNetCoreDataProtection の中に、Azure のコンテナとキーを記述します。1.5.7.0 以降は Redis も指定できます。',
  },
  release: { en: 'Install Pleasanter {release}.', ja: 'プリザンター {release} を導入します。' },
  nodes: {
    en: 'Give every node the same Parameters, above all Session.json, Kvs.json, Name in Service.json and XmlAesKey.',
    ja: 'すべてのノードで Parameters（特に Session.json、Kvs.json、Service.json の Name、XmlAesKey）をそろえます。',
  },
  sticky: vocabulary.sticky,
  saveType: {
    en: 'In the management screen of {site}, set the view save type (ビューの保存種別) to {type}.',
    ja: '{site} の「テーブルの管理」で、「ビューの保存種別」を「{type}」にします。',
  },
});

const inFile = (file: string, text: Instruction['text'], values: object): Instruction => ({
  text,
  file: plain(file),
  lines: plain(
    Object.entries(values)
      .map(([name, value]) => `"${name}": ${JSON.stringify(value)}`)
      .join(',\n'),
  ),
});

const byHand = (text: Instruction['text']): Instruction => ({ text, file: null, lines: null });

/** What makes the change, leaving out what is so already. */
export function instructionsFor(study: PleasanterStudy, change: Change): Instruction[] {
  const after = studyAfter(study, change);
  const { settings } = after;
  const differs = (name: SettingName) => settings[name].value !== study.settings[name].value;
  const redis = 'HOST:6379,abortConnect=false';
  const ring = after.releaseHas('separateKeyRingRedis')
    ? inFile('Security.json', say.ringRedis(), { KeyValueStoreConnectionString: redis })
    : inFile('Security.json', say.ringAzure(), {
        BlobContainerUri: 'https://ACCOUNT.blob.core.windows.net/CONTAINER',
        KeyIdentifier: 'https://VAULT.vault.azure.net/keys/KEY',
      });
  return [
    differs('pleasanter') && byHand(say.release({ release: plain(settings.pleasanter.value) })),
    (differs('Session.RetentionPeriod') || differs('Session.UseKeyValueStore')) &&
      inFile('Session.json', say.session(), {
        RetentionPeriod: settings['Session.RetentionPeriod'].value,
        UseKeyValueStore: after.backend === 'redis',
      }),
    differs('Session.UseKeyValueStore') &&
      after.backend === 'redis' &&
      inFile('Kvs.json', say.kvs(), { ConnectionStringForSession: redis }),
    differs('Rds.Dbms') && inFile('Rds.json', say.rds(), { Dbms: settings['Rds.Dbms'].value }),
    change.keysApart === true && keepsRingInStore(study) && ring,
    (change.nodes ?? 1) > 1 && byHand(say.nodes()),
    change.sticky === true && byHand(say.sticky()),
    ...(change.saveTypes ?? []).map(({ site, type }) =>
      byHand(say.saveType({ site: study.names.site(site), type: saveTypeName(saveTypes.indexOf(type)) })),
    ),
  ].filter((each) => each !== false);
}
