import { ambientNoiseDb } from '../../core/acoustics/sonarEquation';
import { almanacOf } from '../../core/atlas/almanac';
import type { Place } from '../../core/atlas/place';
import { clamp, lerp, roundToStep } from '../../core/numbers';
import {
  createStream,
  drawChance,
  drawGaussian,
  drawOne,
  drawUniform,
  drawWithin,
  type RandomStream,
} from '../../core/random';
import type { Weather } from '../../core/reports';
import { AREAS, placeOf } from '../../core/tuning/areas';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { FRONTS, SEASONS, WAVES } from '../../core/tuning/sea';
import { WEATHERS } from '../../core/tuning/weathers';
import { seaStateOfWind, waveComponents } from '../../core/waves';
import { nowS, sinceS } from '../clock';
import type { WorldEvent } from '../events';
import type { WorldSetup } from '../scenario';
import type { World } from '../state';
import type { Ocean, Sky } from './ocean';
import { createWater } from './water';

const SECONDS_PER_HOUR = 3600;
const HIGHEST_SEA_STATE = WAVES.significantHeightM.length - 1;

const drawGapS = (stream: RandomStream): number =>
  drawUniform(stream, FRONTS.leastGapS, FRONTS.mostGapS);

function usualSeaState({ place, month }: Pick<Weather, 'place' | 'month'>): number {
  return place ? seaStateOfWind(almanacOf(place, month).windMps) : FRONTS.usualSeaState;
}

function drawConditions(seed: number, given: Place | null, isKind: boolean): Weather {
  const stream = createStream(seed, 'conditions');
  const { kindHours, kindMonths } = SEASONS;
  const month = Math.floor(drawWithin(stream, isKind ? kindMonths : { least: 1, most: 13 }));
  const place = given ?? placeOf(drawOne(stream, Object.values(AREAS)));
  const sky = drawSky(stream, usualSeaState({ place, month }));
  return {
    ...(isKind ? { ...WEATHERS.fair, cloud: drawUniform(stream, 0.1, 0.7) } : sky),
    place,
    month,
    hour: drawWithin(stream, isKind ? kindHours : { least: 0, most: 24 }),
    moon: drawUniform(stream),
    windFromDeg: roundToStep(drawUniform(stream, 0, 355), 10) % 360,
  };
}

export function createOcean(setup: WorldSetup): Ocean {
  const { seed, difficulty, scenario } = setup;
  const { hour, month, moon } = scenario;
  const place = scenario.place && { ...scenario.place };
  const weather = scenario.varied
    ? drawConditions(seed, place, DIFFICULTIES[difficulty].kindEncounters)
    : { ...scenario.weather, place, hour, month, moon };
  const stream = createStream(seed, 'weather');
  return {
    weather,
    ...createWater(setup, weather),
    waves: waveComponents(weather),
    ambientDb: ambientNoiseDb(weather),
    front: null,
    nextFrontAtS: scenario.fronts ? drawGapS(stream) : null,
    stream,
  };
}

function drawSky(stream: RandomStream, likelySeaState: number): Sky {
  const seaState = drawGaussian(stream, likelySeaState, FRONTS.seaStateSwing);
  const rain = drawChance(stream, FRONTS.rainChance) ? drawUniform(stream, 0.25, 1) : 0;
  const foggy = rain === 0 && drawChance(stream, FRONTS.fogChance);
  const clearM = drawWithin(stream, FRONTS.clearVisibilityM);
  return {
    seaState: clamp(seaState, 0, HIGHEST_SEA_STATE),
    rain,
    cloud: drawUniform(stream, rain > 0 || foggy ? 0.8 : 0.1, 1),
    visibilityM: foggy ? FRONTS.fogVisibilityM : lerp(clearM, FRONTS.downpourVisibilityM, rain),
  };
}

function beginFront(world: World, events: WorldEvent[]): void {
  const { ocean } = world;
  const { seaState, rain, cloud, visibilityM } = ocean.weather;
  const to = drawSky(ocean.stream, (seaState + usualSeaState(ocean.weather)) / 2);
  ocean.front = { from: { seaState, rain, cloud, visibilityM }, to, atS: nowS(world) };
  ocean.nextFrontAtS = nowS(world) + drawGapS(ocean.stream);
  events.push({ kind: 'front', sky: { ...to } });
}

/** Runs once a second, when the weather is reported, so that the drawn sea is the masts' sea. */
export function updateWeather(world: World, events: WorldEvent[]): void {
  const { ocean } = world;
  const { weather } = ocean;
  weather.hour = (weather.hour + 1 / SECONDS_PER_HOUR) % 24;
  if (ocean.nextFrontAtS !== null && nowS(world) >= ocean.nextFrontAtS) beginFront(world, events);
  if (ocean.front === null) return;

  const { from, to, atS } = ocean.front;
  const arrived = Math.min(1, sinceS(world, atS) / FRONTS.arrivesS);
  const built = Math.min(1, sinceS(world, atS) / FRONTS.seaBuildsS);
  weather.rain = lerp(from.rain, to.rain, arrived);
  weather.cloud = lerp(from.cloud, to.cloud, arrived);
  weather.visibilityM = lerp(from.visibilityM, to.visibilityM, arrived);
  weather.seaState = lerp(from.seaState, to.seaState, built);
  ocean.waves = waveComponents(weather);
  ocean.ambientDb = ambientNoiseDb(weather);
  if (built === 1) ocean.front = null;
}

export function copyWeather(weather: Weather): Weather {
  return { ...weather, place: weather.place && { ...weather.place } };
}
