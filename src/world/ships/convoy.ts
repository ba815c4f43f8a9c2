import { approachDeg, wrapDeg } from '../../core/angles';
import { approach } from '../../core/numbers';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { AGILITY, MERCHANT, ZIG_PLANS, ZIG_ZAGS } from '../../core/tuning/enemies';
import { SEA_ROOM } from '../../core/tuning/seabed';
import { knotsToMps, TICK_S } from '../../core/units';
import { advance } from '../bodies';
import { isDue, nowS } from '../clock';
import type { Radio } from '../enemies/radio';
import type { World } from '../state';
import { clearCourseDeg } from './seaRoom';
import type { Convoy } from './ship';
import { zigOffsetDeg } from './steering';

/** Whether the merchants are acting on an alarm. */
export function isAlarmed({ alarmAtS, firstAlarmAtS }: Radio, timeS: number): boolean {
  return timeS - alarmAtS < MERCHANT.calmsAfterS && timeS - firstAlarmAtS >= MERCHANT.actsAfterS;
}

export function raiseAlarm(radio: Radio, timeS: number): void {
  if (timeS - radio.alarmAtS >= MERCHANT.calmsAfterS) radio.firstAlarmAtS = timeS;
  radio.alarmAtS = timeS;
}

function wheelFromShoals({ ocean }: World, convoy: Convoy, zigDeg: number): void {
  const wantedDeg = convoy.baseCourseDeg + zigDeg;
  const clearDeg = clearCourseDeg(
    ocean.weather.place,
    convoy,
    wantedDeg,
    SEA_ROOM.lookAheadM.convoy,
  );
  if (clearDeg !== wantedDeg) convoy.baseCourseDeg = wrapDeg(clearDeg - zigDeg);
}

/** The guide turns and gathers way no faster than the clumsiest ship that must follow it. */
export function guideConvoy(world: World, convoy: Convoy): void {
  const alarmed = isAlarmed(world.radio, nowS(world));
  const calmPattern = DIFFICULTIES[world.difficulty].convoysZigZag
    ? ZIG_PLANS[convoy.zigPlan]
    : null;
  const offsetDeg = zigOffsetDeg(convoy, alarmed ? ZIG_ZAGS.alarmed : calmPattern, nowS(world));
  if (isDue(world, 1)) wheelFromShoals(world, convoy, offsetDeg);
  const { turnDegPerS, accelerationMps2 } = AGILITY.tanker;
  const courseDeg = convoy.baseCourseDeg + offsetDeg;
  const speedMps = Math.max(convoy.cruiseMps, alarmed ? knotsToMps(SHIP_CLASSES.tanker.topKt) : 0);
  convoy.headingDeg = approachDeg(convoy.headingDeg, courseDeg, turnDegPerS * TICK_S);
  convoy.speedMps = approach(convoy.speedMps, speedMps, accelerationMps2 * TICK_S);
  advance(convoy);
}
