import { plain, type Plain } from '../../model/tagged.ts';

const limits = { drafts: 200, characters: 32 << 20 };

/**
 * The scripts that a window has composed, so that they outlast its reload. They may hold secrets that the user
 * typed, and a browser writes even its session storage to disk, so they are kept in this memory alone.
 */
export class KeptDrafts {
  readonly #texts: string[] = [];
  #characters = 0;

  keep(text: string): void {
    this.#texts.push(text);
    this.#characters += text.length;
    while (
      this.#texts.length > limits.drafts ||
      (this.#texts.length > 1 && this.#characters > limits.characters)
    )
      this.#characters -= this.#texts.shift()?.length ?? 0;
  }

  /** Oldest first. They are the user's own, and so plain. */
  all(): Plain[] {
    return this.#texts.map(plain);
  }
}
