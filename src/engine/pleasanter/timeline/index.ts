import type { Chronicler } from '../../model/timeline.ts';
import type { PleasanterStudy } from '../study.ts';

export const chronicler: Chronicler<PleasanterStudy> = {};
