import type { Playthrough, SaveMark } from '../../game';

/** What is known to be in storage under a patrol's key. */
export interface Checkpoint {
  /** Null until there is a save. */
  revision: string | null;
  tick: number;
  mark: SaveMark;
}

export interface OpenPatrol {
  playthrough: Playthrough;
  checkpoint: Checkpoint;
}

/**
 * By key, the patrols of this page that storage may not hold in full: the one under way, and any that
 * could not be saved. Continue, the list of replays and exports take them from here.
 */
export const UNSTORED = new Map<string, OpenPatrol>();
