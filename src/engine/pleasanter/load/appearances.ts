import type { Appearance } from '../../model/appearance.ts';
import { keyKindOf, ownerKindOf } from '../catalog/index.ts';

const list = (names: string) => names.trim().split(/\s+/);

const time = /^(?:[^\n]{0,24}\d[:/-]\d[^\n]{0,40}|\d{5}(?:\.\d+)?)$/;
const number = /^-?\d[\d.]*(?:E[+-]?\d+)?$/i;
const flag = /^(?:[01tfyn]|true|false|yes|no)$/i;
const referenceType = /^(?:Sites|Issues|Results|Wikis|Dashboards)$/;
const address = /^(?:\d+(?:\.\d+){3}|[\da-f]*:[\da-f]*:[\da-f:.%]*)$/i;
const json = /^ ?[[{]/;

const each = (names: string, form: RegExp) => Object.fromEntries(list(names).map((name) => [name, form]));

const commonForms = { ...each('Ver Creator Updator', number), ...each('CreatedTime UpdatedTime', time) };
const commonTail = 'Comments Creator Updator CreatedTime UpdatedTime';

export const sessionsOrder = list(`SessionGuid Key Page Value ReadOnce UserArea Ver ${commonTail}`);

export const sessionsAppearance: Appearance = {
  forms: {
    ...commonForms,
    ...each('ReadOnce UserArea', flag),
    SessionGuid: /^[@#\w][\w.+:?-]{0,39}$/,
    Key: /^[A-Za-z]/,
    Page: /^(?:\0|[a-z][\w/.-]*)?$/i,
  },
  free: ['Value'],
  times: ['CreatedTime', 'UpdatedTime'],
  orders: [sessionsOrder, sessionsOrder.slice(0, 4)],
  decisive: ['ReadOnce', 'UserArea', 'Updator', 'UpdatedTime'],
  foreign: ['SysLogId'],
  namesakes: ['Sessions_history', 'Sessions_deleted'],
  isTypical: (cells) =>
    cells.length > 3 &&
    cells.some((cell) => ownerKindOf(cell, false).id !== 'unknown') &&
    cells.some((cell) => cell.length <= 256 && keyKindOf(cell).id !== 'unknown'),
};

const customColumns = list('Class Num Date Description Check Attachments').flatMap((kind) =>
  Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => kind + letter),
);

export const usersAppearance: Appearance = {
  forms: {
    ...commonForms,
    ...each('TenantId UserId DeptId FirstAndLastNameOrder NumberOfLogins LockoutCounter', number),
    ...each('Birthday LastLoginTime PasswordExpirationTime PasswordChangeTime', time),
    ...each('TenantManager ServiceManager Disabled Lockout Developer', flag),
    UserSettings: json,
    PasswordHistries: /^ ?\[/,
  },
  free: ['UserSettings', 'PasswordHistries'],
  times: [],
  orders: [
    list(`TenantId UserId Ver LoginId GlobalId Name UserCode Password LastName FirstName Birthday Gender Language
      TimeZone DeptId Manager Theme FirstAndLastNameOrder Body LastLoginTime PasswordExpirationTime
      PasswordChangeTime NumberOfLogins NumberOfDenial TenantManager ServiceManager AllowCreationAtTopSite
      AllowGroupAdministration AllowGroupCreation AllowApi AllowMovingFromTopSite EnableSecondaryAuthentication
      DisableSecondaryAuthentication Disabled Lockout LockoutCounter Developer UserSettings ApiKey PasswordHistries
      SecondaryAuthenticationCode SecondaryAuthenticationCodeExpirationTime LdapSearchRoot SynchronizedTime SecretKey
      EnableSecretKey LoginExpirationLimit LoginExpirationPeriod ${customColumns.join(' ')} ${commonTail}`),
  ],
  decisive: ['Disabled'],
  namesakes: ['Users_history', 'Users_deleted'],
};

export const sitesAppearance: Appearance = {
  forms: {
    ...commonForms,
    ...each('TenantId SiteId ParentId InheritPermission LockedUser ApiCount', number),
    ...each('LockedTime ApiCountDate', time),
    ...each('Publish DisableCrossSearch', flag),
    ReferenceType: referenceType,
    SiteSettings: json,
    Comments: json,
  },
  free: ['Title', 'SiteSettings', 'Comments'],
  times: ['UpdatedTime'],
  orders: [
    list(`TenantId SiteId UpdatedTime Ver Title Body SiteName SiteGroupName GridGuide EditorGuide CalendarGuide
      CrosstabGuide GanttGuide BurnDownGuide TimeSeriesGuide AnalyGuide KambanGuide ImageLibGuide ReferenceType
      ParentId InheritPermission SiteSettings Publish DisableCrossSearch LockedTime LockedUser ApiCountDate ApiCount
      Form Comments Creator Updator CreatedTime`),
  ],
  decisive: ['SiteSettings', 'UpdatedTime'],
  foreign: list('ReferenceId IssueId ResultId WikiId DashboardId'),
  namesakes: ['Sites_history', 'Sites_deleted'],
};

export const itemsAppearance: Appearance = {
  forms: {
    ...commonForms,
    ...each('ReferenceId SiteId', number),
    ReferenceType: referenceType,
    SearchIndexCreatedTime: time,
  },
  // A title may hold separators too, but neither column is kept, so where they part does not matter.
  free: ['FullText'],
  times: [],
  orders: [list(`ReferenceId Ver ReferenceType SiteId Title FullText SearchIndexCreatedTime ${commonTail}`)],
  decisive: [],
  foreign: list('SysLogId Class BinaryId OutgoingMailId'),
  namesakes: ['Items_history', 'Items_deleted'],
};

const sysLogsOrder = `CreatedTime SysLogId Ver SysLogType OnAzure MachineName ServiceName TenantName Application Class
  Method RequestData HttpMethod RequestSize ResponseSize Elapsed ApplicationAge ApplicationRequestInterval SessionAge
  SessionRequestInterval WorkingSet64 VirtualMemorySize64 ProcessId ProcessName BasePriority Url UrlReferer
  UserHostName UserHostAddress UserLanguage UserAgent SessionGuid ErrMessage ErrStackTrace InDebug AssemblyVersion
  Comments Creator Updator UpdatedTime`;

export const sysLogsAppearance: Appearance = {
  forms: {
    ...commonForms,
    ...each('SysLogId SysLogType RequestSize ResponseSize Elapsed SessionAge WorkingSet64 ProcessId', number),
    ...each('OnAzure InDebug', flag),
    ...each('Url UrlReferer', /^ ?[a-z-]+:\/\//i),
    HttpMethod: /^[A-Z]{3,7}$/,
    UserHostAddress: address,
    SessionGuid: /^[\dA-F]{32}$/i,
    // A frame, in English or Japanese (場所), or the exception's full name.
    ErrStackTrace: /^(?: {2,4}(?:at|\xe5\xa0\xb4\xe6\x89\x80) | ?\w+\.[\w.]*Exception\b)/,
    AssemblyVersion: /^\d+(?:\.\d+){2,3}$/,
  },
  free: list('RequestData Url UrlReferer UserAgent ErrMessage ErrStackTrace Comments'),
  times: ['CreatedTime'],
  orders: [list(sysLogsOrder)],
  decisive: list('SessionGuid Url ErrMessage ErrStackTrace'),
  monthFirstUnder: 'Created on',
};

export const mcpLogsAppearance: Appearance = {
  forms: {
    ...commonForms,
    ...each('McpLogId TenantId UserId Elapsed Status JsonRpcErrorCode', number),
    ...each('StartTime EndTime', time),
    UserAgent: /^[^\d:]/,
    UserHostAddress: address,
  },
  // Request and response are not kept, so where they part does not matter.
  free: ['ResponseData', 'UserAgent'],
  times: ['StartTime'],
  orders: [
    list(`McpLogId StartTime EndTime McpRequestId McpSessionId McpMethod TargetName TenantId UserId ApiKeyPrefix
      ClientName ClientVersion ProtocolVersion Elapsed Status JsonRpcErrorCode ErrMessage RequestData ResponseData
      UserHostAddress UserAgent Ver Comments Updator UpdatedTime Creator CreatedTime`),
  ],
  decisive: [],
};
