import { isExplained, lossEvidence } from '../../case/recordings/cookie-losses.ts';
import type { Evidence } from '../../model/finding.ts';
import type { CookieReason } from '../../model/recording.ts';
import type { Logged } from '../recorded/logs.ts';
import type { Lack, Sign } from './cause.ts';
import type { Inquiry } from './inquiry.ts';
import { absent } from './signs.ts';

const cited = 3;

export const shown = (evidence: Evidence[]): Sign => ({ is: 'certain', evidence });

export const logged = ({ log }: Inquiry, events: (Logged | undefined)[]): Evidence[] =>
  events
    .flatMap((event) => event ?? [])
    .slice(0, cited)
    .map((event) => log.evidence(event));

/** A cause that is still open, with those of the inputs that could settle it which the case lacks. */
export function awaiting(
  inquiry: Inquiry,
  inputs: ('har' | 'log' | 'verboseLog' | 'startUp')[],
  evidence: Evidence[] = [],
): Sign {
  const { browser, log, core, system } = inquiry;
  const has = {
    har: browser.isTelling || (browser.has('showsCookies') && browser.hars.every(({ isWhole }) => isWhole)),
    log: log.showsWarnings && inquiry.hasEveryLog,
    verboseLog: log.showsMisses && inquiry.hasEveryLog,
    startUp: core?.isRead === true,
  };
  // The Framework writes no such log, and its questions can be answered from the browser's network panel.
  const wants: Lack[] = inputs.filter(
    (input) => !has[input] && (system !== 'framework' || (input === 'har' && browser.hars.length > 0)),
  );
  return { is: 'possible', evidence, wants };
}

/** Whether the site's settings bring the loss about, make it impossible, or leave it open. */
type BySite = boolean | undefined;

/** Only the first loss in a HAR file is a cause: the later ones follow from it. */
export function inBrowser(
  inquiry: Inquiry,
  reason: CookieReason,
  bySite: BySite,
  settings: Evidence[] = [],
): Sign {
  const { losses, isTelling } = inquiry.browser;
  const own = losses.filter((loss) => loss.reason === reason);
  const evidence = [...own.slice(0, cited).map(lossEvidence), ...settings];
  const first = losses.find(isExplained);
  if (first?.reason === reason) return shown(evidence);
  if (own.length === 0) return isTelling || bySite === false ? absent : awaiting(inquiry, ['har']);
  if (bySite === false && !own.some(isExplained)) return absent;
  // A file without cookies still shows the request that the site's settings keep the cookie from.
  return bySite && !first && losses[0] === own[0] ? shown(evidence) : awaiting(inquiry, ['har'], evidence);
}
