import { clipCoasts } from '../core/atlas/clipCoasts';
import type { LonLat } from '../core/gap';

// The build runs this file and ships only its result, so the world's coasts stay behind.

/** Coarser than the atlas's. Hulls steer by these, so any change would alter a link's hunt. */
export const COASTS: LonLat[][] = clipCoasts(
  { westDeg: -36, eastDeg: 4, southDeg: 57, northDeg: 71 },
  0.02,
);
