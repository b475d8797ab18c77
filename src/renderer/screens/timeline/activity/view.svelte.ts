import type { Result } from '../../../../engine/api/protocol.ts';
import { wholeNumber } from '../../../state/fragment.ts';
import { router } from '../../../state/router.svelte.ts';
import { holds, panned, showing, within, zoomed, type Span } from '../span.ts';
import { hourLength, type Hour } from './series.ts';

/** The span of the site's chart, and the hour that is pointed at. The span lives in the address, so that Back returns to it. */
export class SiteView {
  readonly activity: Result<'activity'>;
  readonly #limits: Span;
  readonly #from = $derived(wholeNumber(router.params.from));
  readonly #to = $derived(wholeNumber(router.params.to));
  readonly isNarrowed = $derived(this.#from !== undefined && this.#to !== undefined);
  readonly span = $derived.by(() => {
    const [from, to] = [this.#from, this.#to];
    return from === undefined || to === undefined ? this.#limits : this.#fitted({ from, to });
  });
  readonly hours = $derived.by(() => this.activity.hours.filter(({ hour }) => holds(this.span, hour + 1)));
  readonly marks = $derived.by(() => this.activity.marks.filter(({ time }) => holds(this.span, time)));
  pointed = $state.raw<Hour>();

  constructor(activity: Result<'activity'>) {
    const { hours } = activity;
    this.activity = activity;
    this.#limits = { from: hours[0]?.hour ?? 0, to: (hours.at(-1)?.hour ?? 0) + hourLength };
  }

  /** Whole hours, so that the bars in view and the incidents under them tell of the same time. */
  #fitted({ from, to }: Span): Span {
    const start = Math.floor(from / hourLength) * hourLength;
    const end = Math.max(start + hourLength, Math.ceil(to / hourLength) * hourLength);
    return within({ from: start, to: end }, this.#limits);
  }

  show(span: Span): void {
    const { from, to } = this.#fitted(span);
    if (to - from < this.#limits.to - this.#limits.from) router.amend({ from, to });
    else this.showAll();
  }

  showAll(): void {
    router.amend({ from: null, to: null });
  }

  zoom(factor: number, anchor = this.pointed?.hour ?? (this.span.from + this.span.to) / 2): void {
    const { from, to } = zoomed(this.span, factor, anchor);
    const round = factor < 1 ? Math.floor : Math.ceil;
    const start = Math.round(from / hourLength) * hourLength;
    this.show({ from: start, to: start + round((to - from) / hourLength) * hourLength });
  }

  pan(share: number): void {
    const hours = Math.ceil((Math.abs(share) * (this.span.to - this.span.from)) / hourLength);
    this.show(panned(this.span, Math.sign(share) * hours * hourLength));
  }

  pointAt(time: number): void {
    this.pointed = this.hours.findLast(({ hour }) => hour <= time && time < hour + hourLength);
  }

  /** Tells whether the key is one that walks or selects the hours. */
  walkByKey(key: string): boolean {
    const { activity, pointed, span } = this;
    const at = pointed && activity.hours.indexOf(pointed);
    const next = {
      Home: this.hours[0],
      End: this.hours.at(-1),
      ArrowLeft: at === undefined ? this.hours.at(-1) : (activity.hours[at - 1] ?? pointed),
      ArrowRight: at === undefined ? this.hours[0] : (activity.hours[at + 1] ?? pointed),
    }[key];
    if (key === 'Enter' && pointed) this.show({ from: pointed.hour, to: pointed.hour + hourLength });
    else if (!next) return false;
    else {
      this.pointed = next;
      const moved = showing(span, next.hour + 1).from - span.from;
      if (moved !== 0) this.show(panned(span, Math.round(moved / hourLength) * hourLength));
    }
    return true;
  }
}
