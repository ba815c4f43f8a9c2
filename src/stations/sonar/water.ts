import { layerDepthOfM } from '../../core/acoustics/duct';
import { readCurve, type Curve } from '../../core/acoustics/medium';
import { lerp } from '../../core/numbers';

/** What the crew knows of the water: the almanac, and as much of the day as they have measured. */
export interface KnownWater {
  almanac: Curve;
  /** The bathythermograph's readings, shallowest first. */
  trace: Curve;
  /** The trace, carried up and down by the almanac. It is replaced, never changed. */
  soundSpeed: Curve;
  layerDepthM: number;
}

/** A smaller difference bends no ray that matters. */
const SLIGHT_MPS = 0.03;
/** Under the almanac's layer, a day's difference from it dies away over about this depth. */
const FADES_M = 40;

export function expectWater(almanac: Curve): KnownWater {
  return { almanac, trace: [], soundSpeed: almanac, layerDepthM: layerDepthOfM(almanac) };
}

/**
 * Whether the trace has passed through the layer, rather than leaving it to the almanac. A trace
 * that begins under the layer is fastest at its own top, which is no measurement of it.
 */
export function isLayerMeasured({ trace, layerDepthM }: KnownWater): boolean {
  return trace.length > 0 && trace[0][0] < layerDepthM && trace[trace.length - 1][0] > layerDepthM;
}

/** Leaves out each point that lies on a line between its neighbours, since rays cost by the point. */
function thinned(curve: Curve): Curve {
  const kept = [curve[0]];
  for (let index = 1; index < curve.length - 1; index++) {
    const [[fromM, fromMps], [toM, toMps]] = [kept[kept.length - 1], curve[index + 1]];
    const [depthM, speedMps] = curve[index];
    const straightMps = lerp(fromMps, toMps, (depthM - fromM) / (toM - fromM));
    if (Math.abs(speedMps - straightMps) > SLIGHT_MPS) kept.push(curve[index]);
  }
  return [...kept, curve[curve.length - 1]];
}

function joined(almanac: Curve, trace: Curve): Curve {
  const [[topM, topMps], [footM, footMps]] = [trace[0], trace[trace.length - 1]];
  // Above the trace the water is taken to be as the almanac has it, but for the same difference.
  const topOffsetMps = topMps - readCurve(almanac, topM);
  const footOffsetMps = footMps - readCurve(almanac, footM);
  const fadesFromM = Math.max(footM, layerDepthOfM(almanac));
  const fading = (depthM: number): number => Math.exp(-Math.max(0, depthM - fadesFromM) / FADES_M);
  const above = almanac.filter(([depthM]) => depthM < topM);
  const below = almanac.filter(([depthM]) => depthM > footM);
  return thinned([
    ...above.map(([depthM, speedMps]) => [depthM, speedMps + topOffsetMps] as const),
    ...trace,
    ...below.map(([depthM, mps]) => [depthM, mps + footOffsetMps * fading(depthM)] as const),
  ]);
}

const differs = (curve: Curve, [depthM, speedMps]: Curve[number]): boolean =>
  Math.abs(readCurve(curve, depthM) - speedMps) > SLIGHT_MPS;

/** Returns whether the water has changed since it was traced, in which case the trace starts again. */
export function takeReadings(water: KnownWater, readings: Curve): boolean {
  const isTraced = ([depthM]: Curve[number]): boolean =>
    water.trace.some(([atM]) => atM === depthM);
  const hasChanged = readings.some((reading) => isTraced(reading) && differs(water.trace, reading));
  if (hasChanged) water.trace = [];
  const fresh = readings.filter((reading) => !isTraced(reading));
  if (fresh.length === 0) return false;
  water.trace = [...water.trace, ...fresh].sort(([firstM], [secondM]) => firstM - secondM);
  if (fresh.some((reading) => differs(water.soundSpeed, reading))) {
    water.soundSpeed = joined(water.almanac, water.trace);
    water.layerDepthM = layerDepthOfM(water.soundSpeed);
  }
  return hasChanged;
}
