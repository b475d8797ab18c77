import { open } from '../../../resources/texts/open.ts';
import type { Text } from '../../../resources/texts/text.ts';
import type { Answer, CaseSummary, Disclosed, Problem, Request } from '../../engine/api/protocol.ts';
import type { Bridge, WindowProgress } from '../bridge/bridge.ts';
import type { DesktopApi } from '../bridge/channels.ts';
import { ask, withBridge } from './host.svelte.ts';
import { href } from './links.ts';
import { letterhead } from './letterhead.svelte.ts';
import { noteDraft } from './note-draft.svelte.ts';
import { language } from './preferences.ts';
import { router } from './router.svelte.ts';
import { followStanding, standing } from './standing.svelte.ts';
import { t } from './wording.ts';

type Summary = Disclosed<CaseSummary>;
type Trouble = Disclosed<Problem>;
/** What the window asked to open, kept so that it can be asked again with a choice made. */
export type Opening = Pick<
  Request<'open'>,
  'inputs' | 'pasted' | 'adding' | 'withoutParameters' | 'database' | 'encoding' | 'whole'
>;

type UnsavedChoice = 'save' | 'discard' | 'cancel';

export type Picker = (bridge: Bridge) => Promise<string[]>;

export const unreadable = (): Trouble => ({
  code: 'not-copied',
  cause: [{ text: t(open.notCopied) }],
  wayOut: [{ text: t(open.notCopiedWayOut) }],
});

/** The one open case, and everything that replaces or changes it. */
class CurrentCase {
  /** Whether the host has said what is open. */
  known = $state(false);
  summary = $state.raw<Summary>();
  /** Rises whenever earlier answers about the case stop being true. */
  revision = $state(0);
  notebookRevision = $state(0);
  /** Rises with each case. Whatever is kept about one must note it, or be made anew when it rises. */
  serial = $state(0);
  opening = $state(false);
  /** What the progress dialog says is being done. */
  task = $state.raw<Text>(open.opening);
  progress = $state.raw<WindowProgress>();
  refusal = $state.raw<Trouble>();
  /** What was refused, and what is open. Undefined if it was not the window that supplied it. */
  refused = $state.raw<Opening>();
  opened = $state.raw<Opening>();
  saving = $state(false);
  saveProblem = $state.raw<Trouble>();
  /** Set while the user is being asked about unsaved work. */
  answerUnsaved = $state.raw<(choice: UnsavedChoice) => void>();
  /** Whether they are asked because files are being added, which keeps their own work. */
  asksToAdd = $state(false);

