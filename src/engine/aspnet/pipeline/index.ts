import type { Simulator } from '../../model/simulation.ts';
import type { AspNetStudy } from '../study.ts';

export const simulator = {} as Simulator<AspNetStudy>;
