import type { Sharing } from '../../model/sharing.ts';
import type { PleasanterStudy } from '../study.ts';

export const sharing: Sharing<PleasanterStudy> = {};
