import { horizontalRangeM, type Point } from '../../core/geometry';
import { clamp } from '../../core/numbers';
import { PLOT } from '../../core/tuning/stations';
import { METRES_PER_NAUTICAL_MILE, secondsToTicks } from '../../core/units';
import type { PlotCommand } from '../commands';
import type { Duties } from '../duty';
import { keep } from '../keep';
import type { Stations } from '../state';
import type { Pencilling } from './state';

/** Of the sheet's width. It is about half as high, and the boat is not at its very middle. */
const SURELY_ON_SHEET = 0.22;

export function pencil(stations: Stations, pencilling: Pencilling): void {
  const { marks } = stations.plot;
  // Each kind has its own allowance, so that an escort's pings do not rub out our fixes.
  const ofKind = marks.filter((mark) => mark.kind === pencilling.kind);
  if (ofKind.length >= PLOT.marksKept) marks.splice(marks.indexOf(ofKind[0]), 1);
  marks.push({ tick: stations.tick, ...pencilling });
}

/** The navigator lays out a wider sheet, if a place would lie off this one. */
export function showOnChart({ plot, boat }: Stations, place: Point): void {
  const rangeM = horizontalRangeM(boat, place);
  const fitting = PLOT.widthsM.findIndex((widthM) => rangeM < SURELY_ON_SHEET * widthM);
  plot.zoom = Math.max(plot.zoom, fitting);
}

export function plotTrack({ plot, boat, tick }: Stations): void {
  if (plot.track.length > 0 && tick % secondsToTicks(PLOT.trackIntervalS) !== 0) return;
  keep(plot.track, { eastM: boat.eastM, northM: boat.northM }, PLOT.trackPointsKept);
}

export const PLOT_DUTIES: Duties<PlotCommand> = {
  'plot-zoom': {
    man: 'coxswain',
    act({ plot }, { by }) {
      plot.zoom = clamp(plot.zoom - by, 0, PLOT.widthsM.length - 1);
    },
    reply({ plot }) {
      const widthNm = Math.round(PLOT.widthsM[plot.zoom] / METRES_PER_NAUTICAL_MILE);
      return `The ${widthNm}-mile sheet, aye.`;
    },
  },
};
