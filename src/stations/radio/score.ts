import type { Reckoning, Sinking } from '../../core/reports';

/** Sonar has heard a ship break up, or thinks so. */
export interface Claim {
  atS: number;
  bearingDeg: number;
}

export interface KnownSinking extends Sinking {
  knownBy: 'sight' | 'flag' | 'debrief';
}

/** The patrol's score, as far as the boat knows it. It is whole only once the patrol is over. */
export interface Score {
  sinkings: KnownSinking[];
  claims: Claim[];
  damaged: Reckoning['damaged'];
  tonnageGrt: number;
  torpedoesFired: number;
  wave: number;
  wavesCleared: number;
}

/** The noise is reported within a second of the event. */
const SAME_MOMENT_S = 1.5;

export const isClaimOf = (claim: Claim, sinking: Sinking): boolean =>
  Math.abs(claim.atS - sinking.brokeUpAtS) <= SAME_MOMENT_S;

/** The claims that no known sinking answers. */
export function openClaims({ claims, sinkings }: Score): Claim[] {
  return claims.filter((claim) => !sinkings.some((sinking) => isClaimOf(claim, sinking)));
}

export function createScore(): Score {
  const counts = { tonnageGrt: 0, torpedoesFired: 0, wave: 0, wavesCleared: 0 };
  return { sinkings: [], claims: [], damaged: [], ...counts };
}

export function credit(score: Score, sinking: Sinking, knownBy: KnownSinking['knownBy']): void {
  score.sinkings.push({ ...sinking, knownBy });
  score.tonnageGrt += sinking.tonnageGrt;
}

export function settleScore(score: Score, { sinkings, damaged }: Reckoning): void {
  const unknown = sinkings.filter(
    ({ name, brokeUpAtS }) =>
      !score.sinkings.some((known) => known.name === name && known.brokeUpAtS === brokeUpAtS),
  );
  for (const sinking of unknown) credit(score, sinking, 'debrief');
  score.damaged = damaged;
}
