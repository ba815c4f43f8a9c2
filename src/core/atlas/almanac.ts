import { lerpTable, smoothstep } from '../numbers';
import { atlas } from './atlas';
import { layersAt, type Grid } from './grid';
import type { Place } from './place';

export interface WaterLevel {
  depthM: number;
  temperatureC: number;
  salinityPpt: number;
}

/** What is usual for a place and a month. */
export interface Almanac {
  /** From the surface to 4,000 m, however deep the water is there. */
  levels: WaterLevel[];
  windMps: number;
}

/** By this depth, the month's water has become the year's. */
const SEASONLESS_M = 2000;

/** The month runs from 1 to 12. */
export function almanacOf({ lonDeg, latDeg }: Place, month: number): Almanac {
  const { monthlyDepthsM, annualDepthsM, ...grids } = atlas();
  const here = (grid: Grid): number[] => layersAt(grid, lonDeg, latDeg);
  const count = monthlyDepthsM.length;
  const monthlyC = here(grids.monthlyTemperatureC).slice((month - 1) * count, month * count);
  const [annualC, annualPpt] = [here(grids.annualTemperatureC), here(grids.annualSalinityPpt)];

  function annualAt(column: number[], depthM: number): number {
    const below = annualDepthsM.findIndex((each, at) => at > 0 && each >= depthM);
    const [fromM, toM] = annualDepthsM.slice(below - 1);
    return lerpTable(column, below - 1 + (depthM - fromM) / (toM - fromM));
  }

  const joinM = monthlyDepthsM[count - 1];
  const anomalyC = monthlyC[count - 1] - annualAt(annualC, joinM);
  const deepC = (depthM: number): number =>
    annualAt(annualC, depthM) + anomalyC * smoothstep(depthM, SEASONLESS_M, joinM);
  const depthsM = [...monthlyDepthsM, ...annualDepthsM.filter((depthM) => depthM > joinM)];
  return {
    levels: depthsM.map((depthM, at) => ({
      depthM,
      temperatureC: at < count ? monthlyC[at] : deepC(depthM),
      salinityPpt: annualAt(annualPpt, depthM),
    })),
    windMps: here(grids.monthlyWindMps)[month - 1],
  };
}
