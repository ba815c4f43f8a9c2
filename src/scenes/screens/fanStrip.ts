import { fanOf, fanText } from '../../stations/fire-control/fan';
import type { View } from '../../stations/state';
import { Pen, PHOSPHOR } from './pen';

const MARGIN_MM = 16;
const DOUBT_FILL = 'rgba(108, 245, 152, 0.22)';
/** The strip spans at least this much to each side, and a little more than all that it shows. */
const LEAST_HALF_SPAN_DEG = 4;
const SPARE = 1.15;

/** The salvo as it would cross the target: her hull, the water that she may be in, and each fish. */
export function paintFan(pen: Pen, view: View, topMm: number): void {
  const fan = fanOf(view);
  const [middleXMm, middleYMm] = [pen.widthMm / 2, topMm + 42];
  pen.rule(topMm);
  pen.text('FAN', [MARGIN_MM, topMm + 14], { colour: PHOSPHOR.dim });
  const reading = fan ? fanText(fan).toUpperCase() : 'NO SHOT';
  pen.text(reading, [pen.widthMm - MARGIN_MM, topMm + 14], {
    align: 'right',
    colour: fan?.doubt === 'at-odds' ? PHOSPHOR.red : PHOSPHOR.normal,
  });
  if (!fan) return;

  const doubt = typeof fan.doubt === 'string' ? null : fan.doubt;
  const reachDeg = fan.hullDeg / 2 + (doubt?.halfDeg ?? 0);
  const furthestDeg = reachDeg + Math.abs(doubt?.offsetDeg ?? 0);
  const halfSpanDeg = SPARE * Math.max(LEAST_HALF_SPAN_DEG, furthestDeg, ...fan.offsetsDeg);
  const mmPerDeg = (middleXMm - MARGIN_MM) / halfSpanDeg;
  const bar = (middleDeg: number, halfDeg: number, heightMm: number, colour: string): void =>
    pen.block(
      [middleXMm + (middleDeg - halfDeg) * mmPerDeg, middleYMm - heightMm / 2],
      [2 * halfDeg * mmPerDeg, heightMm],
      colour,
    );
  if (doubt) bar(doubt.offsetDeg, reachDeg, 26, DOUBT_FILL);
  bar(0, fan.hullDeg / 2, 10, fan.doubt === 'at-odds' ? PHOSPHOR.red : PHOSPHOR.normal);
  for (const offsetDeg of fan.offsetsDeg)
    pen.block([middleXMm + offsetDeg * mmPerDeg - 2, middleYMm - 16], [4, 32], PHOSPHOR.amber);
}
