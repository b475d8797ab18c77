import type { Format, ZipFormat } from '../format.ts';

export const resultFormats: Format[] = [];
export const resultZipFormats: ZipFormat[] = [];
