import { defineMessages, type Param, type Say } from '../../../model/message.ts';
import { code, personal, plain } from '../../../model/tagged.ts';
import { wording } from './wording.ts';

/** Default labels: a site may have renamed any column. */
const labels: Partial<Record<string, Say>> = defineMessages('column', {
  IssueId: { en: 'ID', ja: 'ID' },
  ResultId: { en: 'ID', ja: 'ID' },
  Ver: { en: 'Version', ja: 'バージョン' },
  Title: { en: 'Title', ja: 'タイトル' },
  Body: { en: 'Body', ja: '内容' },
  TitleBody: { en: 'Title/Content', ja: 'タイトル/内容' },
  StartTime: { en: 'Start time', ja: '開始' },
  CompletionTime: { en: 'Completion', ja: '完了' },
  WorkValue: { en: 'Work volume', ja: '作業量' },
  ProgressRate: { en: 'Progression rate', ja: '進捗率' },
  RemainingWorkValue: { en: 'Remaining work volume', ja: '残作業量' },
  Status: { en: 'Status', ja: '状況' },
  Manager: { en: 'Manager', ja: '管理者' },
  Owner: { en: 'Owner', ja: '担当者' },
  Locked: { en: 'Locked', ja: 'ロック' },
  SiteTitle: { en: 'Site', ja: 'サイト' },
  Comments: { en: 'Comments', ja: 'コメント' },
  Creator: { en: 'Created by', ja: '作成者' },
  Updator: { en: 'Updated by', ja: '更新者' },
  CreatedTime: { en: 'Created on', ja: '作成日時' },
  UpdatedTime: { en: 'Updated on', ja: '更新日時' },
  Class: { en: 'Class{suffix}', ja: '分類{suffix}' },
  Num: { en: 'Num{suffix}', ja: '数値{suffix}' },
  Date: { en: 'Date{suffix}', ja: '日付{suffix}' },
  Description: { en: 'Description{suffix}', ja: '説明{suffix}' },
  Check: { en: 'Check{suffix}', ja: 'チェック{suffix}' },
  Attachments: { en: 'Attachments{suffix}', ja: '添付ファイル{suffix}' },
});

const fixed = `IssueId ResultId Ver Title Body TitleBody StartTime CompletionTime WorkValue ProgressRate
  RemainingWorkValue Status Manager Owner Locked SiteTitle Comments Creator Updator CreatedTime UpdatedTime`;

/** Columns of the administrative lists, which are shown by name alone. */
const unlabelled = `SiteId WikiId TenantId ItemTitle UserId LoginId Name UserCode Birthday Gender Language
  TimeZone DeptId DeptCode DeptName Dept GroupId GroupName Groups MailAddress MailAddresses Disabled Lockout
  LastLoginTime PasswordExpirationTime PasswordChangeTime NumberOfLogins NumberOfDenial TenantManager AllowApi
  SysLogId SysLogType MachineName Method Url UserHostAddress UserAgent ErrMessage`;

const numbered = '(Class|Num|Date|Description|Check|Attachments)([A-Z]|\\d{3})';
const link = 'Class(?:[A-Z]|\\d{3})~~?\\d{1,18}';
const named = `${fixed} ${unlabelled}`.split(/\s+/).join('|');

/** A column of a linked table is preceded by the links that lead to it, as in `ClassA~5,Title`. */
const columnForm = new RegExp(`^(${link}(?:-${link}){0,15},)?(?:${numbered}|(${named}))$`);

export const isColumn = (name: string): boolean => columnForm.test(name);

/** A column by its default label. Any name that is not Pleasanter's own is someone's text. */
export function columnOf(name: string): Param {
  const parts = columnForm.exec(name);
  if (!parts) return personal('text', name);
  const [, links, type, suffix = ''] = parts;
  const label = labels[type ?? parts[4] ?? '']?.({ suffix: plain(suffix) });
  if (!label) return code(name);
  return links ? wording.noted({ value: label, note: code(name) }) : label;
}

export function columnWithName(name: string): Param {
  const label = columnOf(name);
  const isBare = typeof label === 'object' && 'id' in label && !name.includes(',');
  return isBare ? wording.noted({ value: label, note: code(name) }) : label;
}
