import type { Answer, Call, Language } from '../engine/api/protocol.ts';
import type { Shareable } from '../renderer/bridge/channels.ts';
import { windowReader } from './workspace.ts';

/** Saves the open case, or its shareable form, where a host has decided. The page has no say in the path. */
export function saveCaseTo(
  call: Call,
  target: { path: string; replace?: boolean; passing?: boolean },
  language: Language,
  shareable: Shareable | undefined,
): Promise<Answer<unknown>> {
  const reader = windowReader(language);
  return shareable
    ? call('share', { ...target, withNames: shareable.withNames, allHistory: shareable.allHistory }, reader)
    : call('save', target, reader);
}
