import { degToRad } from '../../core/angles';
import { chartedDepthM } from '../../core/atlas/seabed';
import { horizontalRangeM, pointAt, relativeBearingDeg } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { DEPTH } from '../../core/tuning/boat';
import { countText, durationText } from '../../core/words';
import { sinceS } from '../../stations/elapsed';
import type { PlateMm } from '../../stations/panel';
import { layerLabel, reachableLayerM } from '../../stations/sonar/waterAdvice';
import type { View } from '../../stations/state';
import { boatOutline } from './boatOutline';
import { PHOSPHOR, type Painter, type Pen } from './pen';

const EDGE_MM = 14;
const BOAT_MM = 88;
const SURFACE_MM = 44;
/** Two lines of readings stand under the picture. */
const READINGS_MM = 48;
const METRES_PER_MM = 13;
const CHART_STEP_MM = 4;
/** A sounding further off her line than this is not of the ground that is drawn. */
const ABEAM_M = 300;
const GROUND_FILL = '#10391f';

function yOf(pen: Pen, depthM: number): number {
  const share = clamp(depthM / DEPTH.deepestOrderM, 0, 1);
  return SURFACE_MM + (pen.heightMm - SURFACE_MM - READINGS_MM) * share;
}

/** Along her heading, from a kilometre astern to two ahead. */
function drawChartedSeabed(pen: Pen, { boat, weather }: View): void {
  const ground: PlateMm[] = [];
  for (let xMm = EDGE_MM; xMm <= pen.widthMm - EDGE_MM; xMm += CHART_STEP_MM) {
    const point = pointAt(boat, boat.headingDeg, (xMm - BOAT_MM) * METRES_PER_MM);
    ground.push([xMm, yOf(pen, chartedDepthM(weather.place, point))]);
  }
  const footMm = yOf(pen, Infinity);
  if (ground.every(([, yMm]) => yMm === footMm)) return;
  pen.line([[EDGE_MM, footMm], ...ground, [pen.widthMm - EDGE_MM, footMm]], {
    fill: GROUND_FILL,
    colour: GROUND_FILL,
  });
  pen.line(ground, { colour: PHOSPHOR.dim });
}

function drawSoundings(pen: Pen, { boat, pilotage }: View): void {
  for (const sounding of pilotage.soundings) {
    const rangeM = horizontalRangeM(boat, sounding);
    const offBowRad = degToRad(relativeBearingDeg(boat, sounding));
    const xMm = BOAT_MM + (rangeM * Math.cos(offBowRad)) / METRES_PER_MM;
    const isOnLine = Math.abs(rangeM * Math.sin(offBowRad)) < ABEAM_M;
    const isOnScreen = xMm > EDGE_MM && xMm < pen.widthMm - EDGE_MM;
    if (isOnLine && isOnScreen && sounding.depthM <= DEPTH.deepestOrderM)
      pen.cross([xMm, yOf(pen, sounding.depthM)], 4, { colour: PHOSPHOR.amber });
  }
}

function writeReadings(pen: Pen, view: View): void {
  const { boat, weather, pilotage } = view;
  const line = (fromFootMm: number, name: string, reading: string, colour: string): void => {
    const yMm = pen.heightMm - fromFootMm;
    pen.text(name, [EDGE_MM, yMm], { colour, sizeMm: 17 });
    pen.text(reading, [pen.widthMm - EDGE_MM, yMm], { colour, sizeMm: 17, align: 'right' });
  };
  const chartColour = pilotage.hazard ? PHOSPHOR.red : PHOSPHOR.dim;
  line(35, 'CHARTED DEPTH', `${countText(chartedDepthM(weather.place, boat))} M`, chartColour);
  const last = pilotage.soundings.at(-1);
  if (last === undefined) return line(16, 'NOT SOUNDED', '', PHOSPHOR.dim);
  const age = durationText(sinceS(view, last.tick));
  line(16, `ECHO ${Math.round(last.underKeelM)} M BELOW`, age, PHOSPHOR.amber);
}

function trimText({ boat }: View): string {
  if (boat.isBottomed) return 'ON THE BOTTOM';
  if (boat.isSettling) return 'SETTLING';
  const pitchDeg = Math.round(boat.pitchDeg);
  return pitchDeg === 0 ? 'LEVEL' : `${Math.abs(pitchDeg)}° ${pitchDeg > 0 ? 'UP' : 'DOWN'}`;
}

export const DEPTH_TRACE_PAINTER: Painter = {
  version(view) {
    const { boat, water, weather, pilotage } = view;
    const last = pilotage.soundings.at(-1);
    const sounding = last ? [last.tick, sinceS(view, last.tick)] : [];
    const track = weather.place ? [boat.eastM / 25, boat.northM / 25, boat.headingDeg / 2] : [];
    const figures = [boat.depthM, boat.orderedDepthM, water.layerDepthM, ...sounding, ...track];
    return [trimText(view), layerLabel(view), pilotage.hazard, ...figures.map(Math.round)].join();
  },

  paint(pen, view) {
    const { boat } = view;
    pen.heading('TRIM', trimText(view));
    drawChartedSeabed(pen, view);
    const level = (depthM: number, name: string, colour: string, dashMm?: number): void => {
      const yMm = yOf(pen, depthM);
      pen.line(
        [
          [EDGE_MM, yMm],
          [pen.widthMm - EDGE_MM, yMm],
        ],
        { colour, dashMm },
      );
      pen.text(name, [pen.widthMm - 16, yMm + 12], { align: 'right', colour, sizeMm: 17 });
    };
    level(0, '', PHOSPHOR.dim);
    const layerM = reachableLayerM(view);
    if (layerM !== null) level(layerM, layerLabel(view), PHOSPHOR.normal, 5);
    level(DEPTH.crushM, `CRUSH ${DEPTH.crushM}`, PHOSPHOR.red);
    const orderedMm = yOf(pen, boat.orderedDepthM);
    pen.line(
      [
        [EDGE_MM, orderedMm - 6],
        [25, orderedMm],
        [EDGE_MM, orderedMm + 6],
      ],
      { fill: PHOSPHOR.amber },
    );
    pen.line(boatOutline([BOAT_MM, yOf(pen, boat.depthM)], 1, boat.pitchDeg), {
      fill: PHOSPHOR.bright,
    });
    drawSoundings(pen, view);
    writeReadings(pen, view);
  },
};
