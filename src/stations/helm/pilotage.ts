import { chartedDepthM, DETAIL_SHARE } from '../../core/atlas/seabed';
import { ASSURED_WITHIN_M, assuredDepthM } from '../../core/atlas/seaRoom';
import { pointAt } from '../../core/geometry';
import { DEPTH, TELEGRAPH_KT } from '../../core/tuning/boat';
import { PILOTAGE, SOUNDER } from '../../core/tuning/seabed';
import { knotsToMps } from '../../core/units';
import { countText, elapsedText } from '../../core/words';
import { raiseAlert, say } from '../crew/calls';
import { keep } from '../keep';
import type { Stations, View } from '../state';
import type { Hazard } from './state';

const CHART_STEP_M = 100;
/** So that not every ripple of the chart makes another order. */
const SAFE_STEP_M = 5;

/** The chart can be out by a few parts in a hundred. */
const clearOfM = (chartedM: number): number =>
  Math.floor(chartedM * (1 - DETAIL_SHARE.sea) - PILOTAGE.clearanceM);

/** The least water on the chart, from here to where the next few minutes will take her. */
function leastChartedM({ boat, weather }: View): number {
  const speedMps = Math.max(boat.speedMps, knotsToMps(TELEGRAPH_KT[boat.telegraph]));
  const reachM = Math.min(ASSURED_WITHIN_M, speedMps * PILOTAGE.lookAheadS);
  const courseDeg = boat.orderedCourseDeg ?? boat.headingDeg;
  let leastM = Infinity;
  for (let runM = 0; runM <= reachM; runM += CHART_STEP_M)
    leastM = Math.min(leastM, chartedDepthM(weather.place, pointAt(boat, courseDeg, runM)));
  return leastM;
}

/** The depth wanted, or the deepest that the chart allows on this course. */
export function keptOffGroundM(view: View, wantedM: number): number {
  if (wantedM <= clearOfM(assuredDepthM(view.weather.place, view.boat))) return wantedM;
  const safeM = SAFE_STEP_M * Math.floor(clearOfM(leastChartedM(view)) / SAFE_STEP_M);
  return Math.min(wantedM, Math.max(DEPTH.shallowestOrderM, safeM));
}

function hazardOf(view: View): Hazard | null {
  const { boat, weather } = view;
  if (boat.isBottomed || boat.isSettling) return null;
  if (boat.orderedDepthM <= clearOfM(assuredDepthM(weather.place, boat))) return null;
  const [hereM, leastM] = [chartedDepthM(weather.place, boat), leastChartedM(view)];
  if (boat.orderedDepthM <= clearOfM(leastM)) return null;
  if (leastM < PILOTAGE.shoreM && leastM < hereM) return 'shore';
  return boat.orderedDepthM > clearOfM(hereM) ? 'bottom' : 'shoal';
}

function hazardText(view: View, hazard: Hazard): string {
  const { boat, weather } = view;
  if (hazard === 'shore') return 'Shallows ahead, sir! We must turn away, or stop.';
  if (hazard === 'shoal')
    return `Shoaling to ${Math.round(leastChartedM(view))} metres ahead, sir! We must come up, or turn.`;
  const chartedM = Math.round(chartedDepthM(weather.place, boat));
  return `The chart gives only ${chartedM} metres here, sir! At ${boat.orderedDepthM} we may strike.`;
}

/** For a depth that has just been ordered. */
export function warnOfGround(view: View): string | null {
  const hazard = hazardOf(view);
  return hazard && hazardText(view, hazard);
}

export function noteHazard(stations: Stations): void {
  stations.pilotage.hazard = hazardOf(stations);
}

export function watchChart(stations: Stations): void {
  const before = stations.pilotage.hazard;
  noteHazard(stations);
  const { hazard } = stations.pilotage;
  if (hazard === null || hazard === before || (before === 'bottom' && hazard === 'shoal')) return;
  say(stations, 'helm', 'urgent', hazardText(stations, hazard));
  raiseAlert(stations);
}

export function receiveSounding(stations: Stations, underKeelM: number): void {
  const { boat, tick, pilotage } = stations;
  const { eastM, northM } = boat;
  const sounding = { eastM, northM, depthM: boat.depthM + underKeelM, underKeelM, tick };
  keep(pilotage.soundings, sounding, SOUNDER.readingsKept);
  say(stations, 'helm', 'answer', `${countText(underKeelM)} metres under the keel.`);
}

/** What the helm's screen shows of the seabed, for a player who cannot see it. */
export function seabedText(view: View): string {
  const charted = `Charted depth ${countText(chartedDepthM(view.weather.place, view.boat))} metres.`;
  const last = view.pilotage.soundings.at(-1);
  if (last === undefined) return `${charted} Not sounded.`;
  const sounded = `${countText(last.underKeelM)} metres under the keel`;
  return `${charted} Sounded at ${elapsedText(last.tick)}: ${sounded}.`;
}
