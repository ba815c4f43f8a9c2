import { degToRad, radToDeg, wrapDeg } from '../../core/angles';
import { pointAt, trueBearingDeg } from '../../core/geometry';
import {
  createStream,
  drawOne,
  drawUniform,
  drawWithin,
  type RandomStream,
} from '../../core/random';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { CONVOY, ENCOUNTERS, FORMATIONS, SCREENS } from '../../core/tuning/director';
import { ZIG_PLANS } from '../../core/tuning/enemies';
import { knotsToMps } from '../../core/units';
import type { Offset } from '../bodies';
import { NEVER_S } from '../clock';
import type { Convoy } from '../ships/ship';
import type { Director, World } from '../state';

const drawKey = <Key extends string>(stream: RandomStream, table: Record<Key, unknown>): Key =>
  drawOne(stream, Object.keys(table) as Key[]);

/** A slower boat can meet a convoy only from inside this angle on its bow. */
function widestAngleOnBowDeg(speedKt: number): number {
  return radToDeg(Math.asin(Math.min(CONVOY.interceptKt / speedKt, Math.SQRT1_2)));
}

export function planConvoy({ director, boat, seed, difficulty }: World): Convoy {
  const { stream, wave } = director;
  const spans = ENCOUNTERS[DIFFICULTIES[difficulty].kindEncounters ? 'kind' : 'usual'];
  const {
    rangeM = drawWithin(stream, spans.rangeM),
    passesM = drawWithin(stream, spans.passesM),
    speedKt = drawWithin(stream, spans.speedKt),
  } = director.plan.convoy ?? {};
  const offBowDeg = drawUniform(stream, -CONVOY.offBowDeg, CONVOY.offBowDeg);
  const start = pointAt(boat, boat.headingDeg + offBowDeg, rangeM);
  const wantedDeg = radToDeg(Math.asin(Math.min(1, passesM / rangeM)));
  const angleOnBowDeg =
    drawOne(stream, [-1, 1]) * Math.min(wantedDeg, widestAngleOnBowDeg(speedKt));
  const courseDeg = wrapDeg(trueBearingDeg(start, boat) + angleOnBowDeg);
  return {
    ...start,
    headingDeg: courseDeg,
    speedMps: knotsToMps(speedKt),
    baseCourseDeg: courseDeg,
    cruiseMps: knotsToMps(speedKt),
    zigPlan: drawKey(stream, ZIG_PLANS),
    zig: { offsetDeg: 0, endsAtS: NEVER_S },
    shipsHit: 0,
    stream: createStream(seed, `convoy ${wave}`),
  };
}

/** Columns and rows, centred on the guide. The first is the leading corner. */
export function merchantStations({ stream, plan }: Director, count: number): Offset[] {
  const formation = plan.convoy?.formation ?? drawKey(stream, FORMATIONS);
  const { breadth, columnGapM, rowGapM } = FORMATIONS[formation];
  const columns = Math.min(count, Math.ceil(Math.sqrt(count * breadth)));
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => ({
    aheadM: ((rows - 1) / 2 - Math.floor(index / columns)) * rowGapM,
    starboardM: ((index % columns) - (columns - 1) / 2) * columnGapM,
  }));
}

export function screenStations(
  stream: RandomStream,
  count: number,
  [corner]: readonly Offset[],
): Offset[] {
  const radiusM = Math.hypot(corner.aheadM, corner.starboardM) + drawWithin(stream, CONVOY.screenM);
  const side = drawOne(stream, [-1, 1]);
  const bearingsDeg = drawOne(stream, SCREENS).slice(0, count);
  return bearingsDeg.map((bearingDeg) => ({
    aheadM: radiusM * Math.cos(degToRad(bearingDeg)),
    // Adding zero turns -0 into 0, which is what JSON would store.
    starboardM: side * radiusM * Math.sin(degToRad(bearingDeg)) + 0,
  }));
}
