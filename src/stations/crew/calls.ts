import type { CrewId } from '../../core/stationIds';
import { WATCH } from '../../core/tuning/stations';
import { secondsToTicks } from '../../core/units';
import { keep } from '../keep';
import type { Stations, View } from '../state';
import type { Tone } from './state';

const CALLS_KEPT = 24;

export function say(
  stations: Stations,
  speaker: CrewId,
  tone: Tone,
  text: string,
  repeatS: number = WATCH.repeatS,
): void {
  const { crew, tick } = stations;
  const isNews = tone === 'routine' || tone === 'urgent';
  const sinceTick = tick - secondsToTicks(repeatS);
  if (isNews && crew.calls.some((call) => call.text === text && call.tick > sinceTick)) return;
  keep(crew.calls, { serial: ++crew.callsMade, tick, speaker, tone, text }, CALLS_KEPT);
}

export function raiseAlert(stations: Stations): void {
  stations.crew.alertTick = stations.tick;
}

/** Sends the boat to action stations, or keeps her there. */
export function noteThreat(stations: Stations): void {
  stations.crew.threatTick = stations.tick;
}

export function atActionStations(view: View): boolean {
  const { threatTick } = view.crew;
  return threatTick !== null && view.tick - threatTick < secondsToTicks(WATCH.actionStationsS);
}
