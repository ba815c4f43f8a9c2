import { WARM_SKIN_M } from '../../core/acoustics/duct';
import { readCurve } from '../../core/acoustics/medium';
import { DEPTH } from '../../core/tuning/boat';
import { FORECAST } from '../../core/tuning/stations';
import { keptOffGroundM } from '../helm/pilotage';
import type { View } from '../state';
import { forecastOf } from './forecast';
import { isLayerMeasured } from './water';

// What the crew makes of the forecast, in words.

export type DepthPurpose = 'hide' | 'listen';

/** A depth this near the best, or where pings reach this little further, is not worth leaving. */
const NEAR_ENOUGH = { depthM: 20, reachM: 300 } as const;

export function bestDepthM(view: View, purpose: DepthPurpose): number {
  const forecast = forecastOf(view);
  return keptOffGroundM(view, purpose === 'hide' ? forecast.hideDepthM() : forecast.listenDepthM());
}

const deepestSafeM = (view: View): number => Math.max(...forecastOf(view).depthsM);

/** Null where the boat cannot get under it, for the seabed or for crush depth. */
export function reachableLayerM(view: View): number | null {
  const { layerDepthM } = view.water;
  return layerDepthM < deepestSafeM(view) ? layerDepthM : null;
}

/** A made-up sea is just as the orders give it. A real one must be traced through its layer. */
export function isLayerKnown({ water, weather }: View): boolean {
  return weather.place === null || isLayerMeasured(water);
}

/** The layer is known, or the trace has covered every safe depth without meeting it. */
export function isWaterKnown(view: View): boolean {
  if (isLayerKnown(view)) return true;
  const { trace } = view.water;
  if (trace.length === 0) return false;
  return trace[0][0] <= DEPTH.periscopeM && trace[trace.length - 1][0] >= deepestSafeM(view);
}

/** Whether there is nothing to gain by leaving a depth for the best one to hide at. */
export function hidesWell(view: View, depthM: number): boolean {
  const { pingReachM } = forecastOf(view);
  const hideM = bestDepthM(view, 'hide');
  const isUnderLayer = depthM > view.water.layerDepthM;
  if (!isUnderLayer && hideM > view.water.layerDepthM) return false;
  if (Math.abs(depthM - hideM) <= NEAR_ENOUGH.depthM) return true;
  return isUnderLayer && pingReachM(depthM) <= pingReachM(hideM) + NEAR_ENOUGH.reachM;
}

export type Cover = 'layer' | 'warm-surface' | 'depth' | 'faint-echoes' | 'shallows';

/** What it is that hides the boat at the best depth, or keeps her from a better one. */
export function coverOf(view: View): Cover {
  const { layerDepthM, soundSpeed } = view.water;
  const depthM = bestDepthM(view, 'hide');
  if (depthM > layerDepthM) return 'layer';
  const isHeldUp = depthM < forecastOf(view).hideDepthM();
  if (isHeldUp || deepestSafeM(view) <= FORECAST.underKeelsM) return 'shallows';
  const isSurfaceWarm = readCurve(soundSpeed, 0) > readCurve(soundSpeed, WARM_SKIN_M);
  const isDeep = depthM > Math.max(FORECAST.underKeelsM, deepestSafeM(view) / 2);
  if (isSurfaceWarm && !isDeep) return 'warm-surface';
  return isDeep && reachableLayerM(view) === null ? 'depth' : 'faint-echoes';
}

const COVERS: Readonly<Record<Cover, string>> = {
  layer: 'under the layer',
  'warm-surface': 'the warm surface bends pings down past us',
  depth: 'no layer is within reach, so deep',
  'faint-echoes': 'echoes are faintest there',
  shallows: 'the water is too shallow for better',
};

export function bestDepthText(view: View, purpose: DepthPurpose): string {
  const depthM = bestDepthM(view, purpose);
  return purpose === 'hide'
    ? `Hide at ${depthM} metres: ${COVERS[coverOf(view)]}.`
    : `Listen at ${depthM} metres.`;
}

export function surenessText(view: View): string {
  if (view.weather.place === null) return "That's by our orders.";
  return isWaterKnown(view) ? "That's by our own trace." : "That's only by the almanac.";
}

export const waterAdviceText = (view: View): string =>
  `${bestDepthText(view, 'listen')} ${bestDepthText(view, 'hide')} ${surenessText(view)}`;

export function layerText(view: View): string {
  const layerM = reachableLayerM(view);
  return layerM === null ? 'No layer within reach' : `Layer at ${Math.round(layerM)} metres`;
}

/** For a screen. A query marks what is only the almanac's. */
export function layerLabel(view: View): string {
  const layerM = reachableLayerM(view);
  const label = layerM === null ? 'NO LAYER IN REACH' : `LAYER ${Math.round(layerM)} M`;
  return isWaterKnown(view) ? label : `${label}?`;
}
