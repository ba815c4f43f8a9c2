import type { TorpedoType } from './boat';
import { clamp, lerp } from './numbers';
import { SEEKER, TORPEDO } from './tuning/weapons';
import { knotsToMps } from './units';

/** The TDC's arming distance is for a seeker. A straight-runner's pistol arms by itself. */
export function armingDistanceM(type: TorpedoType, setM: number): number {
  return type === 'straight' ? TORPEDO.pistolArmsM : setM;
}

/** A seeker cannot hear a ship that has lost her way, or her engines. */
export function areScrewsStill(speedMps: number, engineShare = 1): boolean {
  return speedMps < knotsToMps(SEEKER.slowestKt) || engineShare === 0;
}

/** The noise of the waves shortens a seeker's reach against what is on the surface. */
export function seekerReachM(calmReachM: number, quarryDepthM: number, seaState: number): number {
  if (quarryDepthM !== 0) return calmReachM;
  const { clearSeaState, worstSeaState, worstShare } = SEEKER;
  const roughness = (seaState - clearSeaState) / (worstSeaState - clearSeaState);
  return calmReachM * lerp(1, worstShare, clamp(roughness, 0, 1));
}

/** How far a fish runs clear of a hull, over or under. A surface ship's depth is zero. */
export function clearanceM(fishDepthM: number, hullDepthM: number, draughtM: number): number {
  return hullDepthM === 0 ? Math.max(0, fishDepthM - draughtM) : Math.abs(fishDepthM - hullDepthM);
}

/** A towed noisemaker is no body of its own, so it goes by its ship's id, negated. */
export const towedDecoyId = (shipId: number): number => -shipId;

/** The ship that tows a noise. Null if the noise is not a towed noisemaker. */
export const towingShipId = (noiseId: number): number | null => (noiseId < 0 ? -noiseId : null);
