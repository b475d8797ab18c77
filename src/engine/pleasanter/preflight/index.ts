import type { Mover } from '../../model/move.ts';
import type { PleasanterStudy } from '../study.ts';

export const mover: Mover<PleasanterStudy> = {};
