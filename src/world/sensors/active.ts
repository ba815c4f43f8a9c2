import { echoExcessDb, type Listener } from '../../core/acoustics/sonarEquation';
import { wrapDeg } from '../../core/angles';
import { rangeRateMps, slantRangeM, trueBearingDeg } from '../../core/geometry';
import { gaussianAt } from '../../core/random';
import type { SoundClass } from '../../core/reports';
import { ACTIVE, SOUND_SPEED_MPS } from '../../core/tuning/sound';
import { boatAsListener } from '../boat/noise';
import { advance, pointOf, positionOf, type Noisy } from '../bodies';
import { nowS } from '../clock';
import type { WorldEvent } from '../events';
import { BOAT_ID, type EchoInFlight, type World } from '../state';
import { sensorKey } from './dice';
import { flickerDb } from './passive';

/** Bow-on. A torpedo is too small to return an echo. */
export const TARGET_STRENGTH_DB: Readonly<Record<SoundClass, number>> = {
  merchant: ACTIVE.surfaceShipDb,
  warship: ACTIVE.surfaceShipDb,
  trawler: ACTIVE.submarineDb,
  submarine: ACTIVE.submarineDb,
  whale: ACTIVE.whaleDb,
  noisemaker: ACTIVE.noisemakerDb,
  torpedo: -Infinity,
};

function echoFrom(world: World, listener: Listener, target: Noisy): EchoInFlight | null {
  const { boat, ocean } = world;
  const key = sensorKey(world, 'echo', BOAT_ID, target.id);
  const strengthDb = TARGET_STRENGTH_DB[target.sound];
  const excessDb = echoExcessDb(ocean, listener, target, ACTIVE.boatPingDb, strengthDb);
  if (excessDb + flickerDb(key) < 0 || slantRangeM(boat, target) > ACTIVE.maxRangeM) return null;

  const struck = {
    ...positionOf(target),
    headingDeg: target.headingDeg,
    speedMps: target.speedMps,
  };
  advance(struck, slantRangeM(boat, target) / SOUND_SPEED_MPS);
  const rangeM = slantRangeM(boat, struck) * (1 + ACTIVE.rangeErrorShare * gaussianAt(key, 2));
  const ageS = rangeM / SOUND_SPEED_MPS;
  const bearingDeg = trueBearingDeg(boat, struck) + ACTIVE.bearingErrorDeg * gaussianAt(key);
  return {
    arrivesAtS: nowS(world) + 2 * ageS,
    echo: {
      targetId: target.id,
      from: pointOf(boat),
      bearingDeg: wrapDeg(bearingDeg),
      rangeM,
      ageS,
      dopplerMps: ACTIVE.dopplerErrorMps * gaussianAt(key, 3) - rangeRateMps(boat, target),
    },
  };
}

export function ping(world: World, events: WorldEvent[]): void {
  const { boat } = world;
  boat.pingReadyInS = ACTIVE.rechargeS;
  world.bangs.push({ what: 'ping', ...positionOf(boat), tick: world.tick });
  events.push({ kind: 'ping', byId: BOAT_ID, at: positionOf(boat) });

  // The layer answers every ping, so that its answer says nothing of what lies beyond it.
  const toLayerS = Math.abs(world.ocean.layerDepthM - boat.depthM) / SOUND_SPEED_MPS;
  world.echoes.push({ arrivesAtS: nowS(world) + 2 * toLayerS + ACTIVE.reverberationS, echo: null });
  const listener = boatAsListener(world);
  for (const target of [...world.ships, ...world.whales, ...world.decoys]) {
    const echo = echoFrom(world, listener, target);
    if (echo !== null) world.echoes.push(echo);
  }
  world.echoes.sort((first, second) => first.arrivesAtS - second.arrivesAtS);
}

export function receiveEchoes(world: World, events: WorldEvent[]): void {
  while (world.echoes.length > 0 && world.echoes[0].arrivesAtS <= nowS(world)) {
    const [{ echo }] = world.echoes.splice(0, 1);
    events.push(echo === null ? { kind: 'reverberation' } : { kind: 'echo', echo });
  }
}
