import { detectionChance } from '../../core/acoustics/escortSweep';
import { Ray } from '../../core/acoustics/ray';
import { sliceOf } from '../../core/acoustics/slice';
import { KEEL_DEPTH_M, mediumOf } from '../../core/acoustics/waters';
import { degToRad } from '../../core/angles';
import { BAND_HZ } from '../../core/tuning/sound';
import { yardsToMetres } from '../../core/units';
import type { Forecast } from './forecast';
import type { WaterView } from './state';

/** One of the forecast's questions, over as much range as its answer needs. */
export interface Coverage {
  spanYd: number;
  chanceAt(depthM: number, rangeM: number): number;
  /** How far it can be counted on: its chance, summed along the span. */
  reachM(depthM: number): number;
}

/** Each divides into quarters of round figures. */
const SPANS_YD = [1000, 2000, 4000, 6000, 8000, 12_000, 20_000, 40_000, 60_000];
/** A span is wide enough when, this far along it, no depth has more than this chance. */
const CLEAR = { atShare: 0.9, chance: 0.3 } as const;
const REACH_STEPS = 40;

export function coverageOf(forecast: Forecast, view: WaterView): Coverage {
  const excessDb = {
    pinged: forecast.pingedByEscortDb,
    heard: forecast.heardByEscortDb,
    hearing: forecast.hearsMerchantDb,
  }[view];
  const chanceAt = (depthM: number, rangeM: number): number =>
    detectionChance(excessDb(depthM, rangeM));
  const isWideEnough = (spanYd: number): boolean =>
    forecast.depthsM.every(
      (depthM) => chanceAt(depthM, CLEAR.atShare * yardsToMetres(spanYd)) < CLEAR.chance,
    );
  const spanYd = SPANS_YD.find(isWideEnough) ?? Math.max(...SPANS_YD);

  function reachM(depthM: number): number {
    const stepM = yardsToMetres(spanYd) / REACH_STEPS;
    let sumM = 0;
    for (let step = 0.5; step < REACH_STEPS; step++) sumM += stepM * chanceAt(depthM, step * stepM);
    return sumM;
  }
  return { spanYd, chanceAt, reachM };
}

export type RayPath = [rangeM: number, depthM: number][];

/** Crowded toward the level, where the water decides their fate. */
const RAY_ANGLES_DEG = [0.3, 0.8, 1.3, 1.8, 2.4, 3.2, 4.5, 7, 11];
const POINTS_PER_SPAN = 100;
/** A ray is drawn until its bounces have left it this share of its power. */
const FADED_SHARE = 0.2;

/** A fan of rays from an escort's sonar, through the water as the crew believes it. */
export function escortRays({ waters }: Forecast, spanM: number): RayPath[] {
  const medium = mediumOf(waters.soundSpeed, [[0, waters.levelDepthM]], waters.weather.seaState);
  const ray = new Ray(sliceOf(medium, BAND_HZ.pinging, spanM));
  return RAY_ANGLES_DEG.map((angleDeg) => {
    const path: RayPath = [];
    ray.launch(KEEL_DEPTH_M, degToRad(angleDeg), 0);
    do {
      const steps = Math.max(1, Math.ceil((POINTS_PER_SPAN * ray.runM) / spanM));
      for (let step = 0; step <= steps; step++) {
        const alongM = (ray.runM * step) / steps;
        path.push([ray.rangeM + alongM, ray.depthM + alongM * (ray.slope + ray.sag * alongM)]);
      }
    } while (ray.advance() && ray.share > FADED_SHARE);
    return path;
  });
}
