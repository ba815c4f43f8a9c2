import { DEPTH } from '../core/tuning/boat';
import { DEFAULT_HEAVENS, DEFAULT_LAYER_DEPTH_M } from '../core/tuning/sea';
import { STORES } from '../core/tuning/weapons';
import type { PlacedBoat, Scenario } from './scenario';

const AT_PERISCOPE_DEPTH: PlacedBoat = {
  eastM: 0,
  northM: 0,
  depthM: DEPTH.periscopeM,
  headingDeg: 0,
  telegraph: 'slow',
  scopeRaised: false,
  ...STORES,
};

export const SCENARIOS: Readonly<Record<'endless' | 'convoy', Scenario>> = {
  endless: {
    hour: 9,
    ...DEFAULT_HEAVENS,
    varied: true,
    weather: { seaState: 2.5, windFromDeg: 250, rain: 0, cloud: 0.45, visibilityM: 12_000 },
    fronts: true,
    place: null,
    layerDepthM: DEFAULT_LAYER_DEPTH_M,
    boat: AT_PERISCOPE_DEPTH,
    ships: [],
    whales: [],
    waves: { firstRung: 1, count: null, resupply: true },
  },
  /** A first attack: three unescorted merchants cross the bow on a calm morning. */
  convoy: {
    hour: 8,
    ...DEFAULT_HEAVENS,
    weather: { seaState: 2, windFromDeg: 250, rain: 0, cloud: 0.3, visibilityM: 14_000 },
    fronts: true,
    place: null,
    layerDepthM: DEFAULT_LAYER_DEPTH_M,
    boat: { ...AT_PERISCOPE_DEPTH, scopeRaised: true },
    ships: [
      { shipClass: 'freighter', eastM: -350, northM: 1500, headingDeg: 90 },
      { shipClass: 'tanker', eastM: -1200, northM: 1700, headingDeg: 90 },
      { shipClass: 'freighter', eastM: 650, northM: 2050, headingDeg: 90 },
    ],
    whales: [],
    waves: { firstRung: 1, count: null, resupply: true },
  },
};
