import type { Rule } from '../../model/finding.ts';
import type { AspNetStudy } from '../study.ts';

export const rules: Rule<AspNetStudy>[] = [];
