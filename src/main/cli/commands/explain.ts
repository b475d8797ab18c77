import type { Command } from 'commander';

export const addExplain: (program: Command) => void = () => undefined;
