export type Bitness = 'x86' | 'x64';

/** .NET Framework's String.GetHashCode, which differs between 32-bit and 64-bit processes. */
export function stringHash(text: string, bitness: Bitness): number {
  const unit = (index: number) => text.charCodeAt(index) || 0;
  const halves = bitness === 'x64' ? [5381, 5381] : [352_654_597, 352_654_597];
  const step = bitness === 'x64' ? 1 : 2;
  for (let index = 0, turn = 0; index < text.length; index += step, turn ^= 1) {
    const half = halves[turn] ?? 0;
    halves[turn] =
      bitness === 'x64'
        ? Math.imul(half, 33) ^ unit(index)
        : (Math.imul(half, 33) + (half >> 27)) ^ (unit(index) | (unit(index + 1) << 16));
  }
  return ((halves[0] ?? 0) + Math.imul(halves[1] ?? 0, 1_566_083_941)) | 0;
}

/** The store, from 0, to which the usual resolver sends an id. */
export const partitionOf = (id: string, stores: number, bitness: Bitness): number =>
  Math.abs(stringHash(id, bitness)) % stores;
