import { lostCookie as ruleFor } from '../../case/recordings/lost-cookie.ts';
import type { PleasanterStudy } from '../study.ts';
import { symptom } from '../symptoms.ts';

export const lostCookie = ruleFor<PleasanterStudy>([symptom('logged-out')]);
