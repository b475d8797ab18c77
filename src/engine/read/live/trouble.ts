import type { Params } from '../../model/message.ts';
import { Refusal } from '../../model/refusal.ts';
import { plain } from '../../model/tagged.ts';
import { noAnswer, portClosed, serverRefused, unknownHost } from './refusals.ts';
import { badCertificate, keyUsage, noTls } from './tls-refusals.ts';

/** A refusal that still lacks the server's name. */
export type Trouble = (params: Params) => Refusal;

export const codeOf = (error: unknown): string | undefined =>
  error instanceof Refusal ? error.problem.code.text : undefined;

/** What the drivers' errors have, each its own part. */
interface Fault {
  message: string;
  code?: unknown;
  errno?: unknown;
  number?: unknown;
  severity?: unknown;
  cause?: unknown;
}

/** Makes out a driver's own errors. */
export type Diagnose = (fault: Fault) => Trouble | undefined;

export const answeredWith =
  (code: unknown): Trouble =>
  (params) =>
    serverRefused({ ...params, code: plain(/^\w{1,40}$/.exec(String(code))?.[0] ?? '?') });

const certificate =
  (fault: string): Trouble =>
  (params) =>
    badCertificate({ ...params, fault: plain(fault) });

/** By code or by wording, since some drivers put a code of their own on Node's error. */
const networkTroubles: [RegExp, Trouble][] = [
  [/ENOTFOUND|EAI_AGAIN|EAI_FAIL/, unknownHost],
  [/ECONNREFUSED/, portClosed],
  // tedious spells it ETIMEOUT.
  [/ETIMED?OUT|EHOSTUNREACH|ENETUNREACH/, noAnswer],
  [/KEY_USAGE_BIT_INCORRECT/, keyUsage],
  [/CERT_ALTNAME|does not match certificate/, certificate('name')],
  [/certificate (has expired|is not yet valid)/, certificate('date')],
  [/self.signed certificate|unable to (verify|get) .*certificate|CERT_/, certificate('authority')],
  [/wrong version number|packet length too long/, noTls],
];

export const diagnoseNetwork: Diagnose = ({ code, message, cause }) =>
  networkTroubles.find(([pattern]) => pattern.test(`${String(code)} ${message}`))?.[1] ??
  (cause instanceof Error ? diagnoseNetwork(cause) : undefined);
