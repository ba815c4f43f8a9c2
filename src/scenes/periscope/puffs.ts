import type { Point } from '../../procedural/modelling';
import type { Batch } from '../batch';

/** One ragged disc of smoke, spray or flame. */
export interface Puff {
  at: Point;
  /** From 0 to 1. It picks the outline. */
  seed: number;
  radiusM: number;
  /** Its height over its width. */
  stretch?: number;
  colour: Point;
  opacity: number;
  /** About 1 for a flame. */
  heat?: number;
  /** About 1 for a signal lamp. */
  shine?: number;
}

export const SPRAY: Point = [0.92, 0.96, 1];
export const SOOT: Point = [0.035, 0.032, 0.03];

/** How fast the outline boils, in repeats of its pattern a second. */
const BOILING = { cool: 0.02, burning: 0.3 } as const;

export function addPuff(batch: Batch, puff: Puff): void {
  const { at, seed, radiusM, stretch = 1, colour, opacity, heat = 0, shine = 0 } = puff;
  const boiling = heat > 0 ? BOILING.burning : BOILING.cool;
  // prettier-ignore
  batch.add([
    at[0], at[1], at[2], seed,
    colour[0], colour[1], colour[2], opacity,
    radiusM, radiusM * stretch, heat, shine,
    boiling, 0, 0, 0,
  ]);
}
