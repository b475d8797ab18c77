import type { Command } from 'commander';

export const addRemedy: (program: Command) => void = () => undefined;
