import type { Disclosed, Problem } from '../../engine/api/protocol.ts';
import { ask, withBridge } from './host.svelte.ts';

/** The note that is still being written. The host holds it too, so that nothing ends its case without asking. */
class NoteDraft {
  #text = $state('');

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    void withBridge((bridge) => bridge.setDraft(text));
  }

  get isBlank(): boolean {
    return this.#text.trim() === '';
  }

  /** Takes the host's, as after a reload or from another tab. */
  async fetch(): Promise<void> {
    this.#text = (await withBridge((bridge) => bridge.standing())).draft;
  }

  /** The host forgets it with its case. */
  forget(): void {
    this.#text = '';
  }

  /** Empties the box at once, so that a second click adds nothing and further typing is kept. */
  async addToNotebook(): Promise<Disclosed<Problem> | undefined> {
    if (this.isBlank) return undefined;
    const note = this.#text;
    this.text = '';
    const answer = await ask('editNotebook', { note });
    if (answer.ok) return undefined;
    if (answer.problem.code !== 'case-replaced') this.text = note + this.#text;
    return answer.problem;
  }
}

export const noteDraft = new NoteDraft();
