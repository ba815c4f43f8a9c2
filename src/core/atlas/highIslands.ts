import { smoothstep } from '../numbers';

/**
 * Steep islands that ETOPO5 has at under 200 m. Each height is half to three quarters of the
 * group's highest summit, and fades out over an ellipse round the group.
 */
const HIGH_ISLANDS = [
  { name: 'Faroes', lonDeg: -7, latDeg: 62, lonReachDeg: 2, latReachDeg: 1, heightM: 660 },
  { name: 'Lofoten', lonDeg: 14, latDeg: 68.3, lonReachDeg: 3, latReachDeg: 1.2, heightM: 800 },
  { name: 'Shetland', lonDeg: -1.3, latDeg: 60.3, lonReachDeg: 1.5, latReachDeg: 1, heightM: 220 },
  {
    name: 'Jan Mayen',
    lonDeg: -8.2,
    latDeg: 71.1,
    lonReachDeg: 1,
    latReachDeg: 0.3,
    heightM: 1300,
  },
] as const;

/** Zero away from them. */
export function islandHeightM(lonDeg: number, latDeg: number): number {
  for (const island of HIGH_ISLANDS) {
    const across = (lonDeg - island.lonDeg) / island.lonReachDeg;
    const up = (latDeg - island.latDeg) / island.latReachDeg;
    const squared = across * across + up * up;
    if (squared < 1) return island.heightM * smoothstep(squared, 1, 0);
  }
  return 0;
}
