import { seabedDepthM } from '../core/atlas/seabed';
import type { Position } from '../core/geometry';
import { DEPTH } from '../core/tuning/boat';
import { DIFFICULTIES } from '../core/tuning/difficulty';
import { HUNTER } from '../core/tuning/enemies';
import { fitOf } from '../core/tuning/refits';
import { updateSelfNoise } from './boat/noise';
import { createAboard, createBoat } from './boat/status';
import { createDirector } from './director/director';
import { createFlag } from './director/flag';
import { quietRadio } from './enemies/radio';
import type { Ocean } from './ocean/ocean';
import { createOcean } from './ocean/weather';
import type { WorldSetup } from './scenario';
import { commission } from './ships/commission';
import { deepestClearM } from './ships/seaRoom';
import { addWhale } from './ships/whales';
import { BOAT_ID, type World } from './state';

/** A place that is drawn from the seed may have less water than the scenario's author supposed. */
function startingDepthM({ weather }: Ocean, boat: Position): number {
  if (boat.depthM < seabedDepthM(weather.place, boat)) return boat.depthM;
  return Math.max(DEPTH.shallowestOrderM, Math.floor(deepestClearM(weather.place, boat)));
}

export function createWorld(setup: WorldSetup): World {
  const { seed, difficulty, scenario, fit = fitOf([]), isExercise = false } = setup;
  const ocean = createOcean(setup);
  const stored = {
    ...scenario.boat,
    depthM: startingDepthM(ocean, scenario.boat),
    reloads: scenario.boat.reloads + fit.extraReloads,
    noisemakers: scenario.boat.noisemakers + fit.extraNoisemakers,
  };
  const world: World = {
    seed,
    difficulty,
    fit: { ...fit },
    isExercise,
    doctrine: setup.escorts ?? {
      reason: DIFFICULTIES[difficulty].escortsReason,
      searchS: HUNTER.searchS,
    },
    tick: 0,
    nextId: BOAT_ID + 1,
    nextHandle: 1,
    outcome: null,
    tally: { tonnageGrt: 0, shipsSunk: 0, torpedoesFired: 0, wavesCleared: 0 },
    ocean,
    boat: createBoat(stored, difficulty),
    aboard: createAboard(seed, stored),
    ships: [],
    whales: [],
    torpedoes: [],
    decoys: [],
    charges: [],
    bursts: [],
    bangs: [],
    echoes: [],
    convoy: null,
    radio: quietRadio(),
    director: createDirector(setup),
    flag: createFlag(),
  };
  updateSelfNoise(world);
  for (const ship of scenario.ships) commission(world, ship);
  for (const whale of scenario.whales) addWhale(world, whale);
  return world;
}
