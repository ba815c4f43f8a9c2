import type { Position } from '../../core/geometry';

/** The echo sounder's. Its depth is the seabed's, from the surface. */
export interface Sounding extends Position {
  underKeelM: number;
  tick: number;
}

/** What the chart says that the boat is ordered into: the bottom here, or a shoal or the shore ahead. */
export type Hazard = 'bottom' | 'shoal' | 'shore';

export interface Pilotage {
  /** The latest is last. */
  soundings: Sounding[];
  hazard: Hazard | null;
}
