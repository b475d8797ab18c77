import type { BrowserWindow } from 'electron';
import type { Call, Disclosed, Progress } from '../../engine/api/protocol.ts';

const [hidden, indeterminate] = [-1, 2];

/** Shows the engine's progress on the taskbar button or Dock icon. */
export class Taskbar {
  readonly #window: BrowserWindow;
  #waiting = 0;
  #shown = hidden;

  constructor(window: BrowserWindow) {
    this.#window = window;
  }

  show({ done, total }: Disclosed<Progress>): void {
    if (this.#waiting > 0) this.#set(total ? Math.min(1, done / total) : indeterminate);
  }

  /** Progress has no end of its own: it ends with the calls. */
  following(call: Call): Call {
    return (...asked) => {
      this.#waiting += 1;
      return call(...asked).finally(() => {
        this.#waiting -= 1;
        if (this.#waiting === 0) this.#set(hidden);
      });
    };
  }

  #set(value: number): void {
    if (value !== this.#shown && !this.#window.isDestroyed()) this.#window.setProgressBar(value);
    this.#shown = value;
  }
}
