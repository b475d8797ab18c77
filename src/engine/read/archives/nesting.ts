import { bytes } from '../../model/message.ts';
import { defineRefusal } from '../../model/refusal.ts';
import { readLimits } from '../limits.ts';

const limits = readLimits.archive;

const tooMuchInside = defineRefusal('archive-too-large', {
  cause: {
    en: 'It holds more than is unpacked here: {depth, number} archives one inside another, {files, number} files, or {bytes} plus {ratio, number} times its own size.',
    ja: '展開できる上限（アーカイブの入れ子 {depth, number} 段、ファイル {files, number} 個、{bytes} に元のサイズの {ratio, number} 倍を加えた大きさ）を超えています。',
  },
  wayOut: {
    en: 'If you trust it, unpack the backup and the Parameters folder yourself, and open those.',
    ja: '信頼できるファイルであれば、バックアップと Parameters フォルダだけを展開して開いてください。',
  },
});

const refusal = () => tooMuchInside({ ...limits, bytes: bytes(limits.bytes) });

/** How deep in archives a file lies. All that come out of one stored file share its allowance. */
export class Nesting {
  readonly #storedSize: () => number;
  readonly #depth: number;
  readonly #spent: { files: number; bytes: number };

  constructor(storedSize: () => number, depth = 0, spent = { files: 0, bytes: 0 }) {
    this.#storedSize = storedSize;
    this.#depth = depth;
    this.#spent = spent;
  }

  /** The nesting of an archive's members, of which there are `files`. */
  inside(files: number): Nesting {
    if (this.#depth === limits.depth) throw refusal();
    this.expectFiles(files);
    this.#spent.files += files;
    return new Nesting(this.#storedSize, this.#depth + 1, this.#spent);
  }

  expectFiles(files: number): void {
    if (this.#spent.files + files > limits.files) throw refusal();
  }

  countBytes(unpacked: number): void {
    this.#spent.bytes += unpacked;
    if (this.#spent.bytes > limits.bytes + limits.ratio * this.#storedSize()) throw refusal();
  }
}
