import { degToRad, radToDeg, wrapDeg } from '../../core/angles';
import { ASSURED_WITHIN_M, assuredDepthM } from '../../core/atlas/seaRoom';
import { horizontalRangeM, pointAt, trueBearingDeg } from '../../core/geometry';
import { lerp } from '../../core/numbers';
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
import { SEA_ROOM } from '../../core/tuning/seabed';
import { knotsToMps } from '../../core/units';
import type { Offset } from '../bodies';
import { NEVER_S } from '../clock';
import type { Convoy } from '../ships/ship';
import type { Director, World } from '../state';

const MOST_DRAWS = 200;
/** A convoy's track is clear of shoals until it is this far past the boat. */
const CLEAR_BEYOND_M = 6000;

const drawKey = <Key extends string>(stream: RandomStream, table: Record<Key, unknown>): Key =>
  drawOne(stream, Object.keys(table) as Key[]);

/** A slower boat can meet a convoy only from inside this angle on its bow. */
function widestAngleOnBowDeg(speedKt: number): number {
  return radToDeg(Math.asin(Math.min(CONVOY.interceptKt / speedKt, Math.SQRT1_2)));
}

/** `licence` runs from 0, the usual meeting, to 1: on any bearing, far off and passing wide. */
function drawConvoy({ director, boat, seed, difficulty }: World, licence: number): Convoy {
  const { stream, wave } = director;
  const spans = ENCOUNTERS[DIFFICULTIES[difficulty].kindEncounters ? 'kind' : 'usual'];
  const {
    rangeM = drawWithin(stream, spans.rangeM),
    passesM = drawWithin(stream, spans.passesM),
    speedKt = drawWithin(stream, spans.speedKt),
  } = director.plan.convoy ?? {};
  const widestDeg = lerp(CONVOY.offBowDeg, 180, Math.sqrt(licence));
  const offBowDeg = drawUniform(stream, -widestDeg, widestDeg);
  const start = pointAt(boat, boat.headingDeg + offBowDeg, rangeM * (1 + 2 * licence));
  const wantedDeg = radToDeg(Math.asin(Math.min(1, passesM / rangeM)));
  const angleOnBowDeg =
    drawOne(stream, [-1, 1]) * lerp(Math.min(wantedDeg, widestAngleOnBowDeg(speedKt)), 90, licence);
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

function hasSeaRoom({ ocean, boat }: World, convoy: Convoy): boolean {
  const trackM = horizontalRangeM(convoy, boat) + CLEAR_BEYOND_M;
  for (let runM = 0; runM <= trackM; runM += ASSURED_WITHIN_M) {
    const point = pointAt(convoy, convoy.baseCourseDeg, runM);
    if (assuredDepthM(ocean.weather.place, point) < SEA_ROOM.wantedM) return false;
  }
  return true;
}

/** Null if the boat is so far in among the land that no convoy could come by. */
export function planConvoy(world: World): Convoy | null {
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const convoy = drawConvoy(world, (draw / MOST_DRAWS) ** 2);
    if (hasSeaRoom(world, convoy)) return convoy;
  }
  return null;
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
