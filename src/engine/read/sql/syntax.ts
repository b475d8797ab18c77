import type { Charset } from '../bytes/charset.ts';

/** How the text is to be read at this point. A dump's own statements change it as they go by. */
export interface Syntax {
  dialect: 'postgres' | 'mysql';
  charset: Charset | undefined;
  /** A backslash escapes the next character in an ordinary string. */
  backslashes: boolean;
  /** Line ends were turned into CRLF, those inside strings too. */
  crlf: boolean;
  delimiter: string;
}
