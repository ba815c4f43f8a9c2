import { createAce } from './ace';
import type { Captain } from './captain';
import { createDeaf } from './deaf';
import { createLazy } from './lazy';
import { createReckless } from './reckless';

export const CAPTAIN_IDS = ['ace', 'idle', 'reckless', 'deaf', 'lazy'] as const;
export type CaptainId = (typeof CAPTAIN_IDS)[number];

/** Each call gives a captain with a fresh memory, good for one patrol. */
export const CAPTAINS: Readonly<Record<CaptainId, () => Captain>> = {
  ace: createAce,
  idle: () => () => [],
  reckless: createReckless,
  deaf: createDeaf,
  lazy: createLazy,
};
