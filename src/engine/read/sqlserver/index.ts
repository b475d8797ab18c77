import type { FileFormat, Format, ZipFormat } from '../format.ts';
import { backup } from './backup/backup.ts';
import { bacpac } from './bacpac/bacpac.ts';
import { dataFile } from './data-file.ts';
import { generatedScript } from './script/script.ts';

export const sqlServerFormats: (Format | FileFormat)[] = [backup, dataFile, generatedScript];
export const sqlServerZipFormats: ZipFormat[] = [bacpac];
