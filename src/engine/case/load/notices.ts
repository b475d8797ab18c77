import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../model/message.ts';

const MAX_NOTICES = 20;

/** Keeps the first few, each once. */
export function addNotice(notices: Message[], notice: Message): void {
  if (notices.length < MAX_NOTICES && !notices.some((each) => isDeepStrictEqual(each, notice)))
    notices.push(notice);
}
