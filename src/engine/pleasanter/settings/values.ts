import type { Dbms } from '../../model/records.ts';
import type { Setting } from '../../model/setting.ts';

/** Parameters that hold a key or a connection string are kept only as "is set". */
export interface SettingValues {
  'Session.UseKeyValueStore': boolean;
  pleasanter: string;
  /** ISO 8601 with an offset. */
  capturedAt: string;
  /** Minutes. */
  'Session.RetentionPeriod': number;
  'Rds.Dbms': Dbms;
  /** The database's clock: a zone name, or an offset such as `UTC+9`. */
  zone: string;
  /** The application server's clock. */
  applicationZone: string;
  'Service.TimeZoneDefault': string;
  'Service.RequireHttps': boolean;
  'General.BlockSiteTaskWhileRunning': boolean;
  'ParameterSetting.EnableScreenManagement': boolean;
  'Security.PrivilegedUsers': string[];
  'Security.SecureCookies': boolean;
  'Security.AspNetCoreDataProtection.XmlAesKey': boolean;
  'Security.AspNetCoreDataProtection.BlobContainerUri': boolean;
  'Security.AspNetCoreDataProtection.KeyIdentifier': boolean;
  'Security.AspNetCoreDataProtection.KeyValueStoreConnectionString': boolean;
  'SysLog.EnableLoggingToDatabase': boolean;
  /** The addresses whose requests leave no row. */
  'SysLog.NotLoggingIp': string[];
  /** The most rows that the administration screen exports. */
  'SysLog.ExportLimit': number;
}

export type SettingName = keyof SettingValues;
export type PleasanterSettings = { [Name in SettingName]: Setting<SettingValues[Name]> };
