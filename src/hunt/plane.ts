import { degToRad, radToDeg, wrapDeg } from '../core/angles';
import { MID_GAP } from '../core/atlas/place';
import { lonLatOf, pointOf, type LonLat } from '../core/gap';
import { METRES_PER_NAUTICAL_MILE } from '../core/units';

/** A place on the chart's projection, right and up from its origin. Its scale is true within 0.5%. */
export interface Spot {
  xNm: number;
  yNm: number;
}

export function spotOf(place: LonLat): Spot {
  const { eastM, northM } = pointOf(MID_GAP, place);
  return { xNm: eastM / METRES_PER_NAUTICAL_MILE, yNm: northM / METRES_PER_NAUTICAL_MILE };
}

export function placeOf({ xNm, yNm }: Spot): LonLat {
  return lonLatOf(MID_GAP, {
    eastM: xNm * METRES_PER_NAUTICAL_MILE,
    northM: yNm * METRES_PER_NAUTICAL_MILE,
  });
}

/** Several times faster than `Math.hypot`, which matters for each particle in each hour. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export function distanceNm(from: Spot, to: Spot): number {
  return lengthOf(to.xNm - from.xNm, to.yNm - from.yNm);
}

/** Clockwise from the chart's top, which is true north only on its middle meridian. */
export function gridBearingDeg(from: Spot, to: Spot): number {
  return wrapDeg(radToDeg(Math.atan2(to.xNm - from.xNm, to.yNm - from.yNm)));
}

/** The grid bearing of true north. */
export function northAtDeg(spot: Spot): number {
  const [longitudeDeg, latitudeDeg] = placeOf(spot);
  return gridBearingDeg(spot, spotOf([longitudeDeg, latitudeDeg + 0.1]));
}

export function spotAt(from: Spot, gridDeg: number, rangeNm: number): Spot {
  const angleRad = degToRad(gridDeg);
  return {
    xNm: from.xNm + rangeNm * Math.sin(angleRad),
    yNm: from.yNm + rangeNm * Math.cos(angleRad),
  };
}

export function between(from: Spot, to: Spot, share: number): Spot {
  return {
    xNm: from.xNm + share * (to.xNm - from.xNm),
    yNm: from.yNm + share * (to.yNm - from.yNm),
  };
}

/** Orders are given to the nearest mile, so that a link holds them exactly. */
export function nearestMile({ xNm, yNm }: Spot): Spot {
  return { xNm: Math.round(xNm) + 0, yNm: Math.round(yNm) + 0 };
}
