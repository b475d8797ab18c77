import type { Result } from '../../../engine/api/protocol.ts';
import { wholeNumber } from '../../state/fragment.ts';
import { router } from '../../state/router.svelte.ts';
import { inNextLane, nearest, type Kind, type Mark } from './marks.ts';
import { around, holds, panned, showing, spanOver, within, zoomed, type Span } from './span.ts';

/** The span, selection and hidden kinds of one timeline. They live in the address, so that Back returns to them. */
export class View {
  readonly timeline: Result<'timeline'>;
  readonly all: Mark[];
  readonly #limits: Span;
  readonly #opening: Span;
  readonly #hide = $derived(router.params.hide ?? '');
  readonly #from = $derived(wholeNumber(router.params.from));
  readonly #to = $derived(wholeNumber(router.params.to));
  readonly marks = $derived.by(() => this.all.filter(({ kind }) => this.shows(kind)));
  readonly span = $derived.by(() => {
    const [from, to] = [this.#from, this.#to];
    return within(from === undefined || to === undefined ? this.#opening : { from, to }, this.#limits);
  });
  readonly inSpan = $derived(this.marks.filter(({ time }) => holds(this.span, time)));
  readonly selected = $derived.by(() => {
    const chosen = this.all[wholeNumber(router.params.event) ?? -1];
    if (chosen && this.inSpan.includes(chosen)) return chosen;
    const time = chosen?.time ?? this.timeline.focus ?? this.timeline.capturedAt;
    const past = this.inSpan.filter(({ basis }) => basis !== 'expected');
    const near = nearest(
      past.length > 0 && !chosen && this.timeline.focus === null ? past : this.inSpan,
      time,
    );
    // One request writes a browser's values and its user's, so both expire at the same moment.
    const asked = this.inSpan.findLast(
      (mark) => mark.time === near?.time && this.timeline.lanes[mark.lane]?.asked,
    );
    return asked ?? near;
  });

  constructor(timeline: Result<'timeline'>) {
    const { marks, focus, capturedAt, later } = timeline;
    this.timeline = timeline;
    this.all = marks.map((mark, id) => ({ ...mark, id }));
    const times = [...marks.map(({ time }) => time), ...(later ? [] : [capturedAt])];
    const first = Math.min(...times);
    if (focus === null) {
      this.#opening = spanOver(
        first,
        marks.findLast(({ basis }) => basis !== 'expected')?.time ?? capturedAt,
      );
    } else {
      const happened = marks.filter(({ basis, time }) => basis !== 'expected' || time <= focus);
      this.#opening = around(
        focus,
        happened.map(({ time }) => time),
      );
    }
    this.#limits = spanOver(Math.min(first, this.#opening.from), Math.max(...times, this.#opening.to));
  }

  shows(kind: Kind): boolean {
    return !this.#hide.split(',').includes(kind);
  }

  toggle(kind: Kind): void {
    const others = this.#hide.split(',').filter((each) => each !== '' && each !== kind);
    router.amend({ hide: (this.shows(kind) ? [...others, kind] : others).join(',') || null });
  }

  show(span: Span): void {
    router.amend({ ...within(span, this.#limits), event: this.selected?.id });
  }

  showAll(): void {
    this.show(this.#limits);
  }

  zoom(factor: number, anchor = this.selected?.time ?? (this.span.from + this.span.to) / 2): void {
    this.show(zoomed(this.span, factor, anchor));
  }

  pan(share: number): void {
    this.show(panned(this.span, share * (this.span.to - this.span.from)));
  }

  select(mark: Mark | undefined): void {
    if (mark) router.amend({ ...within(showing(this.span, mark.time), this.#limits), event: mark.id });
  }

  /** The mark to which a key in the chart moves the selection. */
  markFor(key: string): Mark | undefined {
    const { marks, selected, span } = this;
    if (key === 'Home') return marks[0];
    if (key === 'End') return marks.at(-1);
    if (key === 'ArrowLeft')
      return marks.findLast(({ id, time }) => (selected ? id < selected.id : time < span.from));
    if (key === 'ArrowRight')
      return marks.find(({ id, time }) => (selected ? id > selected.id : time > span.to));
    if (!selected || (key !== 'ArrowUp' && key !== 'ArrowDown')) return undefined;
    return inNextLane(marks, selected, key === 'ArrowUp' ? -1 : 1);
  }
}
