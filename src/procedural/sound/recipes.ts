import { createStream, hashKey } from '../../core/random';
import type { SoundClass } from '../../core/reports';
import * as fittings from './fittings';
import { breakingUp, collision, creak } from './hull';
import { machineryNoise, rain, screwWash, seaNoise } from './hydrophone';
import { fadeOut, normalise, type Category } from './levels';
import * as machinery from './machinery';
import { echo, enemyPing, ownPing, reverberation } from './pings';
import type { Samples } from './samples';
import * as weapons from './weapons';

interface Recipe {
  category: Category;
  make: (seed: number) => Samples;
  /** How many different takes there are, for a sound that is heard often. */
  takes?: number;
}

export const ONE_SHOTS = {
  switch: { category: 'control', make: fittings.toggleSwitch, takes: 3 },
  crank: { category: 'control', make: fittings.crank, takes: 4 },
  button: { category: 'control', make: fittings.button, takes: 2 },
  teleprinter: { category: 'control', make: fittings.teleprinter, takes: 5 },
  footstep: { category: 'control', make: fittings.footstep, takes: 5 },
  call: { category: 'control', make: fittings.call, takes: 2 },
  refusal: { category: 'control', make: fittings.refusal },
  bell: { category: 'alarm', make: fittings.telegraphBell },
  klaxon: { category: 'alarm', make: fittings.klaxon },
  ping: { category: 'sonar', make: ownPing },
  echo: { category: 'sonar', make: echo },
  reverberation: { category: 'sonar', make: reverberation },
  'enemy-ping': { category: 'sonar', make: enemyPing },
  'own-launch': { category: 'blast', make: weapons.ownLaunch },
  detonation: { category: 'blast', make: weapons.detonation },
  'depth-charge': { category: 'blast', make: weapons.depthCharge, takes: 2 },
  'hull-hit': { category: 'blast', make: weapons.hullHit },
  collision: { category: 'blast', make: collision },
  launch: { category: 'hull', make: weapons.enemyLaunch },
  'attack-run': { category: 'hull', make: weapons.attackRun },
  splash: { category: 'hull', make: weapons.splash },
  'breaking-up': { category: 'hull', make: breakingUp },
  creak: { category: 'hull', make: creak, takes: 3 },
  noisemaker: { category: 'hull', make: weapons.noisemakerAway },
  probe: { category: 'hull', make: fittings.probeAway },
  'tube-ready': { category: 'hull', make: weapons.tubeReady },
  mast: { category: 'hull', make: machinery.mast },
  'head-valve': { category: 'hull', make: machinery.headValve },
  flooding: { category: 'hull', make: machinery.flooding },
} as const satisfies Record<string, Recipe>;
export type OneShot = keyof typeof ONE_SHOTS;

export const LOOPS = {
  fans: { category: 'machinery', make: machinery.fans },
  motor: { category: 'machinery', make: machinery.motor },
  diesel: { category: 'machinery', make: machinery.diesel },
  air: { category: 'machinery', make: machinery.air },
  cavitation: { category: 'machinery', make: machinery.cavitation },
  leak: { category: 'machinery', make: machinery.leak },
  swell: { category: 'machinery', make: machinery.swell },
  sea: { category: 'hydrophone', make: seaNoise },
  rain: { category: 'hydrophone', make: rain },
} as const satisfies Record<string, Recipe>;
export type Loop = keyof typeof LOOPS;

const seedOf = (name: string, take = 0): number => hashKey(createStream(0, name).seed, take);

export function takesOf(name: OneShot): number {
  const recipe: Recipe = ONE_SHOTS[name];
  return recipe.takes ?? 1;
}

export function synthesizeOneShot(name: OneShot, take: number): Samples {
  const { category, make }: Recipe = ONE_SHOTS[name];
  return normalise(fadeOut(make(seedOf(name, take))), category);
}

export function synthesizeLoop(name: Loop): Samples {
  const { category, make } = LOOPS[name];
  return normalise(make(seedOf(name)), category);
}

/** The two loops of a hydrophone voice. Playback beats the wash with `bladeBeat`. */
export function synthesizeVoice(sound: SoundClass, part: 'wash' | 'machinery'): Samples {
  const make = part === 'wash' ? screwWash : machineryNoise;
  return normalise(make(sound, seedOf(`${sound} ${part}`)), 'hydrophone');
}
