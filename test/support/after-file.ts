import { afterAll } from 'vitest';

// Vitest runs this module anew for each test file, and the others only once. Being set first, this hook runs last.
const chores = (globalThis.choresAfterFile = []);

afterAll(() => {
  for (const chore of chores.reverse()) chore();
});
