import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod/mini';
import { FORMAT_VERSION } from '../../../migrations/chain';
import { parseToFirstFault } from '../../../replay/schemas';
import { textOf } from '../fileText';
import type { Bytes, RawRecord } from '../records';
import { bytesOf } from '../zipped';

export const ARCHIVE_FORMAT = 'flaming-datum-data';

/** Each record carries its own version, and is lifted as it is read. */
const entrySchema = z.object({
  store: z.string(),
  key: z.string(),
  record: z.unknown(),
  pieces: z.optional(z.array(z.string())),
});

const archiveSchema = z.object({
  format: z.literal(ARCHIVE_FORMAT),
  version: z.int(),
  records: z.array(entrySchema),
});

export type ArchiveEntry = z.infer<typeof entrySchema>;

interface WithFile {
  value?: { file?: unknown };
}

const fileIn = (record: unknown): unknown => (record as WithFile | null)?.value?.file;

function withFile(record: unknown, file: unknown): object {
  return { ...(record as object), value: { ...(record as WithFile).value, file } };
}

/** JSON has no bytes, so whatever is zipped travels as base 64. */
export async function packed(
  store: string,
  { key, record, pieces }: RawRecord,
): Promise<ArchiveEntry> {
  const file = fileIn(record);
  const isZipped = file instanceof Blob || ArrayBuffer.isView(file);
  return {
    store,
    key,
    record: isZipped ? withFile(record, toBase64(await bytesOf(file as Blob | Bytes))) : record,
    pieces: pieces.length > 0 ? pieces.map((piece) => toBase64(piece)) : undefined,
  };
}

/** Throws if the base 64 is damaged. */
export function unpacked({ key, record, pieces = [] }: ArchiveEntry): RawRecord {
  const file = fileIn(record);
  return {
    key,
    record: typeof file === 'string' ? withFile(record, fromBase64(file)) : record,
    pieces: pieces.map((piece) => fromBase64(piece) as Bytes),
  };
}

/** `entries` are each already JSON. */
export function archiveText(entries: readonly string[]): string {
  return `{"format":"${ARCHIVE_FORMAT}","version":${FORMAT_VERSION},"records":[${entries.join(',')}]}`;
}

export async function readArchive(file: Blob): Promise<ArchiveEntry[]> {
  const text = await textOf(file);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    // The schema refuses it below.
  }
  const { data } = parseToFirstFault(archiveSchema, document);
  if (!data) throw new Error('it is not a whole export of Flaming Datum data.');
  if (data.version > FORMAT_VERSION)
    throw new Error('it was exported by a newer version of the game.');
  return data.records;
}
