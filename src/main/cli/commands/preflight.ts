import type { Command } from 'commander';

export const addPreflight: (program: Command) => void = () => undefined;
