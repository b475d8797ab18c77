import { router } from './router.svelte.ts';

const flipped = (): string[] => router.params.flipped?.split(',') ?? [];

/** The address lists the parts that the user has turned from how they start. */
export const isUnfolded = (part: string, atFirst = false): boolean => flipped().includes(part) !== atFirst;

export function flip(part: string): void {
  const parts = flipped().includes(part) ? flipped().filter((other) => other !== part) : [...flipped(), part];
  router.amend({ flipped: parts.join(',') || null });
}
