import type { Investigator } from '../../model/investigation.ts';
import type { PleasanterStudy } from '../study.ts';

export const investigator: Investigator<PleasanterStudy> = {};
