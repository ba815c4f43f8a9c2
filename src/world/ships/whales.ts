import { wrapDeg } from '../../core/angles';
import type { Point } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { hashKey, uniformAt } from '../../core/random';
import { WHALE } from '../../core/tuning/enemies';
import { SEA_ROOM } from '../../core/tuning/seabed';
import { SOURCE_DB } from '../../core/tuning/sound';
import { knotsToMps } from '../../core/units';
import { advance, type Noisy } from '../bodies';
import { isDue, nowS } from '../clock';
import type { PlacedWhale } from '../scenario';
import type { World } from '../state';
import { clearCourseDeg, deepestClearM } from './seaRoom';

const swimmingDepthM = ({ ocean }: World, point: Point): number =>
  clamp(deepestClearM(ocean.weather.place, point), 0, WHALE.depthM);

function keepToDeepWater(world: World, whale: Noisy): void {
  const { place } = world.ocean.weather;
  const { lookAheadM, wantedM } = SEA_ROOM;
  whale.headingDeg = clearCourseDeg(place, whale, whale.headingDeg, lookAheadM.whale, wantedM);
  whale.depthM = swimmingDepthM(world, whale);
}

export function addWhale(world: World, placed: PlacedWhale): void {
  world.whales.push({
    id: world.nextId++,
    eastM: placed.eastM,
    northM: placed.northM,
    depthM: swimmingDepthM(world, placed),
    headingDeg: wrapDeg(placed.headingDeg),
    speedMps: knotsToMps(WHALE.speedKt),
    depthRateMps: 0,
    sound: 'whale',
    noiseDb: 0,
  });
}

/** A whale sings and rests by turns, so her trace comes and goes. */
export function swim(world: World, whale: Noisy): void {
  const cycleS = WHALE.singsS + WHALE.restsS;
  const intoCycleS = (nowS(world) + cycleS * uniformAt(hashKey(world.seed, whale.id))) % cycleS;
  whale.noiseDb = intoCycleS < WHALE.singsS ? SOURCE_DB.whale : 0;
  if (isDue(world, 1)) keepToDeepWater(world, whale);
  advance(whale);
}
