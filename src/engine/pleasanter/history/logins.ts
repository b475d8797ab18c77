import { second } from '../../model/wall-time.ts';
import { remembered } from '../remembered.ts';
import { newLogin, signIn } from '../simulator/pipeline/logins.ts';
import { authenticate, issueTicket, wouldHold } from '../simulator/pipeline/tickets.ts';
import type { Browser, Login, Prompt, Visit } from './records.ts';
import type { Stage } from './stage.ts';

const reloadTime = second;

/** Follows each browser's login. The simulator says how it should fare, and the log how it did. */
export class Logins {
  readonly #stage: Stage;
  /** Most logins stay on one node, and share its set. */
  readonly #alone = remembered((node): ReadonlySet<string> => new Set([node]));

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** The browser's login, unless it is known to have ended. */
  of({ login }: Browser): Login | undefined {
    return login?.logout || login?.prompt ? undefined : login;
  }

  /** Whether the simulator would let the browser in. */
  holds(browser: Browser): boolean {
    const { login } = browser.cookies;
    return login !== null && wouldHold(this.#stage, login, this.#stage.ring);
  }

  made(browser: Browser, visit: Visit): void {
    const stage = this.#stage;
    const isTicked = stage.hasForms ? visit.details.remember === true : undefined;
    const isRemembered = visit.route.action === 'samllogin' || isTicked;
    const keyId = stage.ring.at(-1) ?? null;
    signIn(stage, browser.cookies, { login: '', remembered: isRemembered ?? true, keyId });
    this.#begin(browser, visit, visit, isRemembered);
  }

  /** The log shows the browser to be logged in, whatever the simulator makes of it. */
  seen(browser: Browser, visit: Visit): void {
    const stage = this.#stage;
    const login = this.of(browser);
    const { cookies } = browser;
    const keyId = stage.ring.at(-1) ?? null;
    if (!login || !cookies.login) {
      const logout = browser.login?.logout;
      this.#surprised(browser, visit);
      // Its ticket is not among the replay's values, since nothing shows when it was written.
      cookies.login = newLogin(stage, { login: '', remembered: true, keyId }, null);
      issueTicket(stage, cookies.login);
      const resumed = login ?? this.#begin(browser, undefined, visit, undefined);
      if (logout) resumed.outlived = logout;
      if (login) this.#note(login, visit, true);
      return;
    }
    const { issued } = cookies.login;
    // The request during which the keys are made anew has been let in with the old ones.
    if (visit.time - stage.ringMade < reloadTime && !this.holds(browser)) return;
    if (!authenticate(stage, cookies, stage.ring)) {
      this.#surprised(browser, visit);
      issueTicket(stage, Object.assign(cookies.login, { keyId }));
    }
    this.#note(login, visit, cookies.login.issued !== issued);
  }

  met(login: Login, prompt: Prompt): void {
    login.prompt = prompt;
    const cookies = login.browser.cookies;
    // Presenting an expired ticket removes it. A remembered login's cookie has expired too, and is not sent.
    if (!prompt.early && !login.remembered) authenticate(this.#stage, cookies, this.#stage.ring);
    cookies.login = null;
  }

  #surprised({ login, userId }: Browser, { time }: Visit): void {
    if (login) this.#stage.ledger.surprises.push({ userId, from: login.last.time, until: time });
  }

  #note(login: Login, visit: Visit, renewed: boolean): void {
    const { lives, node } = this.#stage;
    if (visit.time - login.last.time > login.longestPause) {
      login.longestPause = visit.time - login.last.time;
      login.pausedUntil = visit.time;
    }
    login.last = visit;
    if (!login.nodes.has(node)) login.nodes = new Set([...login.nodes, node]);
    if (!renewed) return;
    login.issued.push(visit.time);
    // A ticket that the replay had lost is written anew.
    if (login.life && lives.latest?.owner === login.life.owner) login.life = lives.latest;
  }

  #begin(browser: Browser, visit: Visit | undefined, last: Visit, isRemembered: boolean | undefined): Login {
    const { ledger, lives, store, node } = this.#stage;
    const cookie = browser.cookies.login;
    const login: Login = {
      browser,
      visit,
      since: last.time,
      issued: [last.time],
      lifetime: cookie?.lifetime ?? 0,
      remembered: isRemembered,
      store: store.study.backend,
      life: cookie?.ticket ? lives.latest : undefined,
      last,
      longestPause: 0,
      pausedUntil: last.time,
      nodes: this.#alone(node),
      logout: undefined,
      outlived: undefined,
      prompt: undefined,
    };
    browser.login = login;
    ledger.person(browser.userId).logins.push(login);
    return login;
  }
}
