import { BUILT_IN, embark, encodeSave, startRecording, type PatrolState } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import type { View } from '../../src/stations/state';
import { withMeteredGame } from '../browser/meteredGame';
import { buildIfStale } from '../project/bundle';
import type { Figure } from './figure';
import { sceneChangeFigures } from './memoryInBrowser';

const PATROL_S = 5 * 3600;
/** The chart's track and the teleprinter's roll take hours to fill, and then hold about this much. */
const HISTORY_KB = 60;

interface Weight {
  lines: number;
  restKb: number;
}

/** The sonar's size follows how many ships it hears, so its history is counted and the rest weighed. */
function weightOf({ world, stations: { sonar, ...others } }: PatrolState): Weight {
  return {
    lines: sonar.waterfall.rolls.flatMap(({ lines }) => lines).length,
    restKb: JSON.stringify([world, others]).length / 1000,
  };
}

function longPatrolFigures(): Figure[] {
  const state = embark({ ...BUILT_IN.endless, difficulty: 'cadet' }, { mode: 'endless', seed: 1 });
  const recording = startRecording(state);
  const weights: Weight[] = [];
  const weigh = ({ score }: View): void => {
    if (score.wavesCleared > weights.length) weights.push(weightOf(state));
  };
  const { simSeconds } = sailHeadless(state, CAPTAINS.ace(), PATROL_S, weigh, recording);
  const [first, last] = [weights[0], weights[weights.length - 1]];
  const saveMb = encodeSave({ state, recording }).length / 1e6;
  return [
    { name: 'A long patrol', value: simSeconds / 3600, unit: 'h', target: { atLeast: 5 } },
    { name: 'Its whole state at the end', value: JSON.stringify(state).length / 1000, unit: 'kB' },
    {
      name: `Waterfall lines (${first.lines}): growth from convoy 1 to ${weights.length}`,
      value: last.lines - first.lines,
      unit: '',
      target: { atMost: 0 },
    },
    {
      name: `All but the sonar: growth from convoy 1 to ${weights.length}`,
      value: last.restKb - first.restKb,
      unit: 'kB',
      target: { atMost: HISTORY_KB },
    },
    {
      name: 'Its save with the recording, unzipped',
      value: saveMb,
      unit: 'MB',
      target: { atMost: 64 },
    },
  ];
}

export async function memoryFigures(): Promise<Figure[]> {
  await buildIfStale();
  return [...longPatrolFigures(), ...(await withMeteredGame(sceneChangeFigures))];
}
