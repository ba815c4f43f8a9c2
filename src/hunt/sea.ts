import { degToRad } from '../core/angles';
import { between, distanceNm, lengthOf, spotOf, type Spot } from './plane';
import { COASTS } from './shores.precomputed';
import { SUBMARINE } from './tuning';

/** The charted sea, in cells a mile square. No submarine can leave it within a hunt. */
export const SHEET = { leftNm: -560, bottomNm: -260, widthNm: 920, heightNm: 640 } as const;
const { leftNm, bottomNm, widthNm, heightNm } = SHEET;

export const SHORES: readonly Spot[][] = COASTS.map((ring) => ring.map(spotOf));

const OPEN_SEA_NM = 255;
const TRACING_STEP_NM = 0.25;

function cellAt(xNm: number, yNm: number): number {
  const [column, row] = [Math.floor(xNm - leftNm), Math.floor(yNm - bottomNm)];
  return column < 0 || column >= widthNm || row < 0 || row >= heightNm
    ? -1
    : row * widthNm + column;
}

/** Fills each shore row by row, and traces it too, so that no islet slips between the rows. */
function markLand(cells: Float32Array): void {
  const crossings = Array.from({ length: heightNm }, (): number[] => []);
  for (const shore of SHORES) {
    shore.forEach((from, index) => {
      const to = shore[(index + 1) % shore.length];
      const [low, high] = [from.yNm, to.yNm].map((y) => y - bottomNm - 0.5).sort((a, b) => a - b);
      for (let row = Math.max(0, Math.ceil(low)); row < Math.min(high, heightNm); row++) {
        const share = (row + 0.5 + bottomNm - from.yNm) / (to.yNm - from.yNm);
        crossings[row].push(between(from, to, share).xNm - leftNm);
      }
      for (let share = 0; share < 1; share += TRACING_STEP_NM / distanceNm(from, to)) {
        const { xNm, yNm } = between(from, to, share);
        if (cellAt(xNm, yNm) >= 0) cells[cellAt(xNm, yNm)] = 0;
      }
    });
  }
  crossings.forEach((columns, row) => {
    const ends = columns
      .map((column) => row * widthNm + Math.min(widthNm, Math.max(0, Math.round(column))))
      .sort((a, b) => a - b);
    for (let index = 0; index < ends.length; index += 2)
      cells.fill(0, ends[index], ends[index + 1]);
  });
}

/** A chamfer distance transform: one sweep up the sheet, and one down. */
function measureFromLand(): Float32Array {
  const cells = new Float32Array(widthNm * heightNm).fill(OPEN_SEA_NM);
  markLand(cells);
  for (const way of [1, -1]) {
    for (let rows = 1; rows < heightNm; rows++) {
      for (let columns = 1; columns < widthNm - 1; columns++) {
        const counted = rows * widthNm + columns;
        const cell = way > 0 ? counted : cells.length - 1 - counted;
        const behind = cell - way * widthNm;
        const straight = Math.min(cells[cell - way], cells[behind]) + 1;
        const slanting = Math.min(cells[behind - 1], cells[behind + 1]) + Math.SQRT2;
        cells[cell] = Math.min(cells[cell], straight, slanting);
      }
    }
  }
  return cells;
}

/** For each cell of the sheet, from its bottom left: about how far it is from land. */
const OFFSHORE_NM = measureFromLand();

function offshoreNm(xNm: number, yNm: number): number {
  const cell = cellAt(xNm, yNm);
  return cell < 0 ? OPEN_SEA_NM : OFFSHORE_NM[cell];
}

export const isCharted = ({ xNm, yNm }: Spot): boolean => cellAt(xNm, yNm) >= 0;
export const isLand = ({ xNm, yNm }: Spot): boolean => offshoreNm(xNm, yNm) === 0;

/** How far along a heading the next cell begins, on one axis. */
function toNextCellNm(atNm: number, heading: number): number {
  const partNm = atNm - Math.floor(atNm);
  return (heading < 0 ? partNm : 1 - partNm) / Math.abs(heading) + 1e-9;
}

/** Strides as far as the land is known to be, and goes cell by cell inshore. */
function isClear(fromXNm: number, fromYNm: number, runXNm: number, runYNm: number): boolean {
  const runNm = lengthOf(runXNm, runYNm);
  for (let goneNm = 0; goneNm <= runNm;) {
    const xNm = fromXNm + (runXNm * goneNm) / runNm;
    const yNm = fromYNm + (runYNm * goneNm) / runNm;
    const roomNm = offshoreNm(xNm, yNm);
    if (roomNm === 0) return false;
    // The chamfer overstates by up to 8%, and measures between the cells' centres.
    const safeNm = 0.92 * roomNm - 1.5;
    goneNm +=
      safeNm > 1
        ? safeNm
        : Math.min(toNextCellNm(xNm, runXNm / runNm), toNextCellNm(yNm, runYNm / runNm));
  }
  return true;
}

/** Ever wider turns, to starboard and then to port. */
const SHEERS = Array.from({ length: 360 / SUBMARINE.turnOffCoastStepDeg }, (_, index) => {
  const angleRad = degToRad(Math.ceil(index / 2) * SUBMARINE.turnOffCoastStepDeg);
  return { cos: Math.cos(angleRad), sin: Math.sin(angleRad) * (index % 2 ? 1 : -1) };
});

/** Moves a hull by one run, on the nearest heading that is clear of land. Shut in, it stays. */
export function sail(hull: Spot, runXNm: number, runYNm: number): void {
  for (let index = 0; index < SHEERS.length; index++) {
    const { cos, sin } = SHEERS[index];
    const xNm = runXNm * cos + runYNm * sin;
    const yNm = runYNm * cos - runXNm * sin;
    if (!isClear(hull.xNm, hull.yNm, xNm, yNm)) continue;
    hull.xNm += xNm;
    hull.yNm += yNm;
    return;
  }
}
