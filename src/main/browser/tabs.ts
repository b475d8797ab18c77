import { shell } from '../../../resources/texts/shell.ts';
import type { CallName, Language, Request } from '../../engine/api/protocol.ts';
import type { BrowserChannels, Change } from '../../renderer/bridge/channels.ts';
import { hostRefusal } from '../host-refusal.ts';

interface Tab {
  tell(change: Change): void;
  /** Whether it still shows a case that another tab has replaced. */
  isBehind: boolean;
}

const changes: Partial<Record<CallName, Change>> = {
  open: 'case',
  openDemo: 'case',
  connect: 'case',
  close: 'case',
  correct: 'answers',
  compareWith: 'answers',
  refresh: 'answers',
  endComparison: 'answers',
  editNotebook: 'notebook',
};

const isAdding = (name: CallName, request: unknown) =>
  name === 'open' && (request as Request<'open'>).adding === true;

/**
 * The host has one case, and any number of tabs show it. Each is told what the others change, and what a tab asks of
 * the case that it shows is never done to the next one.
 */
export class Tabs {
  readonly #tabs = new Set<Tab>();
  readonly #replacing = new Set<Promise<unknown>>();
  readonly #channels: BrowserChannels;

  constructor(channels: BrowserChannels) {
    this.#channels = channels;
  }

  join(tell: Tab['tell']): { channels: BrowserChannels; leave: () => void } {
    const tab = { tell, isBehind: false };
    this.#tabs.add(tab);
    return { channels: this.#channelsOf(tab), leave: () => this.#tabs.delete(tab) };
  }

  #channelsOf(tab: Tab): BrowserChannels {
    const channels = this.#channels;
    return {
      ...channels,
      call: (name, request, reader) => {
        if (name === 'status') tab.isBehind = false;
        const change = isAdding(name, request) ? 'inputs' : changes[name];
        const call = () => channels.call(name, request, reader);
        if (!change) return call();
        if (change === 'case') return this.#change(tab, change, call);
        return this.#changeOwnCase(tab, change, reader.language, call);
      },
      prepareDownload: (language, shareable) =>
        this.#changeOwnCase(tab, 'notebook', language, () => channels.prepareDownload(language, shareable)),
      reopen: (language) => this.#change(tab, 'answers', () => channels.reopen(language)),
      setDraft: async (text) => {
        if (tab.isBehind) return;
        await channels.setDraft(text);
        this.#tellOthers(tab, 'draft');
      },
    };
  }

  async #changeOwnCase<Outcome extends { ok: boolean }>(
    tab: Tab,
    change: Change,
    language: Language,
    work: () => Promise<Outcome>,
  ) {
    while (this.#replacing.size > 0) await Promise.allSettled(this.#replacing);
    return tab.isBehind
      ? hostRefusal('case-replaced', shell.replaced, shell.replacedWayOut, { language, form: 'rich' })
      : this.#change(tab, change, work);
  }

  #change<Outcome extends { ok: boolean }>(tab: Tab, change: Change, work: () => Promise<Outcome>) {
    const done = work().then((answer) => {
      if (answer.ok) this.#tellOthers(tab, change);
      return answer;
    });
    if (change === 'case') this.#replacing.add(done);
    return done.finally(() => this.#replacing.delete(done));
  }

  #tellOthers(author: Tab, change: Change): void {
    for (const tab of this.#tabs) {
      if (change === 'case') tab.isBehind = tab !== author;
      if (tab !== author) tab.tell(change);
    }
  }
}
