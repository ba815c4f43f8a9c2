import type { TorpedoType } from './boat';
import { clamp, lerp } from './numbers';
import { SEEKER, TORPEDO } from './tuning/weapons';

/** The TDC's arming distance is for a seeker. A straight-runner's pistol arms by itself. */
export function armingDistanceM(type: TorpedoType, setM: number): number {
  return type === 'straight' ? TORPEDO.pistolArmsM : setM;
}

/** The share of its reach that a seeker keeps against a surface ship, in the noise of the waves. */
export function surfaceHearingShare(seaState: number): number {
  const { clearSeaState, worstSeaState, worstShare } = SEEKER;
  const roughness = (seaState - clearSeaState) / (worstSeaState - clearSeaState);
  return lerp(1, worstShare, clamp(roughness, 0, 1));
}

/** How far a fish runs clear of a hull, over or under. A surface ship's depth is zero. */
export function clearanceM(fishDepthM: number, hullDepthM: number, draughtM: number): number {
  return hullDepthM === 0 ? Math.max(0, fishDepthM - draughtM) : Math.abs(fishDepthM - hullDepthM);
}
