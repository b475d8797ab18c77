import type { Remedies } from '../../model/remedy.ts';
import type { PleasanterStudy } from '../study.ts';
import { exportForm } from './export/form.ts';
import { exportGuide } from './export/guide.ts';
import { covers, script } from './script/script.ts';

export const remedies: Remedies<PleasanterStudy> = { covers, script, exportForm, exportGuide };
