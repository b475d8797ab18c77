import { defineRefusal } from '../../model/refusal.ts';
import { moveTargets, type MoveTarget, type Preflight } from '../../model/move.ts';
import { plain } from '../../model/tagged.ts';
import type { Surroundings } from '../feature.ts';
import type { OpenCase } from '../open-case.ts';
import { cancelled } from '../problems.ts';
import { withEntryNames } from '../views/entries.ts';
import type { PreflightResult } from './results.ts';

const unknownTarget = defineRefusal('unknown-target', {
  cause: { en: 'There is no such target for a move.', ja: 'この移行先には対応していません。' },
  wayOut: { en: 'Choose one of {targets}.', ja: '{targets} のいずれかを指定してください。' },
});

/** Correcting a setting makes a new open case, and so forgets these. */
const done = new WeakMap<OpenCase, Partial<Record<MoveTarget, Preflight>>>();

export async function preflight({ desk, workshop }: Surroundings, to: MoveTarget): Promise<PreflightResult> {
  if (!moveTargets.includes(to)) throw unknownTarget({ targets: moveTargets.map(plain) });
  const open = desk.case;
  const result =
    done.get(open)?.[to] ??
    (await workshop.run('tryMove', { path: open.file.path, settings: open.settings, to }));
  if (open !== desk.current) throw cancelled();
  done.set(open, { ...done.get(open), [to]: result });
  return { to, ...result, findings: withEntryNames(open, result.findings) };
}
