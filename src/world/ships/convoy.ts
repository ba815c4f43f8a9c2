import { approachDeg } from '../../core/angles';
import { approach } from '../../core/numbers';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { AGILITY, MERCHANT, ZIG_ZAGS } from '../../core/tuning/enemies';
import { knotsToMps, TICK_S } from '../../core/units';
import { advance } from '../bodies';
import { nowS } from '../clock';
import type { Radio } from '../enemies/radio';
import type { World } from '../state';
import type { Convoy } from './ship';
import { zigOffsetDeg } from './steering';

export function isAlarmed(radio: Radio, timeS: number): boolean {
  return timeS - radio.alarmAtS < MERCHANT.calmsAfterS;
}

/** The guide turns and gathers way no faster than the clumsiest ship that must follow it. */
export function guideConvoy(world: World, convoy: Convoy): void {
  const alarmed = isAlarmed(world.radio, nowS(world));
  const calmPattern = DIFFICULTIES[world.difficulty].convoysZigZag ? ZIG_ZAGS.cruising : null;
  const offsetDeg = zigOffsetDeg(convoy, alarmed ? ZIG_ZAGS.alarmed : calmPattern, nowS(world));
  const { turnDegPerS, accelerationMps2 } = AGILITY.tanker;
  const { cruiseKt, topKt } = SHIP_CLASSES.tanker;
  const courseDeg = convoy.baseCourseDeg + offsetDeg;
  const speedMps = knotsToMps(alarmed ? topKt : cruiseKt);
  convoy.headingDeg = approachDeg(convoy.headingDeg, courseDeg, turnDegPerS * TICK_S);
  convoy.speedMps = approach(convoy.speedMps, speedMps, accelerationMps2 * TICK_S);
  advance(convoy);
}
