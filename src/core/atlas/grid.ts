import { clamp, lerp } from '../numbers';
import { unpackIntegers } from './packing';

/** Evenly spaced, and ascending. */
export interface Axis {
  firstDeg: number;
  stepDeg: number;
  count: number;
}

interface Layout {
  lon: Axis;
  lat: Axis;
  /** How many values each node holds, such as one for each depth. */
  layers: number;
}

/** Node by node, in rows from the south-west. */
export interface Grid extends Layout {
  values: Float32Array;
}

export interface PackedGrid extends Layout {
  /** Each value is a whole number of these. */
  quantum: number;
  text: string;
}

export const strideOf = ({ lon, layers }: Layout): number => (layers > 1 ? layers : lon.count);

export function unpackGrid({ quantum, text, ...layout }: PackedGrid): Grid {
  const values = new Float32Array(unpackIntegers(text, strideOf(layout)));
  for (let at = 0; at < values.length; at++) values[at] *= quantum;
  return { ...layout, values };
}

/** Beyond the grid's edge, the edge is carried outward. */
const indexOn = ({ firstDeg, stepDeg, count }: Axis, atDeg: number): number =>
  clamp((atDeg - firstDeg) / stepDeg, 0, count - 1);

/** Every layer's value at a place, straight between the four nodes round it. */
export function layersAt(grid: Grid, lonDeg: number, latDeg: number): number[] {
  const { lon, lat, layers, values } = grid;
  const [x, y] = [indexOn(lon, lonDeg), indexOn(lat, latDeg)];
  const along = (row: number, layer: number): number => {
    const at = (column: number): number => values[(row * lon.count + column) * layers + layer];
    return lerp(at(Math.floor(x)), at(Math.ceil(x)), x % 1);
  };
  return Array.from({ length: layers }, (_, layer) =>
    lerp(along(Math.floor(y), layer), along(Math.ceil(y), layer), y % 1),
  );
}

/** Catmull–Rom's curve from the second value to the third. */
function curve(before: number, from: number, to: number, after: number, share: number): number {
  const cubic = 3 * (from - to) + after - before;
  const square = 2 * before - 5 * from + 4 * to - after;
  return from + 0.5 * share * (to - before + share * (square + share * cubic));
}

function curveAlongRow({ lon, lat, values }: Grid, row: number, x: number): number {
  const start = clamp(row, 0, lat.count - 1) * lon.count;
  const column = Math.floor(x);
  const last = lon.count - 1;
  return curve(
    values[start + Math.max(column - 1, 0)],
    values[start + column],
    values[start + Math.min(column + 1, last)],
    values[start + Math.min(column + 2, last)],
    x - column,
  );
}

/** On a grid of one layer: a surface through the nodes, with no crease at them. */
export function smoothAt(grid: Grid, lonDeg: number, latDeg: number): number {
  const x = indexOn(grid.lon, lonDeg);
  const y = indexOn(grid.lat, latDeg);
  const row = Math.floor(y);
  return curve(
    curveAlongRow(grid, row - 1, x),
    curveAlongRow(grid, row, x),
    curveAlongRow(grid, row + 1, x),
    curveAlongRow(grid, row + 2, x),
    y - row,
  );
}
