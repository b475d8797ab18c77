// The labels of Pleasanter's column definitions, in Japanese and, where it is not the name, in English. The
// administration screens head their exports with them, and A5:SQL can.

const common = {
  Ver: ['バージョン'],
  Comments: ['コメント'],
  Creator: ['作成者', 'Created by'],
  Updator: ['更新者', 'Updated by'],
  CreatedTime: ['作成日時', 'Created on'],
  UpdatedTime: ['更新日時', 'Updated on'],
};

export const sessionsLabels = {
  ...common,
  SessionGuid: ['セッションGUID'],
  Key: ['キー'],
  Page: ['ページ'],
  Value: ['値'],
};

export const usersLabels = {
  UserId: ['ユーザID'],
  LoginId: ['ログインID'],
  Name: ['名前'],
  Disabled: ['無効'],
  Lockout: ['ロック'],
};

export const sysLogsLabels = {
  ...common,
  SysLogId: ['ログID', 'Log ID'],
  SysLogType: ['ログ種別', 'Log type'],
  SessionGuid: ['セッション識別子'],
  Class: ['クラス'],
  Method: ['メソッド'],
  HttpMethod: ['Httpメソッド'],
  RequestData: ['要求データ'],
  Elapsed: ['経過時間', 'Elapsed time'],
  UrlReferer: ['リファラ', 'Referer'],
  UserHostAddress: ['ユーザアドレス', 'User address'],
  UserAgent: ['ユーザエージェント'],
  MachineName: ['マシン名'],
  AssemblyVersion: ['アセンブリバージョン'],
  ErrMessage: ['エラーメッセージ', 'Error message'],
  ErrStackTrace: ['エラースタックトレース', 'Error stuck trace'],
};
