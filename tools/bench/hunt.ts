import { writeFile } from 'node:fs/promises';
import { advise } from '../../src/hunt/advice';
import { PLAYERS, type PlayerName } from '../../src/hunt/players';
import { fingerprintOf, runTrial, winRateText, type Trial } from '../../src/hunt/players/trial';
import { HuntGame } from '../../src/hunt/game';
import { MAP } from '../../src/hunt/tuning';
import { nextFrames } from '../browser/frameMeter';
import { withMeteredGame } from '../browser/meteredGame';
import { startProgress } from '../cli/output';
import { buildIfStale } from '../project/bundle';
import type { Figure } from './figure';
import { mean, most } from './frames';
import { cpuMs } from './measure';

const SEEDS = [1, 1000] as const;
const PARTICLES = 8000;
const TIMED_HUNTS = 30;
/** The method page shows what this file holds. */
const WIN_RATES_FILE = 'src/hunt/players/winRates.json';

const nineteenInTwenty = (values: number[]): number =>
  values.toSorted((first, second) => first - second)[Math.floor(0.95 * values.length)];

/** A turn as the game plays it: two hours of the map, their glows, and the odds for the next. */
function turnFigures(): Figure[] {
  const [turnsMs, adviceMs]: number[][] = [[], []];
  for (let seed = 1; seed <= TIMED_HUNTS; seed++) {
    const session = new HuntGame({ seed, habit: null, turns: [[]] });
    while (!session.search.outcome) {
      adviceMs.push(cpuMs(() => (session.queue = advise(session.search).actions)));
      turnsMs.push(cpuMs(() => session.endTurn()));
    }
  }
  return [
    {
      name: 'A turn, 19 times in 20',
      value: nineteenInTwenty(turnsMs),
      unit: 'ms',
      target: { atMost: 100 },
    },
    {
      name: 'Advice, at worst',
      value: Math.max(...adviceMs),
      unit: 'ms',
      target: { atMost: 1000 },
    },
  ];
}

async function frameFigures(): Promise<Figure[]> {
  await buildIfStale();
  return withMeteredGame(async ({ player: { page }, open }) => {
    await open('open=hunt&seed=1');
    for (const key of ['Digit1', 'Enter', 'Digit3', 'Enter', 'KeyE', 'Digit2'])
      await page.keyboard.press(key);
    const [frames] = await Promise.all([
      nextFrames(page, 300),
      page.mouse.move(700, 200, { steps: 200 }),
    ]);
    return [
      {
        name: 'Aiming: script a frame, mean',
        value: mean(frames, 'scriptMs'),
        unit: 'ms',
        target: { atMost: 4 },
      },
      {
        name: 'Aiming: draw calls, most',
        value: most(frames, 'drawCalls'),
        unit: '',
        target: { atMost: 60 },
      },
    ];
  });
}

export async function huntFigures(): Promise<Figure[]> {
  return [...turnFigures(), ...(await frameFigures())];
}

function timedTrial(name: PlayerName, particles: number): Trial & { seconds: number } {
  const progress = startProgress();
  let trial!: Trial;
  const seconds =
    cpuMs(() => (trial = runTrial(name, SEEDS, particles, (done) => progress.report(done, name)))) /
    1000;
  progress.finish();
  return { ...trial, seconds };
}

function within4(name: string, share: number, stated: number): Figure {
  return {
    name,
    value: 100 * share,
    unit: '%',
    target: { atLeast: 100 * stated - 4, atMost: 100 * stated + 4 },
  };
}

/** All six players on the same seeds, and the map's honesty. It takes some minutes, and rewrites the published rates. */
export async function huntPlayerFigures(): Promise<Figure[]> {
  const names = Object.keys(PLAYERS) as PlayerName[];
  const trials = new Map(names.map((name) => [name, timedTrial(name, PARTICLES)]));
  const players = Object.fromEntries(
    [...trials].map(([name, { hunts, wins, byHabit }]) => [
      name,
      { hunts, wins, byHabit, fingerprint: fingerprintOf(name, SEEDS[0], PARTICLES) },
    ]),
  );
  await writeFile(
    WIN_RATES_FILE,
    `${JSON.stringify({ firstSeed: SEEDS[0], lastSeed: SEEDS[1], particles: PARTICLES, players }, null, 2)}\n`,
  );

  const lossesOf = (name: string): number => players[name].hunts - players[name].wins;
  const fewest = Math.min(...names.filter((name) => name !== 'planner').map(lossesOf));
  const full = timedTrial('greedy', MAP.particles);
  return [
    ...[...trials].map(([name, trial]) => ({
      name: `${name}: ${winRateText(trial)}`,
      value: trial.wins,
      unit: 'wins',
    })),
    {
      name: "Planner's losses over the best rule's",
      value: lossesOf('planner') / fewest,
      unit: '×',
      target: { atMost: 0.5 },
    },
    {
      name: 'Greedy, all its hunts',
      value: trials.get('greedy')?.seconds ?? NaN,
      unit: 's',
      target: { atMost: 60 },
    },
    { name: `Greedy on the game's map: ${winRateText(full)}`, value: full.wins, unit: 'wins' },
    within4('Its 50% region held her', full.coverage50, 0.5),
    within4('Its 90% region held her', full.coverage90, 0.9),
    within4('Its attacks hit', full.hitRate, full.statedOdds),
  ];
}
