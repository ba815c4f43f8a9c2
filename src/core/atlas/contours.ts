import { lerp } from '../numbers';

export type Xy = readonly [x: number, y: number];

/** Depths at the corners of a lattice's cells, row by row. */
export interface Lattice {
  columns: number;
  rows: number;
  depthsM: ArrayLike<number>;
}

/** In the lattice's columns and rows. */
export interface Contour {
  /** Short strokes that together make the line. */
  strokes: [from: Xy, to: Xy][];
  /** Polygons that together cover all that is shallower. */
  shallower: Xy[][];
}

const rectangle = (fromX: number, toX: number, y: number): Xy[] => [
  [fromX, y],
  [toX, y],
  [toX, y + 1],
  [fromX, y + 1],
];

/** Cuts the deep corners off a cell, and adds the cuts and what is left to the contour. */
function cutCell(corners: Xy[], excessM: (corner: Xy) => number, contour: Contour): void {
  const outline: Xy[] = [];
  const cuts: Xy[] = [];
  corners.forEach((from, at) => {
    const to = corners[(at + 1) % corners.length];
    if (excessM(from) < 0) outline.push(from);
    if (excessM(from) < 0 === excessM(to) < 0) return;
    const share = excessM(from) / (excessM(from) - excessM(to));
    const cut: Xy = [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
    outline.push(cut);
    cuts.push(cut);
  });
  // Each stroke begins where the cell's edge leaves the shallows.
  if (excessM(corners[0]) >= 0) cuts.push(...cuts.splice(0, 1));
  for (let at = 0; at < cuts.length; at += 2) contour.strokes.push([cuts[at], cuts[at + 1]]);
  contour.shallower.push(outline);
}

/** By marching squares. */
export function contourOf({ columns, rows, depthsM }: Lattice, levelM: number): Contour {
  const contour: Contour = { strokes: [], shallower: [] };
  const excessM = ([x, y]: Xy): number => depthsM[y * columns + x] - levelM;
  const shallowAcross = (x: number, y: number): number =>
    Number(depthsM[y * columns + x] < levelM) + Number(depthsM[(y + 1) * columns + x] < levelM);
  for (let y = 0; y < rows - 1; y++) {
    let shallowFrom = 0;
    for (let x = 0; x < columns; x++) {
      const shallowCorners = x < columns - 1 ? shallowAcross(x, y) + shallowAcross(x + 1, y) : 0;
      if (shallowCorners === 4) continue;
      if (x > shallowFrom) contour.shallower.push(rectangle(shallowFrom, x, y));
      shallowFrom = x + 1;
      if (shallowCorners > 0) cutCell(rectangle(x, x + 1, y), excessM, contour);
    }
  }
  return contour;
}
