import type { ReplaySummary } from '../../replay/replay';
import type { Found, Trouble } from './records';

/** What a list shows of a save or a replay. */
export interface Heading {
  savedAtMs: number;
  summary: ReplaySummary;
}

export interface Entry<Value> {
  key: string;
  value: Value;
}

export interface Listing<Value> {
  /** Newest first. */
  entries: Entry<Value>[];
  damaged: number;
  newer: number;
}

export function listingOf<Value extends Heading>(found: Found<Value>[]): Listing<Value> {
  const count = (trouble: Trouble): number =>
    found.filter((each) => 'trouble' in each && each.trouble === trouble).length;
  const entries = found
    .filter((each) => 'value' in each)
    .sort((first, second) => second.value.savedAtMs - first.value.savedAtMs);
  return { entries, damaged: count('damaged'), newer: count('newer') };
}
