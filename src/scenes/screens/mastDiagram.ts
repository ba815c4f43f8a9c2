import type { Mast } from '../../core/boat';
import { pointAt } from '../../core/geometry';
import { MASTS } from '../../core/tuning/boat';
import { TICK_S } from '../../core/units';
import { waveComponents, waveHeightM } from '../../core/waves';
import type { PlateMm } from '../../stations/panel';
import { exposurePercent } from '../../stations/periscope/exposure';
import type { View } from '../../stations/state';
import { boatOutline } from './boatOutline';
import { everyTicks, PHOSPHOR, type Painter, type Pen } from './pen';

const MM_PER_M = 13;
const SEA_LEVEL_MM = 132;
const FIN_TOP_M = 13;
/** Below this the boat is off the bottom of the picture. */
const DEEPEST_SHOWN_M = 29;
const MAST_FORWARD_M: Readonly<Record<Mast, number>> = { scope: 6.5, snorkel: 1.5 };

function paintSwell(pen: Pen, { boat, weather, tick }: View): void {
  const waves = waveComponents(weather);
  const surface: PlateMm[] = [];
  for (let xMm = 0; xMm <= pen.widthMm + 8; xMm += 8) {
    const { eastM, northM } = pointAt(boat, boat.headingDeg, (xMm - pen.widthMm / 2) / MM_PER_M);
    surface.push([xMm, SEA_LEVEL_MM - MM_PER_M * waveHeightM(waves, eastM, northM, tick * TICK_S)]);
  }
  pen.line([...surface, [pen.widthMm, pen.heightMm], [0, pen.heightMm]], { fill: '#03150b' });
  pen.line(surface, { widthMm: 2 });
}

function paintDepthScale(pen: Pen): void {
  for (const depthM of [5, 10, 15]) {
    pen.text(`${depthM} M`, [16, SEA_LEVEL_MM + depthM * MM_PER_M - 10], { sizeMm: 17 });
    pen.line([
      [12, SEA_LEVEL_MM + depthM * MM_PER_M],
      [56, SEA_LEVEL_MM + depthM * MM_PER_M],
    ]);
  }
}

function paintBoat(pen: Pen, { boat }: View): void {
  const keelMm: PlateMm = [pen.widthMm / 2 - 4 * MM_PER_M, SEA_LEVEL_MM + boat.depthM * MM_PER_M];
  for (const mast of ['scope', 'snorkel'] as const) {
    const { raised, dry } = boat.masts[mast];
    const xMm = keelMm[0] + MAST_FORWARD_M[mast] * MM_PER_M;
    const headMm = keelMm[1] - (raised ? MASTS.heightM[mast] : FIN_TOP_M + 0.5) * MM_PER_M;
    const colour = raised && dry ? PHOSPHOR.amber : PHOSPHOR.normal;
    const widthMm = mast === 'scope' ? 4 : 9;
    pen.line(
      [
        [xMm, keelMm[1] - FIN_TOP_M * MM_PER_M],
        [xMm, headMm],
      ],
      { colour, widthMm },
    );
    pen.block([xMm - widthMm / 2 - 2, headMm - 3], [widthMm + 6, 7], colour);
    const side = mast === 'scope' ? 1 : -1;
    const state = raised ? `${dry ? 'DRY' : 'WET'}` : 'DOWN';
    pen.text(`${mast.toUpperCase()} ${state}`, [xMm + 16 * side, 56], {
      colour,
      align: side > 0 ? 'left' : 'right',
    });
  }
  pen.line(boatOutline(keelMm, MM_PER_M), {
    fill: '#0d3a1f',
    colour: PHOSPHOR.normal,
    widthMm: 2,
  });
}

export const MAST_DIAGRAM_PAINTER: Painter = {
  version: everyTicks(2),

  paint(pen, view) {
    const seenPercent = exposurePercent(view);
    pen.heading(
      'MASTS AND SWELL',
      seenPercent === null ? 'EXPOSURE UNKNOWN' : `SEEN IN A MINUTE: ${seenPercent}%`,
      seenPercent === null || seenPercent > 25 ? PHOSPHOR.red : PHOSPHOR.bright,
    );
    pen.within([0, 36], [pen.widthMm, pen.heightMm - 36], 0, () => {
      paintSwell(pen, view);
      paintBoat(pen, view);
      paintDepthScale(pen);
    });
    if (view.boat.depthM < DEEPEST_SHOWN_M) return;
    const notice = `${Math.round(view.boat.depthM)} M: MASTS NEED ${MASTS.raiseDepthM} M OR LESS`;
    pen.text(notice, [pen.widthMm / 2 + 20, 290], { align: 'center', colour: PHOSPHOR.bright });
  },
};
