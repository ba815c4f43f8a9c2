import type { WaterLevel } from '../atlas/almanac';
import { lerp, roundToStep } from '../numbers';
import { MADE_UP_WATER, MIXED_LAYER } from '../tuning/sea';
import { WARM_SKIN_M } from './duct';
import { readCurve, type Curve } from './medium';

/** Mackenzie's nine-term equation (1981). */
export function soundSpeedMps({ depthM, temperatureC, salinityPpt }: WaterLevel): number {
  const saltier = salinityPpt - 35;
  return (
    1448.96 +
    temperatureC * (4.591 + temperatureC * (-5.304e-2 + temperatureC * 2.374e-4)) +
    saltier * (1.34 - 1.025e-2 * temperatureC) +
    depthM * (1.63e-2 + depthM * (1.675e-7 - depthM * temperatureC * 7.139e-13))
  );
}

/** What the day has made of the top of the almanac's water. */
export interface Mixing {
  /** The wind has stirred it evenly to this depth. */
  mixedM: number;
  /** How much warmer that water is than the almanac's, which is smoothed over many years. */
  stepC: number;
  /** How much the sun has warmed the surface. */
  warmingC: number;
}

const columnOf = (levels: readonly WaterLevel[], key: keyof WaterLevel): Curve =>
  levels.map((level) => [level.depthM, level[key]]);

function meanAbove(column: Curve, depthM: number): number {
  const slices = 20;
  let sum = 0;
  for (let slice = 0.5; slice < slices; slice++)
    sum += readCurve(column, (depthM * slice) / slices);
  return sum / slices;
}

export function profileOf(levels: readonly WaterLevel[], mixing: Mixing): Curve {
  const { mixedM, stepC, warmingC } = mixing;
  const [temperatures, salinities] = [
    columnOf(levels, 'temperatureC'),
    columnOf(levels, 'salinityPpt'),
  ];
  const mixed = (depthM: number, warmerC = 0): WaterLevel => ({
    depthM,
    temperatureC: meanAbove(temperatures, mixedM) + stepC + warmerC,
    salinityPpt: meanAbove(salinities, mixedM),
  });
  const footM = mixedM + MIXED_LAYER.thermoclineM;
  const foot = {
    depthM: footM,
    temperatureC: readCurve(temperatures, footM),
    salinityPpt: readCurve(salinities, footM),
  };
  const skin = warmingC > 0 ? [mixed(0, warmingC), mixed(WARM_SKIN_M)] : [mixed(0)];
  const deep = levels.filter(({ depthM }) => depthM > footM);
  return [...skin, mixed(mixedM), foot, ...deep].map((level) => [
    level.depthM,
    Math.round(1000 * soundSpeedMps(level)) / 1000,
  ]);
}

/** Where the almanac's temperature has first moved some way from the surface's. */
export function usualMixedM(levels: readonly WaterLevel[]): number {
  const { changeC, shallowestM, deepestM } = MIXED_LAYER;
  const changesC = levels.map(({ temperatureC }) =>
    Math.abs(temperatureC - levels[0].temperatureC),
  );
  const below = changesC.findIndex((each) => each > changeC);
  if (below < 0) return deepestM;
  const share = (changeC - changesC[below - 1]) / (changesC[below] - changesC[below - 1]);
  const depthM = lerp(levels[below - 1].depthM, levels[below].depthM, share);
  return roundToStep(Math.min(deepestM, Math.max(shallowestM, depthM)), 5);
}

/** A deep sea that is nowhere in particular, mixed down to a chosen layer. */
export function madeUpProfile(layerDepthM: number, stepC: number): Curve {
  const levels = MADE_UP_WATER.map(([belowLayerM, temperatureC]) => ({
    depthM: layerDepthM + belowLayerM,
    temperatureC,
    salinityPpt: 35,
  }));
  return profileOf(levels, { mixedM: layerDepthM, stepC, warmingC: 0 });
}
