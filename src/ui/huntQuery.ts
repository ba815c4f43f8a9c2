import { readLink, writeLink, type HuntRecord } from '../hunt/link';
import { freshSeed } from './freshSeed';

/** A hunt as the query of its address. */
export function writeQuery(record: HuntRecord): string {
  return String(
    new URLSearchParams({ open: 'hunt', seed: String(record.seed), ...writeLink(record) }),
  );
}

/** Throws a message for the player. A query with no seed gives a new hunt. */
export function readQuery(text: string): HuntRecord {
  const query = new URLSearchParams(text);
  return readLink(Number(query.get('seed') ?? freshSeed()), Object.fromEntries(query));
}
