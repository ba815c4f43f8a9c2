import { clamp } from '../../core/numbers';
import { hashKey, uniformAt } from '../../core/random';
import type { BurstSighting } from '../../core/reports';
import { OPTICS } from '../../core/tuning/sea';
import type { Point } from '../../procedural/modelling';
import { add, mix, times } from '../../procedural/modelling/vectors';
import { SOOT, SPRAY, type Puff } from './puffs';
import type { ScopeFrame } from './scopeFrame';

/** A torpedo throws a tall, dirty column; a depth charge, a broad white dome. */
const COLUMNS = {
  torpedo: { heightM: 1.3 * OPTICS.burstHeightM, spreadM: 27, dirt: 0.85 },
  'depth-charge': { heightM: 0.75 * OPTICS.burstHeightM, spreadM: 30, dirt: 0.45 },
} as const;
const JETS = 30;
const PUFFS_PER_JET = 8;
const SHADED_SPRAY: Point = [0.25, 0.28, 0.3];
const FIREBALL_S = 2.6;

type PuffDrawer = (puff: Puff) => void;

function fireball(foot: Point, ageS: number, key: number, draw: PuffDrawer): void {
  const age = ageS / FIREBALL_S;
  for (let lobe = 0; lobe < 22 && age < 1; lobe++) {
    const dice = (nth: number): number => uniformAt(hashKey(key, lobe, 1), nth);
    const grown = Math.sqrt(age);
    draw({
      at: add(
        foot,
        times([34 * (dice(1) - 0.5), 3 + 22 * dice(2) ** 1.7, 34 * (dice(3) - 0.5)], grown),
      ),
      seed: dice(0),
      radiusM: 3 + (2 + 6 * dice(4)) * grown,
      colour: SOOT,
      opacity: Math.min(1, 3 * (1 - age)),
      heat: 0.02 + 3.6 * (1 - age) * (0.2 + dice(5)) * (1.1 - dice(2)),
    });
  }
}

/** Jets of water leap, hang, and slump into mist. */
export function drawBurst(
  burst: BurstSighting,
  frame: ScopeFrame,
  detail: number,
  draw: PuffDrawer,
): void {
  // It rises against the hull, and must not be lost inside it.
  const foot = times(frame.locate(burst), Math.max(0.5, 1 - 14 / burst.rangeM));
  const ageS = burst.ageS + frame.sinceTickS;
  const { heightM, spreadM, dirt } = COLUMNS[burst.cause];
  const left = clamp(1 - ageS / OPTICS.burstLastsS, 0, 1);
  const risen = (1 - Math.exp(-1.5 * ageS)) * (1 - 0.8 * (1 - left) ** 1.7);
  const opened = 1 - Math.exp(-0.45 * ageS);

  for (let jet = 0; jet < JETS * detail; jet++) {
    const key = hashKey(burst.handle, jet);
    const [lean, aroundRad] = [uniformAt(key, 0), 2 * Math.PI * uniformAt(key, 1)];
    const topM = heightM * (1.1 - 0.75 * lean) * (0.8 + 0.3 * uniformAt(key, 2));
    const shade = dirt * (1 - jet / (JETS * detail)) ** 0.5 * (0.3 + uniformAt(key, 3));
    for (let step = PUFFS_PER_JET; step > 0; step--) {
      const along = (step - uniformAt(key, 10 + step)) / PUFFS_PER_JET;
      const outM = spreadM * lean * (0.3 + along * opened + 0.6 * (1 - left));
      draw({
        at: add(foot, [
          outM * Math.cos(aroundRad),
          topM * along * risen,
          outM * Math.sin(aroundRad),
        ]),
        seed: uniformAt(key, 20 + step),
        radiusM: (1.7 + 4.4 * (1 - 0.8 * along) * opened + 4 * (1 - left)) / Math.sqrt(detail),
        stretch: 1 + 1.9 * left * left,
        colour: mix(SPRAY, SHADED_SPRAY, shade * (1.15 - along)),
        opacity: 0.8 * left ** 1.8 * Math.min(1, 6 * ageS),
      });
    }
  }
  if (burst.cause === 'torpedo') fireball(times(foot, 0.99), ageS, burst.handle, draw);
}

/** The flash of a warhead: its place and strength. */
export function burstLight(burst: BurstSighting, frame: ScopeFrame): number[] {
  const strength = 2.5 * (1 - (burst.ageS + frame.sinceTickS) / FIREBALL_S);
  if (burst.cause !== 'torpedo' || strength <= 0) return [];
  return [...add(frame.locate(burst), [0, 10, 0]), strength];
}
