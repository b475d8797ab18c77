import { logColumns } from '../context/log-columns.ts';
import { mcpLogsAppearance, sysLogsAppearance } from './appearances.ts';
import { sysLogsLabels } from './labels.ts';

const columns = [
  'CreatedTime',
  'SysLogId',
  'SysLogType',
  'SessionGuid',
  'Creator',
  'Updator',
  'Url',
  'RequestData',
  'ErrMessage',
  'ErrStackTrace',
  ...logColumns.map(({ source }) => source),
] as const;

export const sysLogsShape = {
  name: 'SysLogs',
  isStore: false,
  columns,
  required: ['CreatedTime', 'Class', 'Method'],
  timeColumn: 'CreatedTime',
  aliases: sysLogsLabels,
  appearance: sysLogsAppearance,
} as const;

export const mcpLogsShape = {
  name: 'McpLogs',
  isStore: false,
  columns: ['StartTime', 'UserId', 'TargetName', 'ClientName', 'UserHostAddress'],
  required: ['StartTime', 'TargetName'],
  timeColumn: 'StartTime',
  appearance: mcpLogsAppearance,
} as const;
