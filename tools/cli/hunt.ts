import { countText } from '../../src/core/words';
import { PLAYERS } from '../../src/hunt/players';
import { runTrial, winInterval, winRateText, type Trial } from '../../src/hunt/players/trial';
import { HABIT_IDS, HABITS, MAP } from '../../src/hunt/tuning';
import { formatTable } from '../table';
import { choose } from './arguments';
import { printJson, startProgress } from './output';

interface Options {
  player: string;
  seeds: [number, number];
  particles?: number;
  json?: boolean;
}

const FEWEST_PARTICLES = 100;

const share = (value: number): string => `${(100 * value).toFixed(1)}%`;

function attacksText({ attacks, statedOdds, hitRate }: Trial): string {
  if (attacks === 0) return 'Attacks: none.';
  return `Attacks: ${countText(attacks)}, at stated odds of ${share(statedOdds)}. Of these, ${share(hitRate)} hit.`;
}

export function hunt({ player, seeds, particles = MAP.particles, json }: Options): void {
  const name = choose('player', player, PLAYERS);
  if (particles < FEWEST_PARTICLES)
    throw new Error(`a map needs at least ${FEWEST_PARTICLES} particles.`);

  const progress = startProgress();
  const startMs = performance.now();
  const trial = runTrial(name, seeds, particles, (done) => progress.report(done));
  const wallSeconds = Math.round(performance.now() - startMs) / 1000;
  progress.finish();

  if (json)
    return printJson({ player, particles, ...trial, winInterval: winInterval(trial), wallSeconds });
  const scores = [
    ...HABIT_IDS.map((habit) => ({ label: HABITS[habit].name, score: trial.byHabit[habit] })),
    { label: 'All', score: trial },
  ];
  const rows = scores.map(({ label, score }) => [
    label,
    countText(score.hunts),
    countText(score.wins),
    winRateText(score),
  ]);
  console.log(
    [
      formatTable(['habit', 'hunts', 'wins', 'win rate (95% interval)'], rows),
      '',
      `Lost: ${trial.escapes} to an escape, ${trial.outOfAttacks} to two misses, ${trial.outOfTime} to the clock.`,
      `Turns: ${countText(trial.turns)}. The map's 50% and 90% regions held her after ${share(trial.coverage50)} and ${share(trial.coverage90)} of them.`,
      attacksText(trial),
      `Played in ${wallSeconds} s, with ${countText(particles)} particles.`,
    ].join('\n'),
  );
}
