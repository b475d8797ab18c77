import { unescape } from 'node:querystring';

/** No name or value of a form is kept beyond this length. */
export const longestText = 8192;

/** A name or value of a URL-encoded form or query, read as Latin-1. */
export const decodeField = (latin1: string): string =>
  unescape(Buffer.from(latin1, 'latin1').toString().replaceAll('+', ' ')).slice(0, longestText);
