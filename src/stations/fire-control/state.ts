import type { BoatStatus } from '../../core/boat';
import type { TmaSolution } from '../../core/tma/types';
import { createTdc, type Tdc, type TdcRow } from './tdc';

export interface FireControl {
  tdc: Tdc;
  /** The name of the sonar contact that the TDC is working on. */
  target: string | null;
  selectedRow: TdcRow;
  /** An index into the scope's ranges. */
  scopeRange: number;
  /** The TMA screen plots the bearings themselves, or how far each lies from the TDC's curve. */
  tmaPage: 'bearings' | 'errors';
  solution: TmaSolution | null;
  /** A solution that the plotter is still drawing. */
  pending: { dueTick: number; solution: TmaSolution } | null;
  selectedFish: number | null;
  /** When the last torpedo, and the last noisemaker, left the boat. */
  firedTick: number | null;
  noisemakerTick: number | null;
}

export function createFireControl(boat: BoatStatus): FireControl {
  return {
    tdc: createTdc(boat),
    target: null,
    selectedRow: 'range',
    scopeRange: 1,
    tmaPage: 'bearings',
    solution: null,
    pending: null,
    selectedFish: null,
    firedTick: null,
    noisemakerTick: null,
  };
}
