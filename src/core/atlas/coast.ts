import { degToRad } from '../angles';
import { METRES_PER_DEGREE, type LonLat } from '../gap';
import { clamp } from '../numbers';
import { CHARTED } from './place';

/** Distances from the coast are known up to this. */
export const INSHORE_M = 3000;

const CELL_LON_DEG = 1 / 8;
const CELL_LAT_DEG = 1 / 16;
const COLUMNS = (CHARTED.eastDeg - CHARTED.westDeg) / CELL_LON_DEG + 1;
const ROWS = (CHARTED.northDeg - CHARTED.southDeg) / CELL_LAT_DEG + 1;
const INSHORE_LAT_DEG = INSHORE_M / METRES_PER_DEGREE;
/** Near a cell's middle, but on no round number, so that no coast passes exactly through it. */
const ANCHOR_SHARE = 0.500123;

type Edge = readonly [from: LonLat, to: LonLat];

interface Cell {
  anchor: LonLat;
  isAnchorAshore: boolean;
  /** All that come within `INSHORE_M` of the cell. */
  edges: Edge[];
}

const rowOf = (latDeg: number): number => Math.floor((latDeg - CHARTED.southDeg) / CELL_LAT_DEG);

/** Whether a line due west from the point would cross the edge. */
function liesWest([[fromLon, fromLat], [toLon, toLat]]: Edge, [lonDeg, latDeg]: LonLat): boolean {
  if (fromLat > latDeg === toLat > latDeg) return false;
  return fromLon + ((latDeg - fromLat) / (toLat - fromLat)) * (toLon - fromLon) < lonDeg;
}

/** Says what is land, and how far off the shore lies, from a grid of cells that list their edges. */
export class Coast {
  private readonly edgesByRow = Array.from({ length: ROWS }, (): Edge[] => []);
  private readonly cells = new Array<Cell | null>(ROWS * COLUMNS).fill(null);

  constructor(readonly rings: readonly LonLat[][]) {
    for (const ring of rings)
      ring.forEach((from, at) => this.file([from, ring[(at + 1) % ring.length]]));
  }

  /** Negative ashore, and never beyond `INSHORE_M` either way. The place must be a charted one. */
  offshoreM(lonDeg: number, latDeg: number): number {
    const column = Math.floor((lonDeg - CHARTED.westDeg) / CELL_LON_DEG);
    const row = rowOf(latDeg);
    const cell = (this.cells[row * COLUMNS + column] ??= this.survey(column, row));
    if (cell.edges.length === 0) return cell.isAnchorAshore ? -INSHORE_M : INSHORE_M;

    // In degrees of latitude, with the place at the origin.
    const squeeze = Math.cos(degToRad(latDeg));
    const anchorX = (cell.anchor[0] - lonDeg) * squeeze;
    const anchorY = cell.anchor[1] - latDeg;
    let isAshore = cell.isAnchorAshore;
    let leastSquared = INSHORE_LAT_DEG ** 2;
    for (const edge of cell.edges) {
      const fromX = (edge[0][0] - lonDeg) * squeeze;
      const fromY = edge[0][1] - latDeg;
      const toX = (edge[1][0] - lonDeg) * squeeze;
      const toY = edge[1][1] - latDeg;
      const runX = toX - fromX;
      const runY = toY - fromY;
      const share = clamp(-(fromX * runX + fromY * runY) / (runX * runX + runY * runY), 0, 1);
      const squared = (fromX + share * runX) ** 2 + (fromY + share * runY) ** 2;
      leastSquared = Math.min(leastSquared, squared);

      const straddles = anchorX * fromY > anchorY * fromX !== anchorX * toY > anchorY * toX;
      const partsThem =
        runX * fromY > runY * fromX !== runX * (fromY - anchorY) > runY * (fromX - anchorX);
      if (straddles && partsThem) isAshore = !isAshore;
    }
    return Math.sqrt(leastSquared) * METRES_PER_DEGREE * (isAshore ? -1 : 1);
  }

  private file(edge: Edge): void {
    const [from, to] = edge;
    if (from[0] === to[0] && from[1] === to[1]) return;
    const first = Math.max(0, rowOf(Math.min(from[1], to[1]) - INSHORE_LAT_DEG));
    const last = Math.min(ROWS - 1, rowOf(Math.max(from[1], to[1]) + INSHORE_LAT_DEG));
    for (let row = first; row <= last; row++) this.edgesByRow[row].push(edge);
  }

  private survey(column: number, row: number): Cell {
    const anchor: LonLat = [
      CHARTED.westDeg + (column + ANCHOR_SHARE) * CELL_LON_DEG,
      CHARTED.southDeg + (row + ANCHOR_SHARE) * CELL_LAT_DEG,
    ];
    const reachDeg =
      CELL_LON_DEG * ANCHOR_SHARE + INSHORE_LAT_DEG / Math.cos(degToRad(anchor[1] + CELL_LAT_DEG));
    const isNear = ([from, to]: Edge): boolean =>
      Math.min(from[0], to[0]) < anchor[0] + reachDeg &&
      Math.max(from[0], to[0]) > anchor[0] - reachDeg;
    const edges = this.edgesByRow[row];
    return {
      anchor,
      isAnchorAshore: edges.filter((edge) => liesWest(edge, anchor)).length % 2 === 1,
      edges: edges.filter(isNear),
    };
  }
}
