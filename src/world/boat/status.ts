import { wrapDeg } from '../../core/angles';
import type { BoatStatus } from '../../core/boat';
import { createStream } from '../../core/random';
import { DEPTH, TELEGRAPH_KT } from '../../core/tuning/boat';
import { DIFFICULTIES, type DifficultyId } from '../../core/tuning/difficulty';
import { PROBES_CARRIED } from '../../core/tuning/weapons';
import { knotsToMps } from '../../core/units';
import { NEVER_S } from '../clock';
import type { PlacedBoat } from '../scenario';
import type { Aboard } from '../state';
import { firstLoad } from './tubes';

export function createBoat(placed: PlacedBoat, difficulty: DifficultyId): BoatStatus {
  return {
    eastM: placed.eastM,
    northM: placed.northM,
    depthM: placed.depthM,
    headingDeg: wrapDeg(placed.headingDeg),
    speedMps: knotsToMps(TELEGRAPH_KT[placed.telegraph]),
    depthRateMps: 0,
    pitchDeg: 0,
    heelDeg: 0,
    telegraph: placed.telegraph,
    rudderDeg: 0,
    orderedRudderDeg: 0,
    orderedCourseDeg: null,
    orderedDepthM: placed.depthM,
    blowing: false,
    pumping: false,
    isSettling: false,
    isBottomed: false,
    broached: placed.depthM < DEPTH.broachedM,
    cavitating: false,
    silentRunning: false,
    dieselsRunning: false,
    selfNoiseDb: 0,
    batteryPercent: 100,
    oxygenPercent: 100,
    airPercent: [100, 100, 100],
    hullPercent: 100,
    masts: {
      scope: { raised: placed.scopeRaised, dry: placed.scopeRaised },
      snorkel: { raised: false, dry: false },
    },
    ...firstLoad(placed, DIFFICULTIES[difficulty]),
    noisemakers: placed.noisemakers,
    probes: PROBES_CARRIED,
    pingReadyInS: 0,
    faults: [],
    wires: [],
  };
}

export function createAboard(seed: number, placed: PlacedBoat): Aboard {
  const { reloads, noisemakers, homing } = placed;
  return {
    hydrophoneDeg: wrapDeg(placed.headingDeg),
    dieselStallLeftS: 0,
    valveShutAtS: NEVER_S,
    exposedAtS: null,
    collidedAtS: NEVER_S,
    fullStores: { reloads, noisemakers, ...(homing !== undefined && { homing }) },
    stream: createStream(seed, 'damage'),
  };
}

/**
 * Written out because it runs every tick. A general deep copy is many times slower, and a spread
 * with fields after it gives each copy a new hidden class in V8, which slows all that reads it.
 */
export function copyStatus(boat: BoatStatus): BoatStatus {
  const { airPercent, masts, tubes } = boat;
  return {
    eastM: boat.eastM,
    northM: boat.northM,
    depthM: boat.depthM,
    headingDeg: boat.headingDeg,
    speedMps: boat.speedMps,
    depthRateMps: boat.depthRateMps,
    pitchDeg: boat.pitchDeg,
    heelDeg: boat.heelDeg,
    telegraph: boat.telegraph,
    rudderDeg: boat.rudderDeg,
    orderedRudderDeg: boat.orderedRudderDeg,
    orderedCourseDeg: boat.orderedCourseDeg,
    orderedDepthM: boat.orderedDepthM,
    blowing: boat.blowing,
    pumping: boat.pumping,
    isSettling: boat.isSettling,
    isBottomed: boat.isBottomed,
    broached: boat.broached,
    cavitating: boat.cavitating,
    silentRunning: boat.silentRunning,
    dieselsRunning: boat.dieselsRunning,
    selfNoiseDb: boat.selfNoiseDb,
    batteryPercent: boat.batteryPercent,
    oxygenPercent: boat.oxygenPercent,
    airPercent: [airPercent[0], airPercent[1], airPercent[2]],
    hullPercent: boat.hullPercent,
    masts: { scope: { ...masts.scope }, snorkel: { ...masts.snorkel } },
    tubes: [{ ...tubes[0] }, { ...tubes[1] }],
    racks: { ...boat.racks },
    noisemakers: boat.noisemakers,
    probes: boat.probes,
    pingReadyInS: boat.pingReadyInS,
    faults: boat.faults.map((fault) => ({ ...fault })),
    wires: boat.wires.map((wire) => ({ ...wire, aim: { ...wire.aim } })),
  };
}
