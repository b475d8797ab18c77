import type { FileFormat, Format, ZipFormat } from '../format.ts';

export const sqlServerFormats: (Format | FileFormat)[] = [];
export const sqlServerZipFormats: ZipFormat[] = [];
