import type { Sharing } from '../../model/sharing.ts';
import type { AspNetStudy } from '../study.ts';

export const sharing = {} as Sharing<AspNetStudy>;
