import { circle } from './flat';
import { Geometry } from './geometry';
import { Shape } from './shape';
import {
  add,
  cross,
  distance,
  dot,
  length,
  mix,
  perpendicular,
  series,
  spread,
  subtract,
  times,
  unit,
  type Point,
  type Point2,
} from './vectors';

const BEND_STEP_RAD = 0.45;

/** Rounds each corner of a path, with a smaller radius where the legs are short. */
function bend(path: readonly Point[], radiusM: number): Point[] {
  return path.flatMap((corner, index) => {
    if (index === 0 || index === path.length - 1) return [corner];
    const [back, on] = [subtract(path[index - 1], corner), subtract(path[index + 1], corner)];
    const turnRad = Math.acos(Math.min(1, -dot(unit(back), unit(on))));
    if (turnRad < BEND_STEP_RAD / 2) return [corner];
    const cutM = Math.min(radiusM * Math.tan(turnRad / 2), 0.49 * length(back), 0.49 * length(on));
    const [from, to] = [add(corner, times(unit(back), cutM)), add(corner, times(unit(on), cutM))];
    return spread(0, 1, Math.ceil(turnRad / BEND_STEP_RAD) + 1).map((share) =>
      mix(mix(from, corner, share), mix(corner, to, share), share),
    );
  });
}

/** Adds points along a path until none is further than a step from the next. */
function splitLongLegs(path: readonly Point[], stepM: number): Point[] {
  const legs = series(path.length - 1, (index) => {
    const count = Math.max(1, Math.ceil(distance(path[index], path[index + 1]) / stepM));
    return series(count, (step) => mix(path[index], path[index + 1], step / count));
  });
  return [...legs.flat(), path[path.length - 1]];
}

export interface TubeOptions {
  /** The radius of the bends; 0 follows the path as it is. */
  bendM?: number;
  sides?: number;
  capped?: boolean;
  /** The longest run between rings of vertices. */
  stepM?: number;
}

/** A round section swept along a path. The radius may vary with the distance along it. */
export function tube(
  path: readonly Point[],
  radiusM: number | ((alongM: number) => number),
  { bendM = 0, sides = 8, capped = true, stepM = Infinity }: TubeOptions = {},
): Shape {
  const geometry = new Geometry();
  const radiusAt = typeof radiusM === 'number' ? () => radiusM : radiusM;
  const points = splitLongLegs(bendM > 0 ? bend(path, bendM) : path, stepM);
  const section = circle(1, sides);
  const girthM = 2 * Math.PI * radiusAt(0);
  const last = points.length - 1;
  let across = perpendicular(unit(subtract(points[1], points[0])));
  let alongM = 0;
  let previous: number[] | undefined;

  points.forEach((centre, index) => {
    const behind = subtract(centre, points[Math.max(index - 1, 0)]);
    const heading = unit(
      add(unit(behind), unit(subtract(points[Math.min(index + 1, last)], centre))),
    );
    // Carrying the frame from ring to ring keeps the tube from twisting.
    across = unit(subtract(across, times(heading, dot(across, heading))));
    const up = cross(heading, across);
    alongM += length(behind);
    const normals = section.map(([cos, sin]) => add(times(across, cos), times(up, sin)));
    const rim = normals.map((normal) => add(centre, times(normal, radiusAt(alongM))));
    const ring = series(sides + 1, (side) =>
      geometry.vertex(rim[side % sides], normals[side % sides], [(girthM * side) / sides, alongM]),
    );
    if (previous) geometry.band(previous, ring);
    previous = ring;
    if (!capped || (index > 0 && index < last)) return;
    const facing = times(heading, index === 0 ? -1 : 1);
    const cap = rim.map((point, side) =>
      geometry.vertex(point, facing, [
        section[side][0] * radiusAt(alongM),
        section[side][1] * radiusAt(alongM),
      ]),
    );
    for (let side = 2; side < sides; side++) geometry.triangle(cap[0], cap[side - 1], cap[side]);
  });
  return Shape.from(geometry);
}

export interface LoftOptions {
  /** Joins each row's last point to its first. */
  closed?: boolean;
  /** Texture coordinates from the shares along a row and across the rows; metres if left out. */
  uv?: (along: number, across: number) => Point2;
}

/**
 * A smooth skin over equally long rows of points. It faces a viewer who sees each row run to the
 * right and the rows stack upward.
 */
export function loft(
  rows: readonly (readonly Point[])[],
  { closed = false, uv }: LoftOptions = {},
): Shape {
  const geometry = new Geometry();
  const [height, width] = [rows.length, rows[0].length];
  const columns = closed ? width + 1 : width;
  const at = (row: number, column: number): Point =>
    rows[Math.min(Math.max(row, 0), height - 1)][
      closed ? (column + width) % width : Math.min(Math.max(column, 0), width - 1)
    ];
  const facing = (row: number, column: number): Point =>
    cross(
      subtract(at(row, column + 1), at(row, column - 1)),
      subtract(at(row + 1, column), at(row - 1, column)),
    );

  /** Where a row or column shrinks to a point, a neighbour lends its normal. */
  function normalAt(row: number, column: number): Point {
    const inward = [row === 0 ? 1 : row - 1, column === 0 ? 1 : column - 1];
    const found = [[row, column], [inward[0], column], [row, inward[1]], inward].find(
      ([r, c]) => length(facing(r, c)) > 1e-12,
    );
    return found ? unit(facing(found[0], found[1])) : [0, 1, 0];
  }

  const acrossM = series(columns, () => 0);
  const vertices = series(height, (row) => {
    let alongM = 0;
    return series(columns, (column) => {
      const point = at(row, column);
      if (column > 0) alongM += distance(point, at(row, column - 1));
      acrossM[column] += distance(point, at(row - 1, column));
      const coordinates = uv?.(column / (columns - 1), row / (height - 1)) ?? [
        alongM,
        -acrossM[column],
      ];
      return geometry.vertex(point, normalAt(row, column), coordinates);
    });
  });
  for (let row = 1; row < height; row++) geometry.band(vertices[row - 1], vertices[row]);
  return Shape.from(geometry);
}

/** A `loft` of so many cells, from a function of two shares that run from 0 to 1. */
export function surface(
  columns: number,
  rows: number,
  pointFor: (along: number, across: number) => Point,
  options?: LoftOptions,
): Shape {
  const width = options?.closed ? columns : columns + 1;
  return loft(
    series(rows + 1, (row) => series(width, (column) => pointFor(column / columns, row / rows))),
    options,
  );
}
