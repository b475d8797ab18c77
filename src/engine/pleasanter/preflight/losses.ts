import type { Severity } from '../../model/finding.ts';
import { defineMessages, type Say, type Text } from '../../model/message.ts';

/** One way in which entries fail on a target. Where `check` has a rule for the same fault, the id is that rule's. */
export interface Loss {
  rule: string;
  severity: Severity;
  say: Record<'name' | 'title' | 'reason' | 'remedy' | 'entry', Say>;
}

const loss = (rule: string, severity: Severity, texts: Record<keyof Loss['say'], Text>): Loss => ({
  rule,
  severity,
  say: defineMessages(`preflight.${rule}.${severity}`, texts),
});

const entries = '{count, plural, one {# entry} other {# entries}}';

const expiring = {
  en: '{key} of {who} ({place}) would expire {retention} after the last write to its hash.',
  ja: '{who} の {key}（{place}）は、ハッシュへの最後の書き込みから {retention}で消えます。',
};

const duplicate = {
  name: { en: 'Duplicate keys', ja: 'キーの重複' },
  reason: {
    en: 'Two values come back under one key, so Get throws and every request for that page fails.',
    ja: '同じキーで 2 つの値が返るためセッションの読み込みがエラーになり、そのページへのリクエストはすべて失敗します。',
  },
  remedy: {
    en: 'Delete one of each pair, usually the one without a page, and stop whatever writes it.',
    ja: '重複している 2 件の一方（通常はページなしの方）を削除し、それを書き込む処理を止めてください。',
  },
  entry: {
    en: '{key} of {who} ({place}) would come back together with {otherKey} ({otherPlace}).',
    ja: '{who} の {key}（{place}）は、{otherKey}（{otherPlace}）と同じキーで返ります。',
  },
};

