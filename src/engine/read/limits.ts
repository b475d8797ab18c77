/** What no real input reaches. Past these a file is refused, so that time and memory stay bounded. */
export const readLimits = {
  folder: { depth: 32, files: 20_000 },
  /** Deflate alone can reach a thousandfold. */
  archive: { depth: 4, files: 20_000, bytes: 1 << 30, ratio: 2000 },
  compressionLayers: 4,
  zstdWindowBytes: 128 << 20,
  recordBytes: 256 << 20,
  /** A row of a query result, or a reply of redis-cli. In JSON, each token counts as a line. */
  row: { bytes: 128 << 20, lines: 1_000_000 },
  /** Of a longer HAR file or log, at least this many of the last requests or messages are kept. */
  recordedEvents: 25_000,
  jsonDepth: 200,
  workbook: { bytes: 200 << 20, cells: 30_000_000 },
  /** In hexadecimal it still fits in a string. */
  sqlServerValueBytes: 200 << 20,
  aofHashBytes: 1 << 30,
  settingsBytes: 4 << 20,
};
