import type { Investigator } from '../../model/investigation.ts';
import type { AspNetStudy } from '../study.ts';

export const investigator = {} as Investigator<AspNetStudy>;
