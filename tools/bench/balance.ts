import { Subject } from 'rxjs';
import { DIFFICULTIES, DIFFICULTY_IDS, type DifficultyId } from '../../src/core/tuning/difficulty';
import { RUN_ON } from '../../src/core/tuning/stations';
import { TICK_S } from '../../src/core/units';
import type { CaptainId } from '../../src/game/captains';
import { PatrolClock } from '../../src/game/clock';
import { startPatrol } from '../../src/game/patrol';
import { createPatrolState } from '../../src/game/patrolState';
import { startRecording } from '../../src/game/recording';
import { SCENARIOS } from '../../src/world';
import type { Figure } from './figure';
import { soak, type Soak } from './soak';

/** The rules and the captains are tuned on seeds from 1001 up, and never on these. */
const SEEDS = Array.from({ length: 100 }, (_, index) => index + 1);
/** Two hours: longer than any wave may last, and long enough to meet a second or third. */
const PATROL_S = 7200;

const ACE_TARGETS: Record<DifficultyId, { sinks: Figure['target']; lost: Figure['target'] }> = {
  cadet: { sinks: { atLeast: 90 }, lost: { atMost: 5 } },
  commander: { sinks: { atLeast: 90 }, lost: { atLeast: 10, atMost: 25 } },
  iron: { sinks: {}, lost: { atLeast: 40, atMost: 60 } },
};
/** Each difficulty is to cost the ace a fifth of his tonnage. */
const HARDER_SHARE = 0.8;
/** Of the ace's tonnage, on Commander. */
const SHORTCUT_PERCENTS = { deaf: 25, lazy: 50, reckless: undefined } as const;

interface Showing {
  sankPercent: number;
  lostPercent: number;
  meanTonnageGrt: number;
}

function sailSeeds(difficulty: DifficultyId, captain: CaptainId, faults: string[]): Showing {
  const patrols: Soak[] = [];
  for (const seed of SEEDS) {
    const label = `${difficulty}, ${captain}, seed ${seed}`;
    try {
      const patrol = soak({ seed, difficulty, scenario: SCENARIOS.endless }, captain, PATROL_S);
      patrols.push(patrol);
      if (patrol.fault !== null) faults.push(`${label}: ${patrol.fault}`);
    } catch (error) {
      faults.push(`${label}: ${error}`);
    }
  }
  const mean = (measure: (patrol: Soak) => number): number =>
    patrols.reduce((sum, patrol) => sum + measure(patrol), 0) / SEEDS.length;
  return {
    sankPercent: mean(({ tonnage }) => (tonnage > 0 ? 100 : 0)),
    lostPercent: mean(({ outcome }) => (outcome === 'lost' ? 100 : 0)),
    meanTonnageGrt: mean(({ tonnage }) => tonnage),
  };
}

function aceFigures(difficulty: DifficultyId, ace: Showing, easier?: Showing): Figure[] {
  const { name } = DIFFICULTIES[difficulty];
  const { sinks, lost } = ACE_TARGETS[difficulty];
  const atMost = easier && HARDER_SHARE * easier.meanTonnageGrt;
  return [
    { name: `${name}: ace sinks a ship`, value: ace.sankPercent, unit: '%', target: sinks },
    {
      name: `${name}: ace's mean tonnage`,
      value: ace.meanTonnageGrt,
      unit: 'GRT',
      target: { atMost },
    },
    { name: `${name}: ace is lost`, value: ace.lostPercent, unit: '%', target: lost },
  ];
}

function shortcutFigures(
  captain: keyof typeof SHORTCUT_PERCENTS,
  ace: Showing,
  faults: string[],
): Figure[] {
  const { meanTonnageGrt, lostPercent } = sailSeeds('commander', captain, faults);
  return [
    {
      name: `Commander: ${captain}'s share of the ace's tonnage`,
      value: (100 * meanTonnageGrt) / ace.meanTonnageGrt,
      unit: '%',
      target: { atMost: SHORTCUT_PERCENTS[captain] },
    },
    { name: `Commander: ${captain} is lost`, value: lostPercent, unit: '%' },
  ];
}

/** The longest that Run on goes without stopping, with the largest convoy in the sea and nothing to say of it. */
function runOnFigure(): Figure {
  const waves = {
    ...SCENARIOS.endless.waves,
    firstRung: 14,
    convoy: { rangeM: 20_000, speedKt: 4 },
  };
  const state = createPatrolState({
    seed: 1,
    difficulty: 'commander',
    scenario: { ...SCENARIOS.endless, waves },
  });
  const patrol = startPatrol(state, new Subject(), startRecording(state));
  const clock = new PatrolClock(patrol);
  const startMs = performance.now();
  while (patrol.view.tick * TICK_S < RUN_ON.longestS && !patrol.view.outcome) {
    clock.toggleRunningOn();
    clock.runOn(() => true);
  }
  const shareRun = (patrol.view.tick * TICK_S) / RUN_ON.longestS;
  const value = (performance.now() - startMs) / 1000 / shareRun;
  return {
    name: `Run on: half an hour among ${state.world.ships.length} ships`,
    value,
    unit: 's',
    target: { atMost: 5 },
  };
}

/** Sails 600 endless patrols, which takes about twenty minutes. */
export function balanceFigures(): Figure[] {
  const faults: string[] = [];
  const aces = DIFFICULTY_IDS.map((difficulty) => sailSeeds(difficulty, 'ace', faults));
  const commander = aces[DIFFICULTY_IDS.indexOf('commander')];
  const shortcuts = (['deaf', 'lazy', 'reckless'] as const).flatMap((captain) =>
    shortcutFigures(captain, commander, faults),
  );
  for (const fault of faults) console.error(fault);
  return [
    ...DIFFICULTY_IDS.flatMap((id, index) => aceFigures(id, aces[index], aces[index - 1])),
    ...shortcuts,
    runOnFigure(),
    {
      name: 'Crashes, stalls and broken invariants',
      value: faults.length,
      unit: '',
      target: { atMost: 0 },
    },
  ];
}
