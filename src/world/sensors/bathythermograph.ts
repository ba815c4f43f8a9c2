import { readCurve } from '../../core/acoustics/medium';
import { seabedDepthM } from '../../core/atlas/seabed';
import { roundToStep } from '../../core/numbers';
import type { ReportOf } from '../../core/reports';
import { DEPTH } from '../../core/tuning/boat';
import { BATHYTHERMOGRAPH } from '../../core/tuning/sound';
import type { WorldEvent } from '../events';
import type { World } from '../state';

export function readOwnDepth({ ocean, boat }: World): ReportOf<'sound-speed'> {
  const depthM = roundToStep(boat.depthM, BATHYTHERMOGRAPH.stepM);
  return { kind: 'sound-speed', readings: [[depthM, readCurve(ocean.soundSpeed, depthM)]] };
}

/** It floats to the surface and then sinks to the seabed, reading all the way. */
export function launchProbe({ ocean, boat }: World, events: WorldEvent[]): void {
  boat.probes--;
  const { stepM } = BATHYTHERMOGRAPH;
  const stepsM = Array.from({ length: DEPTH.deepestOrderM / stepM + 1 }, (_, step) => step * stepM);
  const cornersM = ocean.soundSpeed.map(([depthM]) => depthM);
  const seabedM = seabedDepthM(ocean.weather.place, boat);
  const readings = [...new Set([...stepsM, ...cornersM])]
    .filter((depthM) => depthM <= seabedM)
    .sort((firstM, secondM) => firstM - secondM)
    .map((depthM) => [depthM, readCurve(ocean.soundSpeed, depthM)] as const);
  events.push({ kind: 'aboard', notice: { what: 'probe-away' } }, { kind: 'probe-read', readings });
}
