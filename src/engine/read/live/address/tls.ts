import { plain } from '../../../model/tagged.ts';
import type { Fields } from './fields.ts';
import { badOption } from './refusals.ts';

/** `auto` encrypts where the server can, and then verifies its certificate. */
export type TlsMode = 'auto' | 'verify' | 'unverified' | 'off';

/** The authority to trust, and the option or variable that names its file. */
export interface Authority {
  file: string;
  givenAs: string;
}

/** Other clients' `require` skips the check of the certificate; here only an explicit word does. */
const tlsWords: [TlsMode, RegExp][] = [
  ['auto', /^(auto|allow|prefer|preferred|optional)$/i],
  ['verify', /^(verify([-_]?(ca|full|identity))?|on|true|yes|1|required?|mandatory|strict)$/i],
  ['unverified', /^(unverified|no-verify)$/i],
  ['off', /^(off|false|no|0|none|disabled?)$/i],
];

export const tlsModeIn = (text = ''): TlsMode | undefined =>
  tlsWords.find(([, words]) => words.test(text))?.[0];

function modeOf(text: string, name: string, example: string): TlsMode {
  const mode = tlsModeIn(text);
  if (!mode) throw badOption({ name: plain(name), example: plain(example) });
  return mode;
}

/** As for psql, what the address says comes before PostgreSQL's variables, and `system` is no file's name. */
export function tlsOf({ kind, tls, ca }: Fields): { tls: TlsMode; authority: Authority | undefined } {
  const { PGSSLMODE, PGSSLROOTCERT } = kind === 'postgres' ? process.env : {};
  const [file, givenAs] = ca ? [ca, 'ca'] : [PGSSLROOTCERT, 'PGSSLROOTCERT'];
  let mode: TlsMode = 'auto';
  if (tls) mode = modeOf(tls, 'tls', 'verify, unverified, off');
  else if (PGSSLMODE && !ca) mode = modeOf(PGSSLMODE, 'PGSSLMODE', 'verify-full, prefer, disable');
  return {
    tls: mode === 'auto' && (ca || file === 'system') ? 'verify' : mode,
    authority: file && file !== 'system' ? { file, givenAs } : undefined,
  };
}
