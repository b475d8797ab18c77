import { sqlForm } from '../../case/scripts/clients.ts';
import { defineMessages } from '../../model/message.ts';
import type { ScriptPart } from '../../model/remedy.ts';
import { plain } from '../../model/tagged.ts';
import { siteOf } from '../site/site.ts';
import { say as common, sqlOpening, type Writer } from './writer.ts';

const say = defineMessages('aspnet.remedy.role', {
  summary: {
    en: 'Creates the role {role}, which may execute the {count, number} procedures that ASP.NET calls, and has no right on any table. It takes no right away, and touches no session.',
    ja: 'ロール {role} を作成します。ASP.NET が呼び出す {count, number} 個のストアドプロシージャの実行権限だけを持ち、テーブルへの権限はありません。既存の権限やセッションは変更しません。',
  },
  persisted: {
    en: 'The tables must be in the same database as the procedures, as aspnet_regsql -sstype p or c installs them. Rights do not reach tables in tempdb, so it stops there.',
    ja: 'テーブルは、ストアドプロシージャと同じデータベースにある必要があります（aspnet_regsql の -sstype p または c）。tempdb のテーブルには権限が及ばないため、その場合は中止します。',
  },
  member: {
    en: "To add the site's login to the role, name it in place of the first NULL, as in N'DOMAIN\\account'. The login must exist.",
    ja: "サイトが使うログインをロールに追加するには、最初の NULL を N'DOMAIN\\account' のようにログイン名に書き換えてください。ログインは事前に作成しておきます。",
  },
});

const role = 'aspnet_session_state';

/** Those that SqlSessionStateStore calls. The others serve older frameworks, the installer and the clean-up job. */
const procedures = [
  'GetMajorVersion',
  'TempGetVersion',
  'TempGetAppID',
  'TempGetStateItem3',
  'TempGetStateItemExclusive3',
  'TempReleaseStateItemExclusive',
  'TempInsertUninitializedItem',
  'TempInsertStateItemShort',
  'TempInsertStateItemLong',
  'TempUpdateStateItemShort',
  'TempUpdateStateItemShortNullLong',
  'TempUpdateStateItemLong',
  'TempUpdateStateItemLongNullShort',
  'TempRemoveStateItem',
  'TempResetTimeout',
];

const isInstalled = `IF OBJECT_ID(N'dbo.TempGetStateItemExclusive3', N'P') IS NULL OR OBJECT_ID(N'dbo.ASPStateTempSessions', N'U') IS NULL
BEGIN RAISERROR('This database does not hold both the session procedures and their tables.', 16, 1); RETURN; END;`;

const members = `SELECT USER_NAME(role_principal_id) AS role_name, USER_NAME(member_principal_id) AS member
FROM sys.database_role_members ORDER BY 1, 2;`;

const grants = [
  'BEGIN TRANSACTION;',
  `IF DATABASE_PRINCIPAL_ID(N'${role}') IS NULL CREATE ROLE ${role} AUTHORIZATION dbo;`,
  ...procedures.map((name) => `GRANT EXECUTE ON OBJECT::dbo.${name} TO ${role};`),
];

const membership = `DECLARE @login sysname = NULL, @user sysname, @sql nvarchar(max) = N'';
IF @login IS NOT NULL BEGIN
  SELECT @user = name FROM sys.database_principals WHERE sid = SUSER_SID(@login);
  IF @user IS NULL SET @sql = N'CREATE USER ' + QUOTENAME(@login) + N' FOR LOGIN ' + QUOTENAME(@login) + N'; ';
  SET @sql += N'ALTER ROLE ${role} ADD MEMBER ' + QUOTENAME(COALESCE(@user, @login)) + N';';
  EXEC sp_executesql @sql;
END;
COMMIT;`;

export const grantRole: Writer = {
  // Another provider has other procedures, or none.
  covers: ({ replica }) => siteOf(replica).configs.some(({ mode }) => mode.value === 'SQLServer'),
  write(_, lookOnly) {
    const parts: ScriptPart[] = [
      ...sqlOpening('SQLServer'),
      say.persisted(),
      isInstalled,
      common.look(),
      members,
    ];
    if (!lookOnly) parts.push(common.change(), ...grants, say.member(), membership);
    return {
      ...sqlForm,
      store: 'rdb',
      entries: 0,
      subject: 'rights',
      holdsSecrets: false,
      summary: say.summary({ role: plain(role), count: procedures.length }),
      parts,
    };
  },
};
