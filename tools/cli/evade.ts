import { loadAtlas } from '../../src/core/atlas/atlas';
import type { DifficultyId } from '../../src/core/tuning/difficulty';
import { countText, durationText } from '../../src/core/words';
import { runEvasions, TRIAL_S, type SearchMethod } from '../../src/game/evasionTrial';
import { printJson, startProgress } from './output';

interface Options {
  search: SearchMethod;
  seeds: [number, number];
  difficulty: DifficultyId;
  json?: boolean;
}

export async function evade({ search, seeds, difficulty, json }: Options): Promise<void> {
  await loadAtlas();
  const progress = startProgress();
  const summary = runEvasions(seeds, search, difficulty, (done) => progress.report(done));
  progress.finish();
  if (json) return printJson({ search, difficulty, ...summary });
  const { trials, regained, medianSeconds } = summary;
  console.log(`The escorts regained contact in ${countText(regained)} of ${countText(trials)}.`);
  console.log(
    `Median time ${durationText(medianSeconds)}, counting a failure as ${durationText(TRIAL_S)}.`,
  );
}
