import { layerDepthOfM } from '../../core/acoustics/duct';
import type { Curve } from '../../core/acoustics/medium';
import { madeUpProfile, profileOf, usualMixedM, type Mixing } from '../../core/acoustics/profile';
import { almanacOf } from '../../core/atlas/almanac';
import type { Place } from '../../core/atlas/place';
import { sunHeightDeg } from '../../core/light';
import { clamp, roundToStep } from '../../core/numbers';
import { createStream, drawWithin } from '../../core/random';
import type { Weather } from '../../core/reports';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { MIXED_LAYER } from '../../core/tuning/sea';
import { BATHYTHERMOGRAPH } from '../../core/tuning/sound';
import type { WorldSetup } from '../scenario';
import type { World } from '../state';
import type { Ocean } from './ocean';

type Water = Pick<Ocean, 'soundSpeed' | 'layerDepthM' | 'mixing'>;

const waterOf = (soundSpeed: Curve, mixing: Mixing | null): Water => ({
  soundSpeed,
  layerDepthM: layerDepthOfM(soundSpeed),
  mixing,
});

/** A sun this high gives its full warmth. */
const HIGH_SUN_DEG = 40;

function warmingC(weather: Weather): number {
  const { lagHours, breezySeaState, warmingStepC } = MIXED_LAYER;
  const sunDeg = sunHeightDeg({ ...weather, hour: weather.hour - lagHours });
  const sunshine = clamp(sunDeg / HIGH_SUN_DEG, 0, 1) * (1 - weather.cloud ** 2);
  const calm = clamp(1 - weather.seaState / breezySeaState, 0, 1);
  return roundToStep(MIXED_LAYER.warmingC * sunshine * calm, warmingStepC);
}

/** The seed's own water, as this weather would leave it. */
function mixingIn(
  { seed, difficulty }: Pick<World, 'seed' | 'difficulty'>,
  place: Place,
  weather: Weather,
): Mixing {
  const { depthShare, stepShare, stirsAboveSeaState, stirredMPerSeaState } = MIXED_LAYER;
  const stream = createStream(seed, 'water');
  const usualM = usualMixedM(almanacOf(place, weather.month).levels);
  const settledM = Math.max(MIXED_LAYER.shallowestM, usualM * drawWithin(stream, depthShare));
  const stirredM = stirredMPerSeaState * Math.max(0, weather.seaState - stirsAboveSeaState);
  return {
    mixedM: roundToStep(settledM + stirredM, BATHYTHERMOGRAPH.stepM),
    stepC: DIFFICULTIES[difficulty].layerStepC * drawWithin(stream, stepShare),
    warmingC: warmingC(weather),
  };
}

const realWater = (place: Place, month: number, mixing: Mixing): Water =>
  waterOf(profileOf(almanacOf(place, month).levels, mixing), mixing);

export function createWater(setup: WorldSetup, weather: Weather): Water {
  const { place, month } = weather;
  if (place !== null) return realWater(place, month, mixingIn(setup, place, weather));
  const { layerStepC } = DIFFICULTIES[setup.difficulty];
  return waterOf(madeUpProfile(setup.scenario.layerDepthM, layerStepC), null);
}

/** The sun warms the surface and leaves it again, but what a gale has stirred stays stirred. */
export function updateWater(world: World): void {
  const { ocean } = world;
  const { mixing, weather } = ocean;
  if (mixing === null || weather.place === null) return;
  const next = mixingIn(world, weather.place, weather);
  next.mixedM = Math.max(next.mixedM, mixing.mixedM);
  if (next.mixedM === mixing.mixedM && next.warmingC === mixing.warmingC) return;
  Object.assign(ocean, realWater(weather.place, weather.month, next));
}

/** What the crew is told to expect. In a made-up sea, their orders give the layer as it is. */
export function almanacProfile({ ocean, difficulty }: World): Curve {
  const { place, month } = ocean.weather;
  if (place === null) return ocean.soundSpeed.map(([depthM, speedMps]) => [depthM, speedMps]);
  const { levels } = almanacOf(place, month);
  const stepC = DIFFICULTIES[difficulty].layerStepC;
  return profileOf(levels, { mixedM: usualMixedM(levels), stepC, warmingC: 0 });
}
