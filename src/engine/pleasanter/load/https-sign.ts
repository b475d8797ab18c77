import type { Row } from '../../model/records.ts';
import { minute } from '../../model/wall-time.ts';

/** Of the schemes that a browser sends, only https has an `s` there. No text is made, since every row is asked. */
function isHttps({ bytes, starts, ends }: Row, cell: number): boolean {
  const start = starts[cell] ?? -1;
  return (
    start >= 0 && (ends[cell] ?? 0) > start + 5 && bytes[start + 4] === 0x73 && bytes[start + 5] === 0x3a
  );
}

function hostOf({ bytes, starts, ends }: Row, cell: number): string | undefined {
  const start = starts[cell] ?? -1;
  const url = start < 0 ? '' : bytes.toString('latin1', start, ends[cell]);
  return /^https?:\/\/(\[[^\]]*\]|[^/:?#]+)/.exec(url)?.[1]?.toLowerCase();
}

/**
 * Picks the requests that are noted as having come by https. One a minute is enough to tell that the site is
 * reached so, and keeps a fact off millions of rows.
 */
export class HttpsSign {
  readonly #url: number;
  readonly #referrer: number;
  #noted = NaN;

  /** Takes the positions of the two cells. */
  constructor(url: number, referrer: number) {
    [this.#url, this.#referrer] = [url, referrer];
  }

  shows(row: Row, time: number): boolean {
    const now = Math.floor(time / minute);
    if (now === this.#noted) return false;
    // Behind a proxy that ends TLS, only the referrer tells what the browser sees.
    const shows =
      isHttps(row, this.#url) ||
      (isHttps(row, this.#referrer) && hostOf(row, this.#referrer) === hostOf(row, this.#url));
    if (shows) this.#noted = now;
    return shows;
  }
}
