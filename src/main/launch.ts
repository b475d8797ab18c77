import type { Call, Language, OpenRequest } from '../engine/api/protocol.ts';

/** What the command line asks a window to start with. */
export interface Launch {
  request: OpenRequest;
  language: Language;
}

/** Carries a `Launch` to the desktop shell as JSON. Chromium would read arguments as its own. */
export const launchVariable = 'SESSION_LOUPE_LAUNCH';

/** Does not wait: the window asks `status` for the outcome, a refusal included. */
export function beginOpening(call: Call, { request, language }: Launch): void {
  if (request.inputs.length === 0) return;
  void call('open', { ...request, browse: true }, { language, audience: 'window', form: 'rich' });
}
