import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { FILE_LIMIT_BYTES, textOf } from '../../src/ui/storage/fileText';

export function causeOf({ code, errno = 0, message, syscall }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return 'it is a folder.';
  return syscall ? `${getSystemErrorMap().get(errno)?.[1] ?? message}.` : message;
}

/** Reads a user's file or pipe, zipped or not. */
export async function readText(file: string): Promise<string> {
  try {
    return await textOf(
      new Blob([await buffer(createReadStream(file, { end: FILE_LIMIT_BYTES }))]),
    );
  } catch (cause) {
    throw new Error(causeOf(cause as NodeJS.ErrnoException), { cause });
  }
}

/** Reads a file and hands its text to a reader, naming the file in any error. */
export function readAs<Value>(file: string, read: (text: string) => Value): Promise<Value> {
  return readText(file)
    .then(read)
    .catch((cause: Error) => {
      throw new Error(`cannot open '${file}': ${cause.message}`, { cause });
    });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const rule = 'which has no comments, trailing commas, backticks or NaN';
    throw new Error(`it is not valid JSON, ${rule} (${(cause as Error).message}).`, { cause });
  }
}
