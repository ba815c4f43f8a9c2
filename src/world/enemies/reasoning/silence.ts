import { detectionChance } from '../../../core/acoustics/escortSweep';
import { echoExcessDb, noiseExcessDb } from '../../../core/acoustics/sonarEquation';
import { horizontalRangeM, type Body } from '../../../core/geometry';
import { reweight } from '../../../core/particles/filter';
import { BELIEF } from '../../../core/tuning/reasoning';
import { noiseOfBoatDb } from '../../boat/noise';
import type { Ocean } from '../../ocean/ocean';
import { TARGET_STRENGTH_DB } from '../../sensors/active';
import { guessAt, type Belief } from './belief';
import type { Silence } from './groupHunt';

/** The chance that a boat like this would have gone unnoticed, by the world's own sonar equation. */
function chanceOfSilence(ocean: Ocean, silence: Silence, guess: Body, noiseDb: number): number {
  const heard =
    BELIEF.noiseNoticed * detectionChance(noiseExcessDb(ocean, silence.ear, guess, noiseDb));
  const rangeM = horizontalRangeM(silence.sonar, guess);
  if (rangeM < silence.nearestM || rangeM > silence.furthestM) return 1 - heard;
  const echoDb = echoExcessDb(
    ocean,
    silence.sonar,
    guess,
    silence.pingDb,
    TARGET_STRENGTH_DB.submarine,
  );
  return (1 - heard) * (1 - BELIEF.echoNoticed * detectionChance(echoDb));
}

export function believeSilences(belief: Belief, ocean: Ocean, silences: readonly Silence[]): void {
  reweight(belief.weights, (index) => {
    const guess = guessAt(belief, index);
    const noiseDb = noiseOfBoatDb(guess);
    let chance = 1;
    for (const silence of silences) chance *= chanceOfSilence(ocean, silence, guess, noiseDb);
    return chance;
  });
}
