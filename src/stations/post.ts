import type { StationId } from '../core/stationIds';

/** Somewhere that the captain can put his own hands on the controls. */
export type Post = StationId | 'periscope';
