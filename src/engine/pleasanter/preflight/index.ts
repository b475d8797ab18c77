import type { PreflightChecker } from '../../model/preflight.ts';
import { isAssumed } from '../../model/setting.ts';
import { marks } from '../facts.ts';
import { hasMarks } from '../queries/sql.ts';
import type { PleasanterStudy } from '../study.ts';
import { preflight } from './preflight.ts';

const tellingValue = `k.kind IN ('start-time', 'temp-file', 'chunked-upload', 'passkey-login')
  OR ${hasMarks(marks.filters | marks.sorts)}`;

export const preflightChecker: PreflightChecker<PleasanterStudy> = {
  check: preflight,
  renaming(study) {
    const mayRotate = study.releaseHas('guidCookie') || isAssumed(study.settings.pleasanter);
    return { ownerKind: 'browser', tellingValue: mayRotate ? tellingValue : '0' };
  },
};
