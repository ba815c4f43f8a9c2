import { readCurve } from '../../core/acoustics/medium';
import { roundToStep } from '../../core/numbers';
import type { ReportOf } from '../../core/reports';
import { BATHYTHERMOGRAPH } from '../../core/tuning/sound';
import type { World } from '../state';

export function readOwnDepth({ ocean, boat }: World): ReportOf<'sound-speed'> {
  const depthM = roundToStep(boat.depthM, BATHYTHERMOGRAPH.stepM);
  return { kind: 'sound-speed', readings: [[depthM, readCurve(ocean.soundSpeed, depthM)]] };
}
