import { visitText } from '../../../case/recordings/cookie-losses.ts';
import { defineMessages } from '../../../model/message.ts';
import { defineCause } from '../cause.ts';
import { awaiting, logged, shown } from '../recorded-signs.ts';
import { absent, isOfCore, settingLine } from '../signs.ts';
import { awaitFix } from './saving.ts';

const say = defineMessages('aspnet.cause.start-up', {
  consent: {
    en: 'If the site asks about cookies, please accept them. Otherwise wait until the site has been corrected.',
    ja: 'Cookie の同意を求める表示があれば、同意してください。ない場合は、サイトの修正をお待ちください。',
  },
  emptyIssue: {
    en: '{visit} has the headers that come with a new session cookie, but the file shows no such cookie.',
    ja: '{visit} の応答にはセッションの Cookie の発行時に付くヘッダがありますが、Cookie は記録されていません。',
  },
});

export const order = defineCause('order', {
  outcome: 'not-saved',
  checklist: ['misplaced-session'],
  userRemedy: awaitFix,
  appliesTo: isOfCore,
  name: { en: 'UseSession comes too late, or not at all', ja: 'UseSession の順序の誤り・欠落' },
  why: {
    en: 'The code that uses the session runs without the session middleware, because UseSession is missing or comes after it. Each such request fails with “Session has not been configured”.',
    ja: 'UseSession がないか順序が遅いため、セッションを使う処理がセッションのミドルウェアを通らずに実行されます。そのリクエストは「Session has not been configured」で失敗します。',
  },
  remedy: {
    en: 'Call app.UseSession() after UseRouting, and before UseEndpoints and any middleware that uses the session.',
    ja: 'app.UseSession() を、UseRouting の後、UseEndpoints やセッションを使うミドルウェアの前で呼び出してください。',
  },
  ask: {
    en: 'Does the page fail, with “Session has not been configured” in the log?',
    ja: 'ページがエラーになり、ログに「Session has not been configured」と出ていますか？',
  },
  examine(inquiry) {
    const { core, log, browser } = inquiry;
    const thrown = logged(inquiry, log.of('not-configured'));
    const isMisplaced = core?.pipeline.value === 'late' || core?.pipeline.value === 'missing';
    const failed = browser.visits.filter(({ status }) => status === 500);
    const works =
      failed.length === 0 &&
      (browser.isTelling || browser.emptyIssues.length > 0 || browser.losses.length > 0);
    if (thrown.length > 0 || (isMisplaced && !works && !log.showsMisses))
      return shown([...(isMisplaced ? [settingLine(core.pipeline, 'UseSession')] : []), ...thrown]);
    if (works || log.showsMisses || core?.pipeline.value === 'sound') return absent;
    return awaiting(
      inquiry,
      ['log', 'startUp'],
      failed.slice(0, 3).map((visit) => ({ summary: visitText(visit), entries: [] })),
    );
  },
});

export const consent = defineCause('consent', {
  outcome: 'not-saved',
  checklist: ['unessential-cookie'],
  userRemedy: say.consent(),
  appliesTo: isOfCore,
  name: { en: 'The cookie waits for consent', ja: 'Cookie の使用への同意が未取得' },
  why: {
    en: 'The site’s cookie policy asks for consent (CheckConsentNeeded), and the session cookie is not marked IsEssential. Until a visitor consents it is never issued, so every request starts a new session.',
    ja: 'サイトの Cookie ポリシーが同意を必要としており（CheckConsentNeeded）、セッションの Cookie に IsEssential が設定されていません。同意するまで Cookie は発行されず、リクエストのたびに新しいセッションになります。',
  },
  remedy: {
    en: 'If the site cannot work without the session, set options.Cookie.IsEssential = true in AddSession. Otherwise ask for consent before anything is stored.',
    ja: 'サイトの動作にセッションが不可欠なら、AddSession で options.Cookie.IsEssential = true を設定してください。そうでなければ、値を保存する前に同意を求めてください。',
  },
  ask: {
    en: 'Does the site ask for consent to cookies, and does it happen only to those who have not given it?',
    ja: 'サイトは Cookie の使用に同意を求める仕様で、発生するのは同意していないユーザだけですか？',
  },
  examine(inquiry) {
    const { core, log, browser } = inquiry;
    const isExempt = core?.isEssential.value === true || core?.needsConsent.value === false;
    const isGated = core?.isEssential.value === false && core.needsConsent.value === true;
    const named = isExempt ? [] : log.of('session-cookie-suppressed');
    const held = isGated ? log.of('session-cookie-suppressed', 'cookie-suppressed') : named;
    const { emptyIssues } = browser;
    const isIssued = browser.isTelling || browser.visits.some(({ sets }) => sets.includes('session'));
    if (isExempt || (isIssued && emptyIssues.length === 0)) return absent;
    const evidence = [
      ...(isGated ? [settingLine(core.needsConsent, 'CheckConsentNeeded')] : []),
      ...logged(inquiry, held.slice(0, 1)),
      ...emptyIssues
        .slice(0, 2)
        .map((visit) => ({ summary: say.emptyIssue({ visit: visitText(visit) }), entries: [] })),
    ];
    const isSeen =
      (browser.isIssueEmpty || (held.length > 0 && emptyIssues.length > 0)) &&
      browser.losses.every(({ isSure }) => !isSure);
    const isInevitable = isGated && !core.grantsConsent && !browser.has('hasConsentCookie');
    if (named.length > 0 || isInevitable || (isGated && isSeen)) return shown(evidence);
    const isTelling = isGated || browser.isIssueEmpty;
    return awaiting(inquiry, ['har', 'startUp'], isTelling ? evidence : []);
  },
});
