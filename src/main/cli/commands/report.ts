import type { Command } from 'commander';

export const addReport: (program: Command) => void = () => undefined;
