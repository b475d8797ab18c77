import { router } from '../../state/router.svelte.ts';

/** The address counts from 1, or says `last`; the result counts from 0. */
export const positionIn = (param: string | undefined, count: number): number =>
  Math.max(0, Math.min(count, param === 'last' ? count : Math.trunc(Number(param)) || 1) - 1);

export function goToStep(position: number): void {
  router.amend({ step: position + 1 });
}
