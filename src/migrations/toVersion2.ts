import {
  giveFlagItsRecords,
  giveShipsTheirDamage,
  giveTorpedoesTheirTypes,
  giveWeatherItsSeason,
} from './attackRules';
import type { Migration } from './migration';
import { givePlotItsTools, giveScopeItsSplitImage } from './plotCraft';
import { giveBoatASeabed, giveLayerAProfile, giveSonarItsProbesAndPages } from './realOcean';
import { giveSonarItsAnalyser } from './sonarCraft';

/** A save belonged to the tab that had last claimed it. Now each write names the one that it follows. */
function giveSaveARevision({ owner, ...save }: { owner: string; savedAtMs: number }): object {
  return { ...save, revision: `${owner} ${save.savedAtMs}` };
}

interface StationsOf1 {
  stations: Record<'sonar' | 'fireControl' | 'periscope', object>;
}

/** The stations now remember attacks, shots and looks, and begin with none. */
function giveStationsTheirMemories(state: StationsOf1): object {
  const { sonar, fireControl, periscope } = state.stations;
  Object.assign(sonar, { awaitedEcho: null, attacks: { torpedo: null, run: null, charges: null } });
  Object.assign(fireControl, { firedTick: null, noisemakerTick: null });
  Object.assign(periscope, { look: null });
  return state;
}

function giveExerciseItsDeeds(state: { training: { staged: object | null } | null }): object {
  if (state.training?.staged) Object.assign(state.training.staged, { given: [] });
  return state;
}

/** A verdict did not say which ship it was about, so a fish that is running has no known target. */
function replaceVerdictsWithShots(recorder: { verdicts?: object }): object {
  delete recorder.verdicts;
  return { ...recorder, shots: [] };
}

export const TO_VERSION_2: Migration = {
  state: [
    giveStationsTheirMemories,
    giveExerciseItsDeeds,
    giveTorpedoesTheirTypes,
    giveWeatherItsSeason,
    giveLayerAProfile,
    giveBoatASeabed,
    giveSonarItsProbesAndPages,
    giveSonarItsAnalyser,
    giveShipsTheirDamage,
    giveFlagItsRecords,
    givePlotItsTools,
    giveScopeItsSplitImage,
  ],
  recorder: [replaceVerdictsWithShots],
  saves: [giveSaveARevision],
};
