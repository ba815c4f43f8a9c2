import { degToRad, separationDeg } from '../../core/angles';
import { velocityOf } from '../../core/geometry';
import type { Optics } from '../../core/reports';
import { OPTICAL_EARTH_RADIUS_M } from '../../core/tuning/sea';
import { TICK_S } from '../../core/units';
import type { Point } from '../../procedural/modelling';
import type { View } from '../../stations/state';

/** All of the crew's view that the picture is made from. */
export type ScopeView = Pick<View, 'tick' | 'boat' | 'weather' | 'periscope'>;

interface Sighted {
  bearingDeg: number;
  rangeM: number;
}

/**
 * The periscope's place and moment in one frame, reckoned on from the last tick. Points are measured
 * from the lens, with X east, Y up and Z south.
 */
export class ScopeFrame {
  readonly timeS: number;
  readonly eyeHeightM: number;
  /** How far the boat has run since the tick. */
  private readonly ranM: { east: number; north: number };

  constructor(
    readonly view: ScopeView,
    readonly optics: Optics,
    readonly sinceTickS: number,
    readonly bearingDeg: number,
    readonly halfWidthDeg: number,
  ) {
    const { eastMps, northMps } = velocityOf(view.boat);
    this.timeS = view.tick * TICK_S + sinceTickS;
    this.eyeHeightM = optics.eyeHeightM - view.boat.depthRateMps * sinceTickS;
    this.ranM = { east: eastMps * sinceTickS, north: northMps * sinceTickS };
  }

  get eastM(): number {
    return this.view.boat.eastM + this.ranM.east;
  }

  get northM(): number {
    return this.view.boat.northM + this.ranM.north;
  }

  /** Mean sea level under a sighting, which the Earth's curve drops with range. */
  locate({ bearingDeg, rangeM }: Sighted, headingDeg = 0, speedMps = 0): Point {
    const { eastMps, northMps } = velocityOf({ headingDeg, speedMps });
    const bearingRad = degToRad(bearingDeg);
    return [
      rangeM * Math.sin(bearingRad) + eastMps * this.sinceTickS - this.ranM.east,
      -this.eyeHeightM - rangeM ** 2 / (2 * OPTICAL_EARTH_RADIUS_M),
      -(rangeM * Math.cos(bearingRad) + northMps * this.sinceTickS - this.ranM.north),
    ];
  }

  /** Whether anything within a radius of a sighting could be in the picture. */
  takesIn({ bearingDeg, rangeM }: Sighted, radiusM: number): boolean {
    if (rangeM <= radiusM) return true;
    const outsideDeg = separationDeg(bearingDeg, this.bearingDeg) - this.halfWidthDeg;
    return degToRad(outsideDeg) < Math.asin(radiusM / rangeM);
  }
}
