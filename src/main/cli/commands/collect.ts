import type { Command } from 'commander';

export const addCollect: (program: Command) => void = () => undefined;
