import {
  creepingEchoDb,
  detectionChance,
  echoReachM,
  huntingEscort,
} from '../../core/acoustics/escortSweep';
import type { Curve } from '../../core/acoustics/medium';
import {
  ambientNoiseDb,
  listenerOn,
  noiseExcessDb,
  type NoisyWaters,
} from '../../core/acoustics/sonarEquation';
import { chartedDepthM, DETAIL_SHARE } from '../../core/atlas/seabed';
import type { Position } from '../../core/geometry';
import { roundToStep } from '../../core/numbers';
import { DEPTH, TELEGRAPH_KT } from '../../core/tuning/boat';
import { BOAT_NOISE, EARS, SHIP_NOISE } from '../../core/tuning/sound';
import { FORECAST } from '../../core/tuning/stations';
import type { View } from '../state';

/** Who would find whom, in decibels over the threshold, with the boat creeping at some depth. */
export interface Forecast {
  waters: NoisyWaters & { levelDepthM: number };
  /** The depths that she can safely keep here. */
  depthsM: number[];
  hearsMerchantDb(depthM: number, rangeM: number): number;
  heardByEscortDb(depthM: number, rangeM: number): number;
  pingedByEscortDb(depthM: number, rangeM: number): number;
  /** How far each can be counted on: its chance, summed along the range. */
  hearingReachM(depthM: number): number;
  pingReachM(depthM: number): number;
  listenDepthM(): number;
  hideDepthM(): number;
}

const ORIGIN = { eastM: 0, northM: 0 } as const;
const CREEPING_DB =
  BOAT_NOISE.stoppedDb - BOAT_NOISE.silentRunningCutDb + BOAT_NOISE.dbPerKt * TELEGRAPH_KT.slow;
const MERCHANT_DB =
  SHIP_NOISE.freighter.stoppedDb + SHIP_NOISE.freighter.dbPerKt * FORECAST.merchantKt;

function safeDepthsM(seabedM: number): number[] {
  const { depthStepM, clearanceM } = FORECAST;
  const deepestM = Math.min(DEPTH.crushM, seabedM * (1 - DETAIL_SHARE.sea)) - clearanceM;
  const count = Math.max(1, Math.floor((deepestM - DEPTH.periscopeM) / depthStepM) + 1);
  return Array.from({ length: count }, (_, step) => DEPTH.periscopeM + step * depthStepM);
}

/** Works it out when first asked. */
function bestOf(depthsM: readonly number[], costOf: (depthM: number) => number): () => number {
  let bestM: number | undefined;
  return () => {
    if (bestM !== undefined) return bestM;
    const costs = depthsM.map(costOf);
    return (bestM = depthsM[costs.indexOf(Math.min(...costs))]);
  };
}

function createForecast(waters: Forecast['waters']): Forecast {
  const escort = huntingEscort(waters, ORIGIN);
  const ahead = (rangeM: number, depthM: number): Position => ({
    eastM: 0,
    northM: rangeM,
    depthM,
  });
  const depthsM = safeDepthsM(waters.levelDepthM);
  const underKeelsM = depthsM.filter((depthM) => depthM >= FORECAST.underKeelsM);

  function hearsMerchantDb(depthM: number, rangeM: number): number {
    const boat = listenerOn(waters, { ...ORIGIN, depthM, headingDeg: 0 }, CREEPING_DB, EARS.boat);
    return noiseExcessDb(waters, boat, ahead(rangeM, 0), MERCHANT_DB);
  }
  function hearingReachM(depthM: number): number {
    const { hearingStepM, hearingToM } = FORECAST;
    let reachM = 0;
    for (let rangeM = hearingStepM / 2; rangeM < hearingToM; rangeM += hearingStepM)
      reachM += hearingStepM * detectionChance(hearsMerchantDb(depthM, rangeM));
    return reachM;
  }
  const pingReachM = (depthM: number): number => echoReachM(waters, escort, depthM);

  return {
    waters,
    depthsM,
    hearsMerchantDb,
    heardByEscortDb: (depthM, rangeM) =>
      noiseExcessDb(waters, escort, ahead(rangeM, depthM), CREEPING_DB),
    pingedByEscortDb: (depthM, rangeM) => creepingEchoDb(waters, escort, depthM, rangeM),
    hearingReachM,
    pingReachM,
    listenDepthM: bestOf(depthsM, (depthM) => depthM - hearingReachM(depthM)),
    hideDepthM: bestOf(
      underKeelsM.length > 0 ? underKeelsM : depthsM.slice(-1),
      (depthM) => pingReachM(depthM) - FORECAST.depthWorth * depthM,
    ),
  };
}

const LATEST = new WeakMap<Curve, { key: string; forecast: Forecast }>();

/** From the trace, the chart and the weather in round figures. It is the same object until they change. */
export function forecastOf({ water, weather, boat }: View): Forecast {
  const { soundSpeed } = water;
  const seaState = Math.round(weather.seaState);
  const rain = roundToStep(weather.rain, FORECAST.rainStep);
  const chartedM = chartedDepthM(weather.place, boat);
  const stepM = chartedM < 2 * DEPTH.crushM ? FORECAST.depthStepM : DEPTH.crushM;
  const levelDepthM = Math.max(stepM, roundToStep(chartedM, stepM));
  const key = `${seaState} ${rain} ${levelDepthM}`;
  const latest = LATEST.get(soundSpeed);
  if (latest?.key === key) return latest.forecast;

  const rounded = { place: null, seaState, rain };
  const ambientDb = ambientNoiseDb(rounded);
  const forecast = createForecast({ soundSpeed, weather: rounded, levelDepthM, ambientDb });
  LATEST.set(soundSpeed, { key, forecast });
  return forecast;
}
