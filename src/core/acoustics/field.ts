import { degToRad } from '../angles';
import { powerToDb } from '../decibels';
import { readCurve, type Curve, type Medium, type Receivers, type Source } from './medium';
import { Ray } from './ray';
import { sliceOf } from './slice';

/** The loss where no ray comes, and under the seabed. */
export const SILENCE_DB = 200;

const STEEPEST_RAD = degToRad(85);
/** Level rays carry furthest, so they are launched this many times closer than the average. */
const CROWDING = 25;
/** A ray's power is shared over at least this depth each way, which takes the edge off caustics. */
const LEAST_SPREAD_M = 1;
/** And over at most this share of the depths that it can reach, so that it stays where it dwells. */
const MOST_SPREAD_SHARE = 0.4;

/** From straight up at -1 to straight down at 1. */
function launchAngleRad(position: number): number {
  return STEEPEST_RAD * (position / CROWDING + (1 - 1 / CROWDING) * position ** 3);
}

/** Sums the power of rays at a grid of receivers. */
class PowerGrid {
  /** By range and then by depth, and not yet divided by the range. */
  readonly power: Float64Array;
  private readonly depthsM: Float64Array;
  private readonly rangesM: Float64Array;
  private readonly bedDepthsM: Float64Array;

  constructor({ depthsM, rangesM }: Receivers, seabed: Curve) {
    this.depthsM = Float64Array.from(depthsM);
    this.rangesM = Float64Array.from(rangesM);
    this.bedDepthsM = this.rangesM.map((rangeM) => readCurve(seabed, rangeM));
    this.power = new Float64Array(depthsM.length * rangesM.length);
  }

  addRay(ray: Ray, fanRad: number): void {
    const { rangesM } = this;
    let column = 0;
    do {
      const endM = ray.rangeM + ray.runM;
      for (; column < rangesM.length && rangesM[column] <= endM; column++) {
        this.addCrossing(ray, fanRad, column);
      }
    } while (column < rangesM.length && ray.advance());
  }

  /** A triangle about the ray, as wide as its fan, folded back where the ray itself would turn. */
  private addCrossing(ray: Ray, fanRad: number, column: number): void {
    const { depthsM, power } = this;
    const runM = this.rangesM[column] - ray.rangeM;
    const centreM = ray.depthM + runM * (ray.slope + ray.sag * runM);
    const topM = ray.shallowestM;
    const footM = Math.min(ray.deepestM, this.bedDepthsM[column]);
    const fanM = Math.max(LEAST_SPREAD_M, Math.abs(ray.spreadM + ray.spreadPerM * runM));
    const spreadM = Math.min(fanM, MOST_SPREAD_SHARE * (footM - topM));
    const fromM = Math.max(topM, centreM - spreadM);
    const toM = Math.min(footM, centreM + spreadM);
    if (fromM > depthsM[depthsM.length - 1] || spreadM <= 0) return;

    let row = 0;
    while (depthsM[row] < fromM) row++;
    if (depthsM[row] > toM) return;
    const kept = ray.share * Math.exp(-ray.absorbedNepers - ray.nepersPerM * runM);
    const perM = (fanRad * kept) / (spreadM * spreadM);
    for (; row < depthsM.length && depthsM[row] <= toM; row++) {
      const depthM = depthsM[row];
      const direct = spreadM - Math.abs(depthM - centreM);
      const offTop = Math.max(0, spreadM - (depthM + centreM - 2 * topM));
      const offFoot = Math.max(0, spreadM - (2 * footM - depthM - centreM));
      power[column * depthsM.length + row] += perM * (direct + offTop + offFoot);
    }
  }
}

export interface TraceOptions {
  /** Told the share of the rays that are done. */
  onProgress?(share: number): void;
  /** How many arcs a ray is followed for. The game's own seas need few. */
  mostArcs?: number;
  /** Told of each ray that had more, with the angle of the fan whose power is lost with it. */
  onCutShort?(rangeM: number, lostRad: number): void;
}

/** The loss to each receiver, by depth and then by range, in decibels from one metre. */
export function traceLossDb(
  medium: Medium,
  source: Source,
  receivers: Receivers,
  rays: number,
  { mostArcs, onCutShort, onProgress }: TraceOptions = {},
): Float32Array[] {
  const { depthsM, rangesM } = receivers;
  const ray = new Ray(
    sliceOf(medium, source.frequencyHz, rangesM[rangesM.length - 1] + 1),
    mostArcs,
  );
  const grid = new PowerGrid(receivers, medium.seabed);
  for (let index = 0; index < rays; index++) {
    const fromRad = launchAngleRad((2 * index) / rays - 1);
    const toRad = launchAngleRad((2 * (index + 1)) / rays - 1);
    ray.launch(source.depthM, (fromRad + toRad) / 2, toRad - fromRad);
    grid.addRay(ray, toRad - fromRad);
    onProgress?.(index / rays);
    if (ray.isCutShort) onCutShort?.(ray.rangeM, (toRad - fromRad) * ray.share);
  }
  return depthsM.map((_, row) => {
    const lossDb = new Float32Array(rangesM.length);
    for (let column = 0; column < rangesM.length; column++) {
      const power = grid.power[column * depthsM.length + row] / rangesM[column];
      lossDb[column] = Math.min(SILENCE_DB, -powerToDb(power));
    }
    return lossDb;
  });
}
