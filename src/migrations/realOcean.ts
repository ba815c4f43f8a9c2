import { madeUpProfile } from '../core/acoustics/profile';
import { DIFFICULTIES, type DifficultyId } from '../core/tuning/difficulty';

// Version 1 sailed a deep sea with one flat layer.

interface WeatherOf1 {
  layerDepthM?: number;
}

interface StateOf1 {
  world: { difficulty: DifficultyId; ocean: { weather: WeatherOf1; layerPasses?: number } };
  stations: { weather: WeatherOf1 };
}

/** It becomes a made-up sea, nowhere in particular, whose layer lies where that one did. */
export function giveLayerAProfile(state: StateOf1): object {
  const { world, stations } = state;
  const layerDepthM = Number(world.ocean.weather.layerDepthM);
  const { layerStepC } = DIFFICULTIES[world.difficulty];
  const soundSpeed = madeUpProfile(layerDepthM, layerStepC);
  for (const { weather } of [world.ocean, stations]) {
    delete weather.layerDepthM;
    Object.assign(weather, { place: null });
  }
  delete world.ocean.layerPasses;
  Object.assign(world.ocean, {
    soundSpeed: madeUpProfile(layerDepthM, layerStepC),
    layerDepthM,
    mixing: null,
  });
  Object.assign(stations, { water: { almanac: soundSpeed, trace: [], soundSpeed, layerDepthM } });
  return state;
}

interface BoatsOf1 {
  world: { boat: object };
  stations: { boat: object; sonar: object };
}

/** She has a full outfit of probes, and sonar shows the one page that it had. */
export function giveSonarItsProbesAndPages(state: BoatsOf1): object {
  for (const { boat } of [state.world, state.stations]) Object.assign(boat, { probes: 3 });
  Object.assign(state.stations.sonar, { page: 'waterfall', waterView: 'pinged' });
  return state;
}

/** Its sea had no bottom to lie on, or to sound. */
export function giveBoatASeabed(state: Record<'world' | 'stations', { boat: object }>): object {
  for (const { boat } of [state.world, state.stations])
    Object.assign(boat, { isSettling: false, isBottomed: false });
  Object.assign(state.stations, { pilotage: { soundings: [], hazard: null } });
  return state;
}