/** Worst first. */
export const losses = {
  userArea: loss('unreadable-user-area', 'error', {
    name: { en: 'Sessions API values that could not be read', ja: '読み出せなくなるセッション API の値' },
    title: {
      en: `${entries} set through the Sessions API would never be read back.`,
      ja: 'セッション API で保存した値 {count, number} 件を読み出せなくなります。',
    },
    reason: {
      en: 'Under Redis the Sessions API still writes to the database, but reads from Redis. Set answers 200, while get and delete always answer 404.',
      ja: 'Redis を使う場合も、セッション API はデータベースに書き込みますが、読み出しは Redis から行います。set は 200 を返し、get と delete は必ず 404 になります。',
    },
    remedy: {
      en: 'Have the scripts keep their data elsewhere before the move, or stay on the database.',
      ja: '移行の前にスクリプトの保存先を変更するか、データベースのまま運用してください。',
    },
    entry: {
      en: '{key} of {who} would be written to the database, where Get does not look.',
      ja: '{who} の {key} はデータベースに書き込まれるため、セッション API では取得できません。',
    },
  }),
  split: loss('split-key', 'error', {
    name: { en: 'Keys that Redis would not give back', ja: 'Redis から読み出せなくなるキー' },
    title: {
      en: `${entries} would never be read back, because of an underscore in the key or page.`,
      ja: 'キーまたはページに「_」を含む保存値 {count, number} 件を読み出せなくなります。',
    },
    reason: {
      en: 'Pleasanter cuts each Redis field at “_” and takes the second part for the page. Unsaved attachments would not open, passkeys would fail, and link tables would forget their order.',
      ja: 'プリザンターは Redis のフィールド名を「_」で区切り、2 番目をページとみなします。保存前の添付ファイルは開けず、パスキーは失敗し、リンクテーブルの並び順は保持されません。',
    },
    remedy: {
      en: 'Stay on the database if these features are needed. No setting avoids this under Redis.',
      ja: 'これらの機能が必要な場合は、データベースのまま運用してください。Redis では設定で回避できません。',
    },
    entry: {
      en: '{key} of {who} ({place}) would be stored, but Get would not return it.',
      ja: '{who} の {key}（{place}）は保存されますが、読み出せません。',
    },
  }),
  lock: loss('ineffective-lock', 'error', {
    name: { en: 'Locks that would not hold', ja: '効かなくなるロック' },
    title: {
      en: '{count, plural, one {# lock} other {# locks}} would be written but never seen.',
      ja: 'ロック {count, number} 件は、書き込まれても参照されなくなります。',
    },
    reason: {
      en: "A lock's key holds “_”, so Redis never gives it back. Bulk jobs on one site would run at the same time.",
      ja: 'ロックのキーは「_」を含むため、Redis から読み出されません。同じサイトの一括処理が同時に実行されます。',
    },
    remedy: {
      en: 'Stay on the database, or stagger the jobs.',
      ja: 'データベースのまま運用するか、一括処理の実行時刻をずらしてください。',
    },
    entry: { en: '{key} would block no other job.', ja: '{key} は他の処理を止められません。' },
  }),
  duplicate: loss('duplicate-key', 'error', {
    ...duplicate,
    title: {
      en: `${entries} would make Get throw.`,
      ja: '保存値 {count, number} 件が原因で、セッションの読み込みがエラーになります。',
    },
  }),
  collision: loss('key-collision', 'error', {
    name: { en: 'Keys that would collide', ja: '衝突するキー' },
    title: {
      en: `${entries} would overwrite each other on {target}.`,
      ja: '{target} では、保存値 {count, number} 件が互いを上書きします。',
    },
    reason: {
      en: 'The target takes their names for one: MySQL ignores case, accents and trailing spaces, and SQL Server case, width and trailing spaces. The later write replaces the earlier, and copying the table fails on the primary key.',
      ja: '移行先では同じ名前とみなされます。MySQL は大文字と小文字、アクセント、末尾の空白を、SQL Server は大文字と小文字、全角と半角、末尾の空白を区別しません。後の書き込みが先の値を上書きし、テーブルのコピーは主キー違反で失敗します。',
    },
    remedy: {
      en: 'Rename or delete one of each pair before the move, and have the scripts use keys in one case and width.',
      ja: '移行の前に、衝突するキーの一方を別の名前にするか削除し、スクリプトで使うキーの表記を統一してください。',
    },
    entry: {
      en: '{key} of {who} ({place}) would share its place with {otherKey} ({otherPlace}).',
      ja: '{who} の {key}（{place}）は、{otherKey}（{otherPlace}）と同じ場所に保存されます。',
    },
  }),
  length: loss('key-too-long', 'error', {
    name: { en: 'Names that would not fit', ja: '列に収まらない名前' },
    title: {
      en: `The key or page of ${entries} is too long for {target}.`,
      ja: '保存値 {count, number} 件のキーまたはページが、{target} の列に収まりません。',
    },
    reason: {
      en: 'Key holds 256 characters and Page 32; SQL Server counts an emoji as two. MySQL cuts a longer name, so that it is not found again, and the others refuse the write.',
      ja: 'Key は 256 文字、Page は 32 文字までです（SQL Server は絵文字を 2 文字と数えます）。MySQL は超えた部分を切り捨てるため読み出せなくなり、他の DBMS では書き込みがエラーになります。',
    },
    remedy: { en: 'Use shorter keys before the move.', ja: '移行の前に、キーを短くしてください。' },
    entry: {
      en: '{key} of {who} ({place}) could not be stored under its whole name.',
      ja: '{who} の {key}（{place}）は、名前をそのまま保存できません。',
    },
  }),
  keyRing: loss('expiring-key-ring', 'warning', {
    name: { en: 'A key ring that would expire', ja: '期限切れで消えるデータ保護キー' },
    title: {
      en: '{count, plural, one {# data-protection key} other {# data-protection keys}} would expire like a session.',
      ja: 'データ保護キー {count, number} 件が、セッションと同じ期限で消えるようになります。',
    },
    reason: {
      en: 'The key ring is written about every 90 days, but its hash lasts {retention}. Everyone is then logged out at the next restart or reload of the keys.',
      ja: 'データ保護キーの書き込みは約 90 日ごとですが、ハッシュは {retention}で消えます。その後の再起動やキーの再読み込みで、全員がログアウトされます。',
    },
    remedy: {
      en: 'Before the move, keep the keys elsewhere: under AspNetCoreDataProtection in Security.json, set KeyValueStoreConnectionString (from 1.5.7.0), or BlobContainerUri and KeyIdentifier.',
      ja: '移行の前に、Security.json の AspNetCoreDataProtection で KeyValueStoreConnectionString（1.5.7.0 以降）、または BlobContainerUri と KeyIdentifier を設定し、キーを別の場所に保存してください。',
    },
    entry: expiring,
  }),
  userView: loss('expiring-user-view', 'warning', {
    name: { en: 'User views that would expire', ja: '期限切れで消えるユーザのビュー' },
    title: {
      en: '{count, plural, one {# view} other {# views}} saved per user would no longer be permanent.',
      ja: 'ユーザ単位で保存したビュー {count, number} 件が、無期限ではなくなります。',
    },
    reason: {
      en: "The database keeps them for good, but Redis drops a user's views {retention} after the last one was saved. Filters would reset after a weekend or holiday.",
      ja: 'データベースでは無期限ですが、Redis では最後の保存から {retention}で消えます。週末や連休の後にフィルタが元に戻ります。',
    },
    remedy: {
      en: 'Raise RetentionPeriod above the longest break (logins then last as long), or stay on the database.',
      ja: 'RetentionPeriod を最も長い休みより長くするか（ログインの有効期間も延びます）、データベースのまま運用してください。',
    },
    entry: expiring,
  }),
  fading: loss('expiring-value', 'warning', {
    name: { en: 'Other values that would expire', ja: '期限切れで消えるその他の値' },
    title: {
      en: `${entries} would expire sooner than in the database.`,
      ja: '保存値 {count, number} 件が、データベースの場合より早く消えます。',
    },
    reason: {
      en: 'Redis drops every hash {retention} after its last write, even that of an owner that starts with @.',
      ja: 'Redis では、「@」で始まる所有者のハッシュも、最後の書き込みから {retention}で消えます。',
    },
    remedy: {
      en: 'Check that whatever writes them can do without them, or raise RetentionPeriod.',
      ja: '値が消えても問題がないか、書き込み元の処理を確認してください。または RetentionPeriod を長くしてください。',
    },
    entry: expiring,
  }),
  oldDuplicate: loss('duplicate-key', 'warning', {
    ...duplicate,
    title: {
      en: `${entries} already make Get throw, and would on {target} too.`,
      ja: '保存値 {count, number} 件が原因で、現在もセッションの読み込みがエラーになっています。{target} でも同じです。',
    },
  }),
};
