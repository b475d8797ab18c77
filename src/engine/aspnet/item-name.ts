import { personal, type Labelled } from '../model/tagged.ts';

const spelling = /^[\p{L}\p{M}\p{N}_.:$+#|~/[\]・ -]{1,100}$/u;
/** A long word with a digit inside it, as a token or a digest has, or as many small letters as a session id. */
const generated = /(?=[a-z\d]*\d[a-z])[a-z\d]{16}|\b(?=[a-f]*\d)[a-f\d]{8}\b/i;
const sessionId = /[a-z0-5]{24}/;
const mostDigits = 4;

/** Programs also build names from ids, addresses and tokens. Such a name is a value, and is in no source file. */
const isWrittenInCode = (name: string): boolean =>
  spelling.test(name) &&
  name.replace(/\P{N}/gu, '').length <= mostDigits &&
  !generated.test(name.replaceAll('_', ' ')) &&
  !sessionId.test(name);

export const itemLabel = (name: string, alias: string | undefined): Labelled =>
  personal(isWrittenInCode(name) ? 'symbol' : 'text', name, { code: true, alias });
