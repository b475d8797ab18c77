import type { Remedies } from '../../model/remedy.ts';
import type { PleasanterStudy } from '../study.ts';

export const remedies: Remedies<PleasanterStudy> = {};
