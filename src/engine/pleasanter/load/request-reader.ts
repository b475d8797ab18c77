import { memoOf } from '../../case/load/byte-memo.ts';
import { cellBytes, cellIs, positionsOf } from '../../case/load/cells.ts';
import type { Row } from '../../model/records.ts';
import { cellText } from '../../read/index.ts';
import type { RequestFacts } from './form-facts.ts';
import { HttpsSign } from './https-sign.ts';
import { sysLogsShape } from './log-shapes.ts';
import { readFault, readRequestData, readUrl } from './request-facts.ts';

const at = positionsOf(sysLogsShape.columns);
const guidLength = 32;

/** As it is stored. */
type Reading = Record<'key' | 'fault' | 'error' | 'details', Buffer | null>;

const bytesOf = (text: string | null) => (text === null ? null : Buffer.from(text));

const isFilled = ({ starts, ends }: Row, cell: number) => starts[cell] !== -1 && starts[cell] !== ends[cell];

const nothing: Reading = { key: null, fault: null, error: null, details: null };

function readingOf({ key, details }: RequestFacts): Reading {
  const json = Object.keys(details).length > 0 ? JSON.stringify(details) : null;
  return key === null && json === null ? nothing : { ...nothing, key: bytesOf(key), details: bytesOf(json) };
}

/** Reads what a logged request said. Most repeat an earlier one's form, and say nothing by their URL. */
export class RequestReader {
  readonly #https = new HttpsSign(at.Url, at.UrlReferer);
  readonly #data = memoOf((bytes, start, end) =>
    readingOf(readRequestData(bytes.subarray(start, end), false)),
  );
  readonly #urlTells = memoOf((bytes, start, end) => {
    const facts: RequestFacts = { key: null, details: {} };
    readUrl(bytes.toString('latin1', start, end), facts);
    return readingOf(facts) !== nothing;
  });

  /** A `pathStart` of -1 means that there is no URL. */
  read(row: Row, time: number, pathStart: number, pathEnd: number): Reading {
    const { bytes, starts, ends } = row;
    const urlEnd = ends[at.Url] ?? 0;
    const mayTell = pathStart >= 0 && (pathEnd < urlEnd || pathEnd - pathStart > guidLength);
    const urlTells = mayTell && this.#urlTells(bytes, pathStart, urlEnd);
    const savesSite = cellIs(row, at.Method, 'createsite') || cellIs(row, at.Method, 'updatesite');
    const isHttps = this.#https.shows(row, time);
    if (!urlTells && !savesSite && !isHttps && !isFilled(row, at.ErrMessage))
      return isFilled(row, at.RequestData)
        ? this.#data(bytes, starts[at.RequestData] ?? 0, ends[at.RequestData] ?? 0)
        : nothing;

    const facts = readRequestData(cellBytes(row, at.RequestData), savesSite);
    if (urlTells) readUrl(bytes.toString('latin1', pathStart, urlEnd), facts);
    const error = isFilled(row, at.ErrMessage) ? cellText(row, at.ErrMessage) : null;
    const { fault, ...named } = error ? readFault(error, cellBytes(row, at.ErrStackTrace)) : { fault: null };
    Object.assign(facts.details, named, isHttps && { https: true });
    return { ...readingOf(facts), fault: bytesOf(fault), error: bytesOf(error) };
  }
}
