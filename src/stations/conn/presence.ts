import type { Post } from '../post';
import type { DirectCommand } from '../commands';
import type { Wheel } from './wheel';

/** CSS pixels from the top left corner of the view. */
export type ViewPx = readonly [x: number, y: number];

/** Where the captain is and what he is doing. Input keeps it and scenes show it; no save needs it. */
export interface Presence {
  /** Null while he walks. */
  post: Post | null;
  /** Null until the mouse has moved, and while it steers his head. */
  pointerPx: ViewPx | null;
  walk: { forward: number; right: number };
  wheel: Wheel | null;
  /** Ahead of the boat's own figure by up to a tick, so that the picture follows the hand. */
  scopeBearingDeg: number;
  /** The recognition manual's open page, from 1; 0 while it is shut. */
  manualPage: number;
}

export const MANUAL_PAGES = 2;

/** What a hand on a panel asks for. */
export type Intent = { actionId: string } | { command: DirectCommand };

/** The name of the key that is bound to an action just now, if any is. */
export type KeyNamer = (actionId: string) => string | null;
