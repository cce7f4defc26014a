import { promisify } from 'node:util';
import { brotliCompressSync, brotliDecompress, brotliDecompressSync, constants, gunzipSync, gzipSync } from 'node:zlib';

/** Text as it is stored: with gzip unless it names an encoding. Brotli has no checksum, so its keeper must add one. */
export interface Packed {
  readonly bytes: Uint8Array;
  readonly encoding?: string;
}

export interface Line {
  readonly length: number;
  read(): Buffer;
}

/** Most commits are this short, and setting up zlib's full tables would take longer than compressing them. */
const SHORT_TEXT = 4096;
const FOR_SHORT_TEXT = { windowBits: 12, memLevel: 4, chunkSize: 2048 };
/** Brotli makes a fifth less of long text in the same time. */
const LONG_TEXT = 250_000;
const FOR_LONG_TEXT = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
/**
 * About how many times longer the text is. Given a buffer of that size, zlib has few chunks to join, and takes no 16 KB
 * for each short commit, which would keep the garbage collector busy.
 */
const SHRINKS = { gzip: 4, brotli: 16 };

/** A line of JSON with each line's packed and plain length, then each line in Brotli. */
const BY_LINES = 'br-lines';
type Lengths = readonly (readonly [packed: number, plain: number])[];

export function pack(text: string): Packed {
  if (text.length >= LONG_TEXT) return { bytes: brotliCompressSync(text, FOR_LONG_TEXT), encoding: 'br' };
  return { bytes: gzipSync(text, text.length < SHORT_TEXT ? FOR_SHORT_TEXT : {}) };
}

export async function unpack({ bytes, encoding }: Packed): Promise<Buffer> {
  if (encoding) return promisify(brotliDecompress)(bytes, { chunkSize: bytes.length * SHRINKS.brotli });
  return gunzipSync(bytes, { chunkSize: bytes.length * SHRINKS.gzip });
}

/** If there is much of them, each by itself, so that a reader unpacks only those that it needs. */
export function packLines(lines: readonly string[]): Packed {
  if (lengthOf(lines) < LONG_TEXT) return pack(`${lines.join('\n')}\n`);
  const packed = lines.map((line) => brotliCompressSync(line, FOR_LONG_TEXT));
  const lengths: Lengths = packed.map(({ length }, at) => [length, Buffer.byteLength(lines[at] as string)]);
  return { bytes: Buffer.concat([Buffer.from(`${JSON.stringify(lengths)}\n`), ...packed]), encoding: BY_LINES };
}

export async function unpackLines(packed: Packed): Promise<Line[]> {
  if (packed.encoding !== BY_LINES) return linesIn(await unpack(packed));
  const bytes = Buffer.from(packed.bytes.buffer, packed.bytes.byteOffset, packed.bytes.length);
  let end = bytes.indexOf('\n') + 1;
  const lengths: Lengths = JSON.parse(bytes.toString('utf8', 0, end));
  return lengths.map(([size, length]) => {
    const line = bytes.subarray(end, end + size);
    end += size;
    return { length, read: () => brotliDecompressSync(line, { chunkSize: length + constants.Z_MIN_CHUNK }) };
  });
}

export function lengthOf(lines: readonly { readonly length: number }[]): number {
  return lines.reduce((sum, { length }) => sum + length, 0);
}

function linesIn(text: Buffer): Line[] {
  const lines: Line[] = [];
  for (let start = 0, end = text.indexOf('\n'); end >= 0; start = end + 1, end = text.indexOf('\n', start)) {
    const line = text.subarray(start, end);
    lines.push({ length: line.length, read: () => line });
  }
  return lines;
}
