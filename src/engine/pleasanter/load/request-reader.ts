import { memoOf } from '../../case/load/byte-memo.ts';
import { cellBytes, positionsOf } from '../../case/load/cells.ts';
import type { Row } from '../../model/records.ts';
import type { Fault } from '../context/requests.ts';
import type { RequestFacts } from './form-facts.ts';
import { HttpsSign } from './https-sign.ts';
import { sysLogsShape } from './log-shapes.ts';
import { readFault, readRequestData, readUrl } from './request-facts.ts';

const at = positionsOf(sysLogsShape.columns);
const guidLength = 32;

interface Reading extends RequestFacts {
  fault: Fault | null;
  error: string | null;
  /** The details, if there are any. */
  json: string | null;
}

function readingOf(
  { key, details }: RequestFacts,
  fault: Fault | null = null,
  error: string | null = null,
): Reading {
  return {
    key,
    details,
    fault,
    error,
    json: Object.keys(details).length > 0 ? JSON.stringify(details) : null,
  };
}

const nothing = readingOf({ key: null, details: {} });

/** Reads what a logged request said. Most repeat an earlier one's form, and say nothing by their URL. */
export class RequestReader {
  readonly #https = new HttpsSign(at.Url, at.UrlReferer);
  readonly #data = memoOf((bytes, start, end) =>
    readingOf(readRequestData(bytes.subarray(start, end), false)),
  );
  readonly #isSilent = memoOf((bytes, start, end) => {
    const facts: RequestFacts = { key: null, details: {} };
    readUrl(bytes.toString('latin1', start, end), facts);
    return facts.key === null && Object.keys(facts.details).length === 0;
  });

  /** `action` is in lower case. A `pathStart` of -1 means that there is no URL. */
  read(row: Row, action: string, time: number, pathStart: number, pathEnd: number): Reading {
    const { bytes, starts, ends } = row;
    const data = this.#dataOf(row, action);
    const urlEnd = ends[at.Url] ?? 0;
    const mayTell = pathStart >= 0 && (pathEnd < urlEnd || pathEnd - pathStart > guidLength);
    const urlTells = mayTell && !this.#isSilent(bytes, pathStart, urlEnd);
    const errorStart = starts[at.ErrMessage] ?? -1;
    const hasError = errorStart >= 0 && errorStart !== ends[at.ErrMessage];
    const isHttps = this.#https.shows(row, time);
    if (!urlTells && !hasError && !isHttps) return data;

    const facts = { key: data.key, details: { ...data.details } };
    if (urlTells) readUrl(bytes.toString('latin1', pathStart, urlEnd), facts);
    const error = hasError ? bytes.toString('utf8', errorStart, ends[at.ErrMessage]) : null;
    const { fault, ...named } = error ? readFault(error, cellBytes(row, at.ErrStackTrace)) : { fault: null };
    Object.assign(facts.details, named, isHttps && { https: true });
    return readingOf(facts, fault, error);
  }

  #dataOf({ bytes, starts, ends }: Row, action: string): Reading {
    const start = starts[at.RequestData] ?? -1;
    const end = ends[at.RequestData] ?? 0;
    if (start < 0) return nothing;
    const savesSite = action === 'createsite' || action === 'updatesite';
    return savesSite
      ? readingOf(readRequestData(bytes.subarray(start, end), true))
      : this.#data(bytes, start, end);
  }
}
