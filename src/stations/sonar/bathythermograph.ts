import type { Curve } from '../../core/acoustics/medium';
import { say } from '../crew/calls';
import type { Stations } from '../state';
import { logLine } from './log';
import { takeReadings } from './water';
import { isWaterKnown, layerLabel, layerText } from './waterAdvice';

/** Adds to the trace, and says so when that settles what the almanac could only suggest. */
export function receiveReadings(stations: Stations, readings: Curve): void {
  const { water, boat } = stations;
  const before = { ...stations, water: { ...water } };
  if (takeReadings(water, readings)) logLine(stations, 'THE WATER HAS CHANGED');
  if (water.trace === before.water.trace || isWaterKnown(before) || !isWaterKnown(stations)) return;
  logLine(stations, layerLabel(stations));
  const side = boat.depthM > water.layerDepthM ? " We're under it." : '';
  say(stations, 'sonar', 'routine', `${layerText(stations)}, by the trace.${side}`);
}
