import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { hasModifier, inDialog, isTyping } from '../../state/keys.ts';
import type { Span } from './span.ts';

/** A chart whose span of time can be moved. */
export interface Zoomable {
  readonly span: Span;
  show(span: Span): void;
  showAll(): void;
  zoom(factor: number, anchor?: number): void;
  pan(share: number): void;
}

type Pointer = PointerEvent & { currentTarget: HTMLElement };

const dragPixels = 6;

/** What the pointer, the wheel and the zoom keys do to a chart. */
export class Gestures {
  readonly #view: () => Zoomable;
  width = $state(0);
  /** Pixels that are being dragged over. */
  drag = $state<{ from: number; to: number }>();

  constructor(view: () => Zoomable) {
    this.#view = view;
  }

  get span(): Span {
    return this.#view().span;
  }

  xOf = (time: number): number => {
    const { from, to } = this.span;
    return ((time - from) / (to - from)) * this.width;
  };

  timeAt(x: number): number {
    const { from, to } = this.span;
    return from + (x / this.width) * (to - from);
  }

  press = (event: Pointer): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    this.drag = { from: event.offsetX, to: event.offsetX };
  };

  move = ({ offsetX }: PointerEvent): void => {
    if (this.drag) this.drag.to = offsetX;
  };

  cancel = (): void => {
    this.drag = undefined;
  };

  /** Zooms to what was dragged over. Tells whether it was a click instead. */
  release({ offsetX }: PointerEvent): boolean {
    if (!this.drag) return false;
    const [left, right] = [Math.min(this.drag.from, offsetX), Math.max(this.drag.from, offsetX)];
    this.drag = undefined;
    if (right - left <= dragPixels) return true;
    const [from, to] = [Math.max(0, left), Math.min(this.width, right)];
    this.#view().show({ from: this.timeAt(from), to: this.timeAt(to) });
    return false;
  }

  /** Zooming and panning, from anywhere on the screen. */
  useKey = (event: KeyboardEvent): void => {
    const [{ key, shiftKey }, view] = [event, this.#view()];
    if (hasModifier(event) || isTyping(event) || inDialog(event)) return;
    if (key === '+' || key === '=' || key === ';') view.zoom(0.5);
    else if (key === '-') view.zoom(2);
    else if (key === '0') view.showAll();
    else if (shiftKey && (key === 'ArrowLeft' || key === 'ArrowRight'))
      view.pan(key === 'ArrowLeft' ? -0.25 : 0.25);
    else return;
    event.preventDefault();
  };

  /** A plain wheel scrolls. */
  useWheel: Attachment<HTMLElement> = (plot) =>
    on(
      plot,
      'wheel',
      (event) => {
        const sideways = event.shiftKey ? event.deltaX + event.deltaY : event.deltaX;
        if (event.ctrlKey) this.#view().zoom(Math.exp(event.deltaY / 300), this.timeAt(event.offsetX));
        else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY))
          this.#view().pan(sideways / this.width);
        else return;
        event.preventDefault();
      },
      { passive: false },
    );
}
