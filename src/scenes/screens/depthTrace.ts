import { DEPTH } from '../../core/tuning/boat';
import { boatOutline } from './boatOutline';
import { PHOSPHOR, type Painter } from './pen';

export const DEPTH_TRACE_PAINTER: Painter = {
  version: ({ boat, water }) =>
    [boat.depthM, boat.pitchDeg, boat.orderedDepthM, water.layerDepthM].map(Math.round).join(),

  paint(pen, { boat, water }) {
    const pitchDeg = Math.round(boat.pitchDeg);
    pen.heading(
      'TRIM',
      pitchDeg === 0 ? 'LEVEL' : `${Math.abs(pitchDeg)}° ${pitchDeg > 0 ? 'UP' : 'DOWN'}`,
    );
    const yOf = (depthM: number): number =>
      50 + ((pen.heightMm - 62) * depthM) / DEPTH.deepestOrderM;
    const level = (depthM: number, name: string, colour: string, dashMm?: number): void => {
      pen.line(
        [
          [14, yOf(depthM)],
          [pen.widthMm - 14, yOf(depthM)],
        ],
        { colour, dashMm },
      );
      pen.text(name, [pen.widthMm - 16, yOf(depthM) + 12], { align: 'right', colour, sizeMm: 17 });
    };
    level(0, 'SURFACE', PHOSPHOR.dim);
    level(water.layerDepthM, `LAYER ${Math.round(water.layerDepthM)}`, PHOSPHOR.normal, 5);
    level(DEPTH.crushM, `CRUSH ${DEPTH.crushM}`, PHOSPHOR.red);
    const orderedMm = yOf(boat.orderedDepthM);
    pen.line(
      [
        [14, orderedMm - 6],
        [25, orderedMm],
        [14, orderedMm + 6],
      ],
      { fill: PHOSPHOR.amber },
    );
    pen.line(boatOutline([88, yOf(boat.depthM) + 4], 1.15, boat.pitchDeg), {
      fill: PHOSPHOR.bright,
    });
  },
};
