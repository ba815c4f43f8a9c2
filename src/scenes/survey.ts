import type { Place } from '../core/atlas/place';
import { seabedDepthM } from '../core/atlas/seabed';
import { shoresNear } from '../core/atlas/shores';
import type { Point } from '../core/geometry';
import { roundToStep } from '../core/numbers';

/** A patch is at least this much wider than is asked, so that it lasts while the next is made. */
const SPARE = 1.25;
/** A patch's middle moves by so many of its cells at a time, and its vertices keep their places. */
const SHIFT_CELLS = 8;
/** About a millisecond's work. */
const ROWS_A_FRAME = 8;

export interface SurveyPlan {
  /** Along each side: an even number, from 100 to 254. */
  cells: number;
  isLandOnly: boolean;
}

interface Square {
  place: Place;
  centre: Point;
  stepM: number;
}

/** Three numbers to a vertex, as `Terrain` describes them. */
export interface Patch extends Square {
  positions: Float32Array;
  slopes: Float32Array;
  indices: Uint16Array;
}

/** Pauses after each row. */
function* surveyOf(square: Square, { cells, isLandOnly }: SurveyPlan): Generator<void, Patch> {
  const { place, centre, stepM } = square;
  const isWanted = !isLandOnly || shoresNear(place, centre, 0.6 * cells * stepM).length > 0;
  const side = isWanted ? cells + 1 : 0;
  const [positions, slopes] = [0, 1].map(() => new Float32Array(3 * side * side));
  for (let row = 0; row < side; row++) {
    for (let column = 0, at = 3 * row * side; column < side; column++, at += 3) {
      const eastM = (positions[at] = centre.eastM + (column - cells / 2) * stepM);
      const northM = (positions[at + 1] = centre.northM + (row - cells / 2) * stepM);
      positions[at + 2] = seabedDepthM(place, { eastM, northM });
    }
    yield;
  }

  const depthM = (vertex: number): number => positions[3 * vertex + 2];
  const indices = new Uint16Array(6 * side * side);
  let count = 0;
  for (let row = 1; row < side - 1; row++) {
    for (let at = row * side + 1; at < (row + 1) * side - 1; at++) {
      const north = at + side;
      slopes[3 * at] = (depthM(at - 1) - depthM(at + 1)) / (2 * stepM);
      slopes[3 * at + 1] = (depthM(at - side) - depthM(north)) / (2 * stepM);
      const leastM = Math.min(depthM(at), depthM(at + 1), depthM(north), depthM(north + 1));
      if (isLandOnly && leastM >= 0) continue;
      indices.set([at, at + 1, north, at + 1, north + 1, north], count);
      count += 6;
    }
    if (row % 4 === 0) yield;
  }
  return { ...square, positions, slopes, indices: indices.slice(0, count) };
}

const offsetM = (from: Point, to: Point): number =>
  Math.max(Math.abs(from.eastM - to.eastM), Math.abs(from.northM - to.northM));

const isSame = (first: Square | undefined, second: Square): boolean =>
  first?.place.latDeg === second.place.latDeg &&
  first.place.lonDeg === second.place.lonDeg &&
  first.stepM === second.stepM &&
  offsetM(first.centre, second.centre) === 0;

/** Keeps a square patch of ground under a moving point, and makes the next a few rows at a time. */
export class RollingSurvey {
  latest: Patch | undefined;
  private job: { square: Square; rows: Generator<void, Patch> } | undefined;

  constructor(private readonly plan: SurveyPlan) {}

  /** Gives a new patch when one is done: at once, if the latest is in view and no longer reaches. */
  advance(place: Place, centre: Point, reachM: number, isInView = true): Patch | null {
    const square = this.squareFor(place, centre, reachM);
    const isUrgent = isInView && !this.reaches(place, centre, reachM);
    if (!this.job && isSame(this.latest, square)) return null;
    if (!this.job || (isUrgent && !isSame(this.job.square, square)))
      this.job = { square, rows: surveyOf(square, this.plan) };
    for (let rows = 0; isUrgent || rows < ROWS_A_FRAME; rows++) {
      const step = this.job.rows.next();
      if (!step.done) continue;
      this.job = undefined;
      this.latest = step.value;
      return this.advance(place, centre, reachM, isInView) ?? step.value;
    }
    return null;
  }

  private squareFor(place: Place, { eastM, northM }: Point, reachM: number): Square {
    const leastStepM = (2 * SPARE * reachM) / this.plan.cells;
    const stepM = Math.ceil(Math.SQRT2 ** Math.ceil(2 * Math.log2(leastStepM)));
    const shifted = (atM: number): number => roundToStep(atM, SHIFT_CELLS * stepM);
    return { place, stepM, centre: { eastM: shifted(eastM), northM: shifted(northM) } };
  }

  private reaches(place: Place, centre: Point, reachM: number): boolean {
    const { latest } = this;
    if (!latest || !isSame(latest, { ...latest, place })) return false;
    return offsetM(latest.centre, centre) + reachM <= (this.plan.cells / 2 - 3) * latest.stepM;
  }
}
