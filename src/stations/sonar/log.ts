import { keep } from '../keep';
import type { Stations } from '../state';

const LOG_LINES_KEPT = 40;

export function logLine(stations: Stations, text: string): void {
  keep(stations.sonar.log, { tick: stations.tick, text }, LOG_LINES_KEPT);
}
