import { defineMessages } from '../../../model/message.ts';
import { code, plain } from '../../../model/tagged.ts';
import { findSession } from '../from-case.ts';
import type { SessionId } from '../store.ts';
import type { Browser, World } from '../world.ts';
import type { Visit } from './visit.ts';

const say = defineMessages('aspnet.id', {
  test: {
    en: 'The request has no cookie at all, so it is redirected with AspxAutoDetectCookieSupport=1 to test for them.',
    ja: 'Cookie が 1 つもないため、AspxAutoDetectCookieSupport=1 を付けてリダイレクトし、Cookie が使えるかを調べます。',
  },
  testFailed: {
    en: 'The test cookie did not come back, so the id will travel in the URL, as (X(1)S(id)).',
    ja: 'テスト用の Cookie が返らないため、ID は (X(1)S(id)) の形で URL に入ります。',
  },
  fromCookie: { en: 'The cookie carries {id}.', ja: 'Cookie の ID は {id} です。' },
  fromUrl: { en: 'The URL carries {id}.', ja: 'URL の ID は {id} です。' },
  none: { en: 'The request carries no id.', ja: 'リクエストに ID がありません。' },
  malformed: {
    en: 'The id is malformed, and counts as none.',
    ja: 'ID の形式が正しくないため、ID なしとして扱われます。',
  },
  shared: {
    en: "The link carries the id of browser {browser}, so this browser is in that person's session.",
    ja: 'リンクにブラウザ {browser} の ID が含まれているため、このブラウザでも同じセッションが使われます。',
  },
  refused: {
    en: 'The browser does not keep the cookie, so its next request starts another session.',
    ja: 'ブラウザが Cookie を保存しないため、次のリクエストは別のセッションになります。',
  },
  replaced: {
    en: "Step {step} also came without an id. Its cookie replaces this one's, and what was saved here is out of reach.",
    ja: 'ステップ {step} も ID なしで届いたため、その Cookie で上書きされ、ここで保存した内容は参照できなくなります。',
  },
});

/** Whether a browser's id travels in the URL. AutoDetect decides only once it has tested. */
export function usesUrl({ config }: World, { cookies, address }: Browser): boolean {
  if (config.mode === 'Core' || config.cookieless === 'UseCookies') return false;
  if (config.cookieless === 'UseUri' || cookies === 'unsupported') return true;
  return config.cookieless === 'AutoDetect' && address.marked === true;
}

function testCookies(visit: Visit): void {
  const { world, browser } = visit;
  const { cookieless, mode } = world.config;
  if (cookieless !== 'AutoDetect' || mode === 'Core' || usesUrl(world, browser)) return;
  if (browser.tested || browser.cookie) return;
  visit.redirects++;
  visit.tell(say.test());
  if (browser.cookies === 'accepted') browser.tested = true;
  else {
    browser.address = { marked: true };
    visit.tell(say.testFailed());
  }
}

/** An id of the case was good enough for the application's own id manager, whatever its shape. */
function typedId(typed: string, { study }: World): SessionId | undefined {
  const owner = findSession(study, typed)?.owner;
  if (owner !== undefined) return { text: owner, label: study.names.owner(owner) };
  return /^[a-z0-5]{24}$/.test(typed) ? { text: typed, label: code(typed) } : undefined;
}

/** Reads the id from the cookie or the URL. */
export function identify(visit: Visit): void {
  const { world, browser, request } = visit;
  if (request.bareUrl) browser.address = {};
  if (request.linkFrom !== undefined) browser.address = { ...world.browser(request.linkFrom).address };
  testCookies(visit);
  visit.inUrl = usesUrl(world, browser);
  const carried = visit.inUrl ? browser.address.id : browser.cookie;
  const id = (visit.id = request.id === undefined ? carried : typedId(request.id, world));
  if (!id) {
    visit.tell(request.id === undefined ? say.none() : say.malformed());
    return;
  }
  if (visit.inUrl) browser.address.id = id;
  else if (id !== carried) [browser.cookie, browser.cookieFrom] = [id, undefined];
  visit.tell((visit.inUrl ? say.fromUrl : say.fromCookie)({ id: id.label }));
  if (visit.inUrl && request.linkFrom !== undefined && request.linkFrom !== request.browser && visit.stored)
    visit.tell(say.shared({ browser: plain(request.linkFrom) }), 'trouble');
}

/** The response reaches the browser with a new cookie. */
export function deliverCookie(visit: Visit, id: SessionId): void {
  const { browser } = visit;
  if (browser.cookies !== 'accepted') {
    visit.tell(say.refused(), 'trouble');
    return;
  }
  if (browser.cookieFrom?.dirty) browser.cookieFrom.lose(say.replaced({ step: visit.step + 1 }));
  [browser.cookie, browser.cookieFrom] = [id, visit];
}
