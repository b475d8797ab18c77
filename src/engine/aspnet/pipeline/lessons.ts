import { defineMessage, type Text } from '../../model/message.ts';
import type { Lesson } from '../../model/simulation.ts';
import { plain } from '../../model/tagged.ts';

const lesson = (id: string, title: Text, story: Text, script: object): Lesson => ({
  id: plain(`aspnet-${id}`),
  title: defineMessage(`aspnet.lesson.${id}.title`, title)(),
  story: defineMessage(`aspnet.lesson.${id}.story`, story)(),
  script: plain(JSON.stringify({ application: 'aspnet', mode: 'SQLServer', ...script })),
});

const request = (page: string, fields: object = {}) => ({ op: 'request', page, ...fields });
const session = (items: object) => ({ op: 'session', items });
const cart = { type: 'Shop.Cart', size: 200_000 };
const user = { userId: 12 };

export const lessons: Lesson[] = [
  lesson(
    'lock-polling',
    { en: 'Requests stall in steps of 500 ms', ja: 'リクエストが 500 ms 刻みで遅れる' },
    {
      en: 'Three calls of 100 ms each want the lock, and poll for it twice a second. As ReadOnly they finish together.',
      ja: '100 ms の処理 3 件がロックを取り合い、0.5 秒ごとに再試行します。ReadOnly にすると同時に終わります。',
    },
    {
      whatIf: { access: { 'news.ashx': 'ReadOnly', 'stock.ashx': 'ReadOnly', 'mail.ashx': 'ReadOnly' } },
      steps: [
        session(user),
        ...['news', 'stock', 'mail'].map((name) => request(`${name}.ashx`, { read: ['userId'], offset: 0 })),
      ],
    },
  ),
  lesson(
    'lock-take-over',
    { en: 'A slow request loses its save', ja: '遅いリクエストの保存が消える' },
    {
      en: 'A report runs past executionTimeout. The next request takes its lock, and its save is ignored without an error.',
      ja: '帳票の処理が executionTimeout を超えます。次のリクエストがロックを強制解除するため、変更はエラーにならないまま破棄されます。',
    },
    {
      steps: [
        session(user),
        request('report.aspx', { work: 130_000, set: { report: 'ready' } }),
        request('menu.aspx', { offset: 5000, read: ['userId'] }),
        request('download.aspx', { read: ['report'] }),
      ],
    },
  ),
  lesson(
    'dirty-read',
    { en: 'Reading an object saves the session', ja: 'オブジェクトは読むだけで保存される' },
    {
      en: 'Reading an integer leaves the session clean; reading the cart writes all of it back. Flattened, it does not.',
      ja: '整数を読んでも保存は起きませんが、カートを読むと全体が書き戻されます。平坦化すると書き戻しはなくなります。',
    },
    {
      whatIf: { flatten: ['cart'] },
      steps: [
        session({ ...user, cart }),
        request('menu.aspx', { read: ['userId'], work: 20 }),
        request('cart.aspx', { read: ['cart'], work: 20 }),
      ],
    },
  ),
  lesson(
    'read-only-write',
    { en: 'A change is lost after leaving InProc', ja: 'InProc 以外では変更が消える' },
    {
      en: 'A ReadOnly page writes. That works on live objects, and silently stops working on SQL Server.',
      ja: 'ReadOnly のページで書き込んでいます。InProc では動きますが、SQLServer ではエラーにならないまま失われます。',
    },
    {
      mode: 'InProc',
      whatIf: { mode: 'SQLServer' },
      steps: [
        session({ theme: 'light' }),
        request('theme.aspx', { access: 'ReadOnly', set: { theme: 'dark' } }),
        request('menu.aspx', { read: ['theme'] }),
      ],
    },
  ),
  lesson(
    'changing-id',
    { en: 'The id changes on each request', ja: 'リクエストのたびに ID が変わる' },
    {
      en: 'Until something is stored, the cookie is withdrawn. A Session_Start handler, even an empty one, keeps it.',
      ja: '何かを保存するまで Cookie は送られません。空でも Session_Start があれば ID は固定されます。',
    },
    {
      whatIf: { sessionStart: true },
      steps: [
        request('home.aspx'),
        request('home.aspx'),
        request('login.aspx', { set: user }),
        request('home.aspx'),
      ],
    },
  ),
  lesson(
    'farm',
    { en: 'The session vanishes on a farm', ja: 'Web ファームでセッションが消える' },
    {
      en: 'InProc keeps a session in one process. Another server does not see it, and a recycle ends it.',
      ja: 'InProc のセッションは 1 つのプロセスの中にあります。別のサーバからは見えず、リサイクルで消えます。',
    },
    {
      mode: 'InProc',
      whatIf: { mode: 'StateServer' },
      steps: [
        request('login.aspx', { set: user }),
        request('menu.aspx', { read: ['userId'], server: 2 }),
        { op: 'restart' },
        request('menu.aspx', { read: ['userId'] }),
      ],
    },
  ),
  lesson(
    'touches',
    { en: 'Images call the session store', ja: '画像の取得でも保存先が呼ばれる' },
    {
      en: 'Each request that passes through the module renews the expiry. An id manager that returns null spares the call.',
      ja: 'モジュールを通るリクエストは、すべて期限を延長します。null を返す ID マネージャで、この呼び出しを省けます。',
    },
    {
      whatIf: { idManager: 'skip-recent' },
      steps: [
        session(user),
        request('menu.aspx', { read: ['userId'], work: 30 }),
        request('icon.png', { access: 'False', work: 2, count: 12 }),
      ],
    },
  ),
  lesson(
    'shared-link',
    { en: "A link opens someone else's session", ja: 'リンクで他人のセッションが開く' },
    {
      en: 'With the id in the URL, whoever gets the link gets the session. Regeneration protects only an expired id.',
      ja: 'ID が URL に入っていると、リンクを受け取った人がセッションを引き継ぎます。ID の再生成で防げるのは期限切れの場合だけです。',
    },
    {
      cookieless: 'UseUri',
      whatIf: { cookieless: 'UseCookies' },
      steps: [
        request('login.aspx', { set: user }),
        request('orders.aspx', { browser: 'B', linkFrom: 'A', read: ['userId'] }),
      ],
    },
  ),
  lesson(
    'no-clean-up',
    { en: 'Expired sessions come back', ja: '期限切れのセッションが復活する' },
    {
      en: 'Only a SQL Agent job deletes expired rows. Without it the table grows, and an old cookie still works.',
      ja: '期限切れの行を削除するのは SQL Agent のジョブだけです。ジョブがないとテーブルは増え続け、古い Cookie も使えてしまいます。',
    },
    {
      cleanupJob: false,
      whatIf: { cleanupJob: true },
      steps: [session(user), { op: 'wait', minutes: 600 }, request('menu.aspx', { read: ['userId'] })],
    },
  ),
  lesson(
    'abandon',
    { en: 'Abandon keeps the id', ja: 'Abandon しても ID は変わらない' },
    {
      en: 'Logging out deletes the session but not the cookie, so the next person at this browser gets the same id.',
      ja: 'ログアウトでセッションは消えますが Cookie は残るため、同じブラウザを次に使う人も同じ ID になります。',
    },
    {
      sessionStart: true,
      steps: [
        session(user),
        request('logout.aspx', { abandon: true }),
        request('login.aspx', { read: ['userId'], set: { userId: 34 } }),
      ],
    },
  ),
  lesson(
    'last-writer',
    { en: 'In ASP.NET Core the last writer wins', ja: 'ASP.NET Core は後勝ちになる' },
    {
      en: 'Nothing waits, since there are no locks. Each request rewrites the whole session, and undoes the other.',
      ja: 'ロックがないため待ちは起きませんが、各リクエストがセッション全体を書き換え、もう一方の変更を消します。',
    },
    {
      mode: 'Core',
      steps: [
        session(user),
        request('/cart', { set: { cart: '3 books' }, work: 200 }),
        request('/theme', { set: { theme: 'dark' }, offset: 0 }),
        request('/', { read: ['cart', 'theme'] }),
      ],
    },
  ),
];
