import { createStream } from './random';

/**
 * Shows whether text is as the game wrote it. A patrol's state is too large a shape to check by a
 * schema, and one wrong value in it could stop the game an hour later. `before` chains it to the
 * checksum of earlier text.
 */
export function checksumOf(text: string, before = 0): number {
  return createStream(text.length + before, text).seed >>> 0;
}

/** A value read from a file, just as it was written. Throws if it has been altered. */
export function unaltered<Value>(value: Value, checksum: unknown): Value {
  const written = JSON.stringify(value);
  if (checksum !== checksumOf(written)) throw new RangeError('The checksum does not match.');
  // Parsed afresh, since 1e999 is written as null but was read as an infinity.
  return JSON.parse(written);
}
