import { shell } from '../../resources/texts/shell.ts';
import { pathsIn } from '../engine/api/access.ts';
import type { Engine } from '../engine/api/client.ts';
import type { Answer, Call, CallName, Language, Request, Result } from '../engine/api/protocol.ts';
import type { Standing } from '../renderer/bridge/channels.ts';
import { hostRefusal } from './host-refusal.ts';
import { forgetLastFolders } from './last-folders.ts';
import { addRecentCase, forgetRecentCases, recentCases } from './recent-cases.ts';

type Step = { [Name in CallName]: { name: Name; request: Request<Name> } }[CallName];

const isChange = ({ name }: Step) => name === 'correct' || name === 'editNotebook';

export const windowReader = (language: Language) => ({ language, audience: 'window', form: 'rich' }) as const;

/** The engine with a memory of the user's work: whether it is saved, and how to do it again if the engine dies. */
export class Workspace {
  readonly #engine: Engine;
  readonly #onChange: (standing: Standing) => void;
  /** The call that opened the case, then each change to it. */
  #steps: Step[] = [];
  /** The calls that read the case's inputs, and the changes. Saving does not shorten them, since a saved case does not know its files. */
  #readings: Step[] = [];
  /** What a connection took from a Parameters folder, which only the engine that read it knows. */
  #fromParameters = new Map<string, string>();
  readonly #saves = new Set<Promise<{ ok: boolean }>>();
  readonly #inputs = new Set<string>();
  /** Another host may change the list of recent cases while this one's window still shows it. */
  readonly #offered = new Set<string>();
  #unsaved = false;
  #downloaded = false;
  #draft = '';
  #interrupted = false;

  constructor(engine: Engine, onChange: (standing: Standing) => void) {
    this.#engine = engine;
    this.#onChange = onChange;
    engine.onDeath(() => {
      this.#interrupted = this.#steps.length > 0;
      onChange(this.standing());
    });
  }

  /** Never rejects. */
  readonly call: Call = async (name, request, reader) => {
    // A note added during a save would miss the file, and yet count as saved.
    while (name === 'editNotebook' && this.saving) await this.savesEnded();
    for (const path of pathsIn(name, request)) this.#inputs.add(path);
    const answer = this.#askAndNote(name, request, reader);
    if (name === 'save' || name === 'share') this.#saves.add(answer);
    return answer.finally(() => this.#saves.delete(answer));
  };

  /** Whatever was given to be read since the start, and the recent cases. */
  inputs(): string[] {
    return [...this.#inputs, ...recentCases().map(({ path }) => path)];
  }

  get saving(): boolean {
    return this.#saves.size > 0;
  }

  /** Waits for the files that are being written, and gives whether all of them were. */
  async savesEnded(): Promise<boolean> {
    return (await Promise.all(this.#saves)).every(({ ok }) => ok);
  }

  readonly #askAndNote: Call = async (name, request, reader) => {
    const answer = await this.#ask(name, request, reader);
    if (answer.ok && (await this.#note({ name, request } as Step, answer.value)))
      this.#onChange(this.standing());
    return answer;
  };

  readonly #ask: Call = (name, request, reader) =>
    this.#engine
      .call(name, request, reader)
      .catch(() => hostRefusal('engine-stopped', shell.stopped, shell.stoppedWayOut, reader));

  standing(): Standing {
    const recent = recentCases();
    for (const { path } of recent) this.#offered.add(path);
    const isWriting = this.#isWriting();
    return {
      unsaved: this.#unsaved || isWriting,
      downloaded: this.#downloaded && !isWriting,
      draft: this.#draft,
      interrupted: this.#interrupted,
      recent,
    };
  }

  setDraft(text: string): void {
    const wasWriting = this.#isWriting();
    this.#draft = text;
    if (wasWriting !== this.#isWriting()) this.#onChange(this.standing());
  }

  #isWriting(): boolean {
    return this.#draft.trim() !== '';
  }

  /** Whether the window has been shown this path as a recent case. */
  hasOffered(path: string): boolean {
    return this.#offered.has(path);
  }

  forgetRecent(): void {
    forgetRecentCases();
    forgetLastFolders();
    this.#offered.clear();
    this.#onChange(this.standing());
  }

  /** Opens the interrupted case again, with its corrections and notes. If that is refused, it may be tried again. */
  async reopen(language: Language): Promise<Answer<null>> {
    for (const { name, request } of this.#interrupted ? this.#steps : []) {
      const answer = await this.#ask(name, request, windowReader(language));
      if (!answer.ok) return answer;
      const restored = name === 'connect' ? await this.#restoreParameters(language) : answer;
      if (!restored.ok) return restored;
    }
    this.#interrupted = false;
    this.#onChange(this.standing());
    return { ok: true, value: null };
  }

  async #settings() {
    const status = await this.#ask('status', {}, { ...windowReader('en'), form: 'text' });
    return status.ok && status.value.state === 'open' ? status.value.summary.settings : [];
  }

  async #restoreParameters(language: Language): Promise<Answer<null>> {
    for (const { name, value: now } of await this.#settings()) {
      const value = this.#fromParameters.get(name);
      if (value === undefined || value === String(now)) continue;
      const answer = await this.#ask('correct', { name, value }, windowReader(language));
      if (!answer.ok) return answer;
    }
    return { ok: true, value: null };
  }

  #record(steps: Step[], unsaved: boolean): true {
    this.#steps = steps;
    this.#unsaved = unsaved;
    this.#interrupted = this.#downloaded = false;
    return true;
  }

  #recordReading(steps: Step[], unsaved: boolean): true {
    // Only adding files, which keeps the notebook, leaves more than one step.
    if (steps.length < 2) this.#draft = '';
    this.#readings = steps;
    return this.#record(steps, unsaved);
  }

  /** Whether the call changed the standing. A file can be read again, but what a server held a moment ago cannot. */
  async #note(step: Step, value: unknown): Promise<boolean> {
    switch (step.name) {
      case 'open': {
        const [first] = step.request.inputs;
        if ((value as Result<'open'>).saved && first !== undefined) addRecentCase(first);
        const earlier = step.request.adding ? this.#readings : [];
        this.#recordReading([...earlier, step], earlier.some(isChange));
        const connections = await this.#ask('connections', {}, windowReader('en'));
        if (connections.ok && connections.value.length > 0) this.#unsaved = true;
        return true;
      }
      case 'connect': {
        // The numbers of kept passwords would mean other passwords to a new engine.
        const forms = step.request.forms.map(({ fields }) => ({ fields }));
        this.#recordReading([{ name: 'connect', request: { forms } }], true);
        const read = (await this.#settings()).filter(
          ({ name, origin }) => origin === 'file' && name.includes('.'),
        );
        this.#fromParameters = new Map(read.map(({ name, value }) => [name, String(value)]));
        return true;
      }
      case 'openDemo':
        return this.#recordReading([step], false);
      case 'close':
        return this.#recordReading([], false);
      case 'correct':
      case 'editNotebook':
        this.#readings = [...this.#readings, step];
        return this.#record([...this.#steps, step], true);
      case 'save': {
        const { path, passing } = step.request;
        if (passing) return (this.#downloaded = true);
        addRecentCase(path);
        return this.#record([{ name: 'open', request: { inputs: [path], browse: true } }], false);
      }
      default:
        return false;
    }
  }
}
