import { rehearser } from '../../../../src/engine/pleasanter/rehearsal/index.ts';

export function rehearse(study, change) {
  const steps = rehearser.rehearsing(study, rehearser.vet(study, change));
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
