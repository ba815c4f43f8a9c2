import { hydrophoneBeamDeg } from '../../core/tuning/refits';
import type { WaterfallLine } from '../../stations/sonar/state';
import type { View } from '../../stations/state';
import { centreBearingDeg, shareAcross } from './waterfall';

/** Two to a degree, which is the hydrophones' own step. */
export const TRACE_COLUMNS = 720;
/** A signal this far above the threshold burns at full brightness. */
const SATURATING_DB = 22;

/** Writes one line as RGBA: what was heard in red, and the TDC's tick in green. */
export function paintTraceLine(
  row: Uint8ClampedArray,
  view: View,
  line: WaterfallLine,
  serial: number,
): void {
  const centreDeg = centreBearingDeg(view, line.headingDeg);
  const columnOf = (bearingDeg: number): number =>
    Math.round(shareAcross(centreDeg, bearingDeg) * TRACE_COLUMNS);
  const byteAt = (column: number): number => 4 * ((column + TRACE_COLUMNS) % TRACE_COLUMNS);

  // Speckle is only for looks, so it needs no seed. It thickens as our own noise rises.
  const speckle = 52 + 2.6 * line.selfNoiseDb;
  for (let column = 0; column < TRACE_COLUMNS; column++)
    row[4 * column] = speckle * Math.random() ** 3;

  const widthColumns = 1 + hydrophoneBeamDeg(view) / 2;
  const reach = Math.ceil(2 * widthColumns);
  for (const { bearingDeg, excessDb } of line.signals) {
    const peak = 95 + 160 * Math.min(1, excessDb / SATURATING_DB);
    const centre = columnOf(bearingDeg);
    for (let off = -reach; off <= reach; off++) {
      row[byteAt(centre + off)] += peak * Math.exp(-((off / widthColumns) ** 2));
    }
  }
  if (line.tdcBearingDeg === null || serial % 8 > 1) return;
  for (const off of [-4, -3, -2, 2, 3, 4])
    row[byteAt(columnOf(line.tdcBearingDeg) + off) + 1] = 255;
}
