import { defineRefusal, Refusal } from '../../../model/refusal.ts';
import { hostNotAllowed, noPermission, unknownDatabase, wrongPassword } from '../refusals.ts';
import { noTls } from '../tls-refusals.ts';
import { answeredWith, type Diagnose, type Trouble } from '../trouble.ts';

const rowsLocked = defineRefusal('rows-locked', {
  cause: {
    en: 'Another connection to {server} keeps rows locked.',
    ja: '{server} で、別の接続が行をロックし続けています。',
  },
  wayOut: {
    en: 'Try again when its work, such as an import, is over.',
    ja: 'インポートなどの処理が終わってから、再実行してください。',
  },
});

export const silentBrowser = defineRefusal('no-sql-browser', {
  cause: {
    en: 'SQL Server Browser, which tells an instance’s port, did not answer on UDP port 1434.',
    ja: 'インスタンスのポート番号を通知する SQL Server Browser（UDP 1434）から応答がありませんでした。',
  },
  wayOut: {
    en: 'Give the instance’s TCP port in place of its name, or have that service started and let through the firewall. SQL Server Express is installed with both the service and TCP/IP off: turn them on in SQL Server Configuration Manager.',
    ja: 'インスタンス名の代わりに TCP ポートを指定するか、このサービスを開始してファイアウォールで許可してもらってください。SQL Server Express は既定でこのサービスも TCP/IP も無効です。SQL Server 構成マネージャーで有効にしてください。',
  },
});

const unknownInstance = defineRefusal('unknown-instance', {
  cause: {
    en: 'SQL Server Browser knows no TCP port for an instance of that name.',
    ja: 'SQL Server Browser に、指定した名前のインスタンスの TCP ポートが登録されていません。',
  },
  wayOut: {
    en: 'Check the instance’s name. SQL Server Express is installed with TCP/IP off: turn it on in SQL Server Configuration Manager, and restart the service.',
    ja: 'インスタンス名を確認してください。SQL Server Express は既定で TCP/IP が無効です。SQL Server 構成マネージャーで有効にし、サービスを再起動してください。',
  },
});

export const troubles: Partial<Record<number, Trouble>> = {
  229: noPermission,
  230: noPermission,
  1205: rowsLocked,
  1222: rowsLocked,
  4060: unknownDatabase,
  40615: hostNotAllowed,
};

export const diagnose: Diagnose = ({ code, message, number, cause }) => {
  // The driver wraps what dialling threw.
  if (cause instanceof Refusal) return () => cause;
  if (typeof number === 'number') return troubles[number] ?? answeredWith(number);
  if (code === 'EENCRYPT') return message.includes('requires encryption') ? hostNotAllowed : noTls;
  if (code === 'EINSTLOOKUP' && message.startsWith('Port for')) return unknownInstance;
  if (code === 'EINSTLOOKUP' && message.includes('SQL Server Browser')) return silentBrowser;
  return code === 'ELOGIN' ? wrongPassword : undefined;
};
