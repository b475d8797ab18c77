import { minute, second } from '../../model/wall-time.ts';
import { itemLimit, itemsOf, sessionHandle } from '../pipeline/from-case.ts';
import type { Mode } from '../pipeline/modes.ts';
import { usualOf } from '../pipeline/script/usual.ts';
import type { Endpoint } from '../site/facts.ts';
import type { Inquiry } from './inquiry.ts';

interface Script {
  steps: object[];
  [setting: string]: unknown;
}

/** Undefined where the case's settings are beyond what a script can hold. */
export type Replay = (inquiry: Inquiry) => Script | undefined;

export type Page = Pick<Endpoint, 'file' | 'access' | 'uses'>;

const longestPage = 200;
const longestTimeout = 525_600;

export const outOfProcess: Mode[] = ['SQLServer', 'StateServer', 'Redis', 'Redis5'];
export const locking: Mode[] = ['InProc', ...outOfProcess];

const within = (value: number, most: number) => Math.min(Math.max(Math.round(value), 1), most);

/** What a replay takes from the case: settings, pages and a session. It names the last by aliases alone. */
export class Stage {
  readonly settings;
  /** The step that gives the browser a session. */
  readonly session: object;
  /** The names of the session's items, largest first. */
  readonly items: string[];
  readonly #pages: Page[];

  /** `modes` are those in which the cause can arise. `condition` is SQL for the sessions that show it. */
  constructor(inquiry: Inquiry, modes: Mode[], condition = '1') {
    const { study } = inquiry;
    const ofSystem = modes.includes('Core')
      ? modes.length > 1
        ? '1'
        : `layout = 'core'`
      : `layout <> 'core'`;
    const isWhole = `damage IS NULL AND damaged_items = 0 AND items BETWEEN 1 AND ${String(itemLimit)}`;
    const [stored] = inquiry.sessions(`${condition} AND ${ofSystem} AND ${isWhole}`);
    const from = stored && sessionHandle(study, stored);
    const items = stored ? itemsOf(stored, study).sort((a, b) => b.size - a.size) : [];
    const usual = usualOf(from, study);
    const stated = inquiry.configs.map(({ mode }): string => mode.value);
    this.settings = {
      mode: modes.includes(usual.mode)
        ? usual.mode
        : (modes.find((mode) => stated.includes(mode)) ?? modes[0]),
      timeout: within(
        stored?.timeout ? (stored.timeout * second) / minute : usual.timeout / minute,
        longestTimeout,
      ),
      executionTimeout: within(usual.executionTimeout / second, Infinity),
      cookieless: usual.cookieless,
      regenerateExpiredSessionId: usual.regenerateExpiredSessionId,
    };
    this.session = items.length > 0 ? { op: 'session', from } : { op: 'session', items: { userId: 12 } };
    this.items = items.length > 0 ? items.map(({ handle }) => handle) : ['userId'];
    this.#pages = inquiry.endpoints.filter(({ file }) => file.length <= longestPage);
  }

  pages(suits: (page: Page) => boolean): Page[] {
    return this.#pages.filter(suits);
  }

  /** The first of the site's pages that suits, or else one that stands for it. */
  page(suits: (page: Page) => boolean, file: string, access: Page['access'] = 'True'): Page {
    return this.#pages.find((page) => page.access === access && suits(page)) ?? { file, access, uses: {} };
  }

  get writer(): Page {
    return this.page(({ uses }) => uses.change !== undefined, 'save.aspx');
  }

  get reader(): Page {
    const reads = ({ uses }: Page) => uses.any !== undefined && uses.change === undefined;
    return (
      this.#pages.find((page) => page.access === 'ReadOnly' && reads(page)) ?? this.page(reads, 'view.aspx')
    );
  }

  /** Reads the smallest item, so that the request shows whether the session is there and costs little. */
  get glance(): { read: string[] } {
    return { read: this.items.slice(-1) };
  }
}

export const request = ({ file, access }: Page, fields: object = {}): object => ({
  op: 'request',
  page: file,
  ...(access && { access }),
  ...fields,
});
