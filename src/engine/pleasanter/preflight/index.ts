import type { Mover } from '../../model/move.ts';
import { isAssumed } from '../../model/setting.ts';
import { marks } from '../facts.ts';
import { hasMarks } from '../rules/support/sql.ts';
import type { PleasanterStudy } from '../study.ts';
import { preflight } from './preflight.ts';

const tellingValue = `k.kind IN ('start-time', 'temp-file', 'chunked-upload', 'passkey-login')
  OR ${hasMarks(marks.filters | marks.sorts)}`;

export const mover: Mover<PleasanterStudy> = {
  preflight,
  renaming(study) {
    const mayRotate = study.releaseHas('guidCookie') || isAssumed(study.settings.pleasanter);
    return { ownerKind: 'browser', tellingValue: mayRotate ? tellingValue : '0' };
  },
};
