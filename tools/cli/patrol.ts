import { existsSync } from 'node:fs';
import { loadAtlas } from '../../src/core/atlas/atlas';
import type { DifficultyId } from '../../src/core/tuning/difficulty';
import {
  BUILT_IN,
  CAMPAIGN,
  embark,
  readScenario,
  startRecording,
  type Plan,
} from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless, type PatrolSummary } from '../../src/game/headless';
import { encodeReplay } from '../../src/replay/format';
import { OUTCOME_NAMES, type Replay } from '../../src/replay/replay';
import { zip } from '../../src/ui/storage/fileText';
import { choose } from './arguments';
import { printJson, printNote, startProgress } from './output';
import { consoleBeside, prepareOutputs } from './outputFiles';
import { readAs } from './readText';

interface Options {
  scenario: string;
  difficulty?: DifficultyId;
  seed?: number;
  captain: string;
  minutes: number;
  replay?: string;
  json?: boolean;
}

const NAMED: Readonly<Record<string, Plan>> = {
  ...BUILT_IN,
  ...Object.fromEntries(CAMPAIGN.map((plan, index) => [`campaign-${index + 1}`, plan])),
};

const isFileName = (scenario: string): boolean =>
  !Object.hasOwn(NAMED, scenario) && (/[./\\]/.test(scenario) || existsSync(scenario));

async function planNamed(scenario: string): Promise<Plan> {
  if (!isFileName(scenario)) return NAMED[choose('scenario', scenario, NAMED)];
  const caveats: string[] = [];
  const plan = await readAs(scenario, (text) => readScenario(text, caveats));
  caveats.forEach(printNote);
  return plan;
}

function summaryText(summary: PatrolSummary, { objectives }: Plan, wallSeconds: number): string {
  return [
    `${OUTCOME_NAMES[summary.outcome]} after ${(summary.simSeconds / 60).toFixed(1)} minutes.`,
    `Ships sunk       ${summary.shipsSunk}`,
    `Tonnage          ${summary.tonnage.toLocaleString('en-GB')} GRT`,
    `Torpedoes fired  ${summary.torpedoesFired}`,
    `Waves cleared    ${summary.wavesCleared}`,
    `Hull             ${summary.hull}%`,
    ...(objectives.length > 0
      ? [`Objectives       ${summary.objectivesMet ? 'met' : 'not met'}`]
      : []),
    `Sailed in ${wallSeconds} s.`,
  ].join('\n');
}

async function replayBytes(replay: Replay): Promise<Uint8Array> {
  try {
    return new Uint8Array(await (await zip(encodeReplay(replay))).arrayBuffer());
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new Error(`the replay was not written: ${reason} Sail fewer --minutes.`, { cause });
  }
}

export async function patrol(options: Options): Promise<void> {
  await loadAtlas();
  const { scenario, difficulty, seed, minutes, replay, json } = options;
  const plan = await planNamed(scenario);
  const captain = CAPTAINS[choose('captain', options.captain, CAPTAINS)]();
  const outputs = await prepareOutputs(replay === undefined ? [] : [replay], {
    inputs: [scenario].filter(isFileName),
    isReplay: true,
  });
  const untilS = minutes * 60;

  const progress = startProgress();
  const startMs = performance.now();
  const asked = {
    ...plan,
    title: `${plan.title}, sailed by ${options.captain}`,
    difficulty: difficulty ?? plan.difficulty,
    seed: seed ?? plan.seed,
  };
  const state = embark(asked, { mode: 'scenario', seed: 1 });
  const recording = replay === undefined ? undefined : startRecording(state);
  const summary = sailHeadless(
    state,
    captain,
    untilS,
    (_, timeS) => progress.report(timeS / untilS),
    recording,
  );
  const wallSeconds = Math.round(performance.now() - startMs) / 1000;
  progress.finish();

  // A reader of the summary may open the replay at once, but a failed replay must not cost the summary.
  try {
    if (recording) await outputs[0].write(await replayBytes(recording.replay()));
  } finally {
    const report = consoleBeside(outputs);
    if (json) printJson({ ...summary, wallSeconds }, report);
    else report.log(summaryText(summary, plan, wallSeconds));
  }
}
