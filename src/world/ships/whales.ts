import { wrapDeg } from '../../core/angles';
import { hashKey, uniformAt } from '../../core/random';
import { WHALE } from '../../core/tuning/enemies';
import { SOURCE_DB } from '../../core/tuning/sound';
import { knotsToMps } from '../../core/units';
import { advance, type Noisy } from '../bodies';
import { nowS } from '../clock';
import type { PlacedWhale } from '../scenario';
import type { World } from '../state';

export function addWhale(world: World, placed: PlacedWhale): void {
  world.whales.push({
    id: world.nextId++,
    eastM: placed.eastM,
    northM: placed.northM,
    depthM: WHALE.depthM,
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
  advance(whale);
}
