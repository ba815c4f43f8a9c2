import { FILE_LIMIT_BYTES, textOf } from './fileText';
import type { Bytes } from './records';
import type { Zipped } from './stores';

/** Browsers zip on the main thread, and this much takes them a millisecond or two. */
const CHUNK_BYTES = 16_384;

export function refuseIfTooLong(chars: number): void {
  if (chars > FILE_LIMIT_BYTES) throw new Error('it is larger than the limit of 64 MB.');
}

export const bytesOf = async (file: Blob | Bytes): Promise<Bytes> =>
  file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;

/** Zips text a chunk at a time, and awaits `pause` between chunks. */
export async function zipInSteps(lines: readonly string[], pause: () => unknown): Promise<Bytes> {
  const { readable, writable } = new CompressionStream('gzip');
  const zipped = new Response(readable).arrayBuffer();
  const writer = writable.getWriter();
  const encoder = new TextEncoder();
  for (const line of lines) {
    const bytes = encoder.encode(line);
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      await pause();
      await writer.write(bytes.subarray(at, at + CHUNK_BYTES));
    }
  }
  await writer.close();
  return new Uint8Array(await zipped);
}

export async function storedText({ file }: Zipped, pieces: readonly Bytes[]): Promise<string> {
  let text = '';
  for (const part of file ? [...pieces, file] : pieces) {
    text += await textOf(new Blob([part]));
    refuseIfTooLong(text.length);
  }
  return text;
}