  async start(): Promise<void> {
    await withBridge((bridge) => {
      bridge.onProgress((progress) => {
        // The replay goes on in the background, and has a bar of its own.
        if (progress.stage !== 'replaying') this.progress = progress;
        if (progress.stage === 'copying') this.opening = true;
      });
    });
    await followStanding();
    await noteDraft.fetch();
    await this.#work(async () => {
      this.opening = true;
      await this.refresh(true);
    });
    this.known = true;
  }

  async refresh(wait = false): Promise<void> {
    const answer = await ask('status', { wait });
    if (!answer.ok) return;
    const status = answer.value;
    if (status.state === 'open') this.summary = status.summary;
    if (status.state === 'refused' && status.problem.code !== 'cancelled') this.refusal = status.problem;
  }

  async followNotebook(): Promise<void> {
    this.notebookRevision += 1;
    await this.refresh();
  }

  choose(what: 'files' | 'folder'): Promise<void> {
    return this.#openFrom((bridge) => bridge.choose(what));
  }

  receive(dropped: DataTransfer): Promise<void> {
    return this.#openFrom((bridge) => bridge.receive(dropped));
  }

  /** Opens what is picked together with the open case's own inputs. */
  add(pick: Picker): Promise<void> {
    return this.#openFrom(pick, { adding: true });
  }

  /** Opens text as a file. */
  async paste(text: string): Promise<void> {
    // The desktop shell opens files where they lie, and one that the page made lies nowhere.
    if (await withBridge((bridge) => bridge.host === 'desktop'))
      return this.open({ inputs: [], pasted: text });
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'pasted.txt'));
    return this.receive(transfer);
  }

  open(opening: Opening): Promise<void> {
    return this.#work(() => this.#open(opening));
  }

  openDemo(id: string): Promise<void> {
    return this.#work(() => this.#adopt(() => ask('openDemo', { id })));
  }

  openHanded(desktop: DesktopApi): Promise<void> {
    return this.#work(() => this.#adopt(() => desktop.openHanded(language())));
  }

  /** Brings back the case that was open when the engine died. */
  async reopen(): Promise<Trouble | undefined> {
    this.progress = undefined;
    this.opening = true;
    const answer = await withBridge((bridge) => bridge.reopen(language()));
    await this.refresh();
    this.opening = false;
    this.revision += 1;
    return answer.ok || answer.problem.code === 'cancelled' ? undefined : answer.problem;
  }

  async close(): Promise<void> {
    if (await this.mayReplace()) await this.discard();
  }

  async discard(): Promise<void> {
    this.summary = undefined;
    await ask('close', {});
    this.replace(undefined);
  }

  /** Follows the engine to another case, or to none, and forgets what belonged to the last. */
  replace(summary: Summary | undefined, opening?: Opening, adding = opening?.adding): void {
    this.summary = summary;
    this.opened = opening;
    this.refusal = this.refused = undefined;
    if (!adding) {
      noteDraft.forget();
      letterhead.forgetCustomer();
    }
    this.revision += 1;
    this.serial += 1;
    router.forgetPlaces();
  }

  /** Whether the open case may go. If that would lose work, the user decides, and may save it first. */
  async mayReplace(adding = false): Promise<boolean> {
    if (!standing.unsaved && noteDraft.isBlank) return true;
    if (this.answerUnsaved) return false;
    this.asksToAdd = adding;
    // Copying files to the browser host has raised the progress dialog.
    this.opening = false;
    const choice = await new Promise<UnsavedChoice>((resolve) => (this.answerUnsaved = resolve));
    this.answerUnsaved = undefined;
    if (choice !== 'save') return choice === 'discard';
    // After a download the work still counts as unsaved, so the user is asked whether they have the file.
    return (await this.save()) && this.mayReplace(adding);
  }

  /** Runs other long work under the progress dialog, with its Cancel button. */
  withProgress<Value>(task: Text, work: () => Promise<Value>): Promise<Value> {
    return this.#during(task, () => {
      this.opening = true;
      return work();
    });
  }

  /** Takes files for other work; null if they could not be read. Copying them raises the progress dialog. */
  pickFor(task: Text, pick: Picker): Promise<string[] | null> {
    return this.#during(task, () => withBridge((bridge) => pick(bridge).catch(() => null)));
  }

  async cancel(): Promise<void> {
    await withBridge((bridge) => {
      bridge.cancelCopy();
    });
    await ask('cancel', {});
  }

  async correct(name: string, value: string | null): Promise<Trouble | undefined> {
    const answer = await ask('correct', { name, value });
    if (!answer.ok) return answer.problem;
    this.summary = answer.value;
    this.revision += 1;
    return undefined;
  }

  /** Whether it was saved, with the note that was being written. */
  async save(): Promise<boolean> {
    const name = this.summary?.name;
    if (name === undefined || this.saving) return false;
    this.saving = true;
    const problem = await noteDraft.addToNotebook();
    const answer: Answer<boolean> = problem
      ? { ok: false, problem }
      : await withBridge((bridge) => bridge.saveCase(name, language()));
    this.saving = false;
    if (!answer.ok) this.saveProblem = answer.problem;
    await this.followNotebook();
    return answer.ok && answer.value;
  }

  #openFrom(pick: Picker, how: Pick<Opening, 'adding'> = {}): Promise<void> {
    return this.#work(async () => {
      const { serial } = this;
      const inputs = await withBridge((bridge) => pick(bridge).catch(() => null));
      // The files were picked for a case that another tab has replaced meanwhile.
      if (how.adding && serial !== this.serial) return;
      if (inputs === null) this.#refuse(unreadable());
      else if (inputs.length > 0) await this.#open({ ...how, inputs });
    });
  }

  async #work(job: () => Promise<void>): Promise<void> {
    if (!this.opening) await this.#during(open.opening, job);
  }

  async #during<Value>(task: Text, work: () => Promise<Value>): Promise<Value> {
    this.task = task;
    this.progress = undefined;
    const value = await work();
    this.opening = false;
    this.task = open.opening;
    return value;
  }

  #open(opening: Opening): Promise<void> {
    return this.#adopt(() => ask('open', { ...opening, browse: true }), opening);
  }

  async #adopt(load: () => Promise<Answer<Summary>>, opening?: Opening): Promise<void> {
    // Adding keeps the user's work, but not what a server held when it was read.
    const losesNothing = opening?.adding && !this.summary?.sources.some(({ live }) => live);
    if (!losesNothing && !(await this.mayReplace(opening?.adding))) return;
    this.opening = true;
    this.refusal = undefined;
    const answer = await load();
    if (answer.ok) {
      this.replace(answer.value, opening);
      router.go(href('overview'));
    } else if (answer.problem.code !== 'cancelled') {
      this.#refuse(answer.problem, opening);
    }
  }

  #refuse(problem: Trouble, opening?: Opening): void {
    this.refusal = problem;
    this.refused = opening;
    router.go(href('open'));
  }
}

export const currentCase = new CurrentCase();
