import { pauseEvidence } from '../../case/recordings/cookie-losses.ts';
import { defineMessage, duration } from '../../model/message.ts';
import { code } from '../../model/tagged.ts';
import { minute } from '../../model/wall-time.ts';
import type { Stated } from '../site/stated.ts';
import type { Sign } from './cause.ts';
import type { Inquiry } from './inquiry.ts';
import { awaiting, logged, shown } from './recorded-signs.ts';
import { absent } from './signs.ts';

const timeoutLine = defineMessage('aspnet.sign.timeout', {
  en: '{file}, line {line}: the timeout is {time}.',
  ja: '{file} の {line} 行目：タイムアウトは {time}です。',
});

/** Milliseconds. */
function timeoutOf({ core, configs, hasWholeConfig }: Inquiry): Stated<number | null> | undefined {
  const [only] = hasWholeConfig && configs.length === 1 ? configs : [];
  return core?.idleTimeout ?? (only && { ...only.timeout, value: only.timeout.value * minute });
}

/** Whether the recorded browser paused for longer than the site's timeout. Undefined if that cannot be told. */
export function outlasts(inquiry: Inquiry): boolean | undefined {
  const { pause, isFromStart, isTelling } = inquiry.browser;
  const timeout = timeoutOf(inquiry)?.value ?? null;
  if (timeout === null || !pause.pages) return undefined;
  return pause.pages.length > timeout || (isFromStart && isTelling ? false : undefined);
}

/** What a HAR file and the log say of a timeout. A miss alone is no proof: another node's memory logs the same. */
export function idleness(inquiry: Inquiry): Sign {
  const { browser, log, core, hasEveryLog } = inquiry;
  const [timeout, isOutlasted] = [timeoutOf(inquiry), outlasts(inquiry)];
  const miss =
    log.misses.find(({ where, hasReturned }) => !hasReturned && where === 'same-process') ??
    log.misses.find(({ hasReturned }) => !hasReturned);
  const isCookieGone = browser.losses.some(({ reason }) => reason === 'cookie-expired');
  if (log.showsMisses && hasEveryLog && !miss && !isCookieGone) return absent;
  // The deployed timeout may be shorter than the files say, so a miss that nothing else explains keeps this open.
  if (isOutlasted === false && miss?.where !== 'same-process') return absent;
  const { any, pages } = browser.pause;
  const evidence = [
    ...(pages && (isOutlasted ?? miss) ? [pauseEvidence(pages)] : []),
    ...logged(inquiry, [miss?.event]),
  ];
  if (timeout?.value && evidence.length > 0) {
    const summary = timeoutLine({
      file: code(timeout.file),
      line: timeout.line,
      time: duration(timeout.value),
    });
    evidence.push({ summary, entries: [] });
  }
  const wasUntouched = browser.isTelling && (any?.length ?? 0) > (timeout?.value ?? Infinity);
  // One process's memory loses a session in no other way.
  const isLeft =
    isOutlasted === undefined &&
    browser.isTelling &&
    miss?.where === 'same-process' &&
    core?.cache.value === 'memory' &&
    !core.unpinnedNodes;
  if ((isOutlasted && (wasUntouched || miss)) || isLeft) return shown(evidence);
  return awaiting(inquiry, ['har', 'verboseLog', 'startUp'], evidence);
}
