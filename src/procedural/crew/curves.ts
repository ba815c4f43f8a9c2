import { clamp, lerp } from '../../core/numbers';

/** Reads a column between the rows of a table whose first column rises. */
export function readOff(table: readonly (readonly number[])[], at: number, column = 1): number {
  let next = 1;
  while (next < table.length - 1 && table[next][0] < at) next++;
  const [from, to] = [table[next - 1], table[next]];
  return lerp(from[column], to[column], clamp((at - from[0]) / (to[0] - from[0]), 0, 1));
}

/** A hill of height 1 on the origin, in units of its radii. A higher power steepens its sides. */
export function hill(x: number, y: number, power = 1): number {
  const squared = x * x + y * y;
  return squared > 9 ? 0 : Math.exp(-(squared ** power));
}
