import type { SoundClass } from '../../core/reports';
import { filter, filterLoop } from './filters';
import { bubbles, clank, mixLoop, scatter, type Layer } from './layers';
import { chord, crackle, noise, saw, shape, sine, tone, type Samples } from './samples';

/** `bladeBeat` holds this many blades a second, so its playback rate sets the true rate. */
export const BEAT_REFERENCE_HZ = 10;
const LOOP_S = 3;

interface Screw {
  blades: number;
  /** How deeply each blade modulates the wash, from 0 to 1. */
  depth: number;
  /** The middle of the wash's spectrum. */
  washHz: number;
  /** The level of the wash beside the machinery's. */
  washLevel: number;
}

export const SCREWS: Readonly<Record<SoundClass, Screw>> = {
  merchant: { blades: 4, depth: 0.92, washHz: 380, washLevel: 1.8 },
  warship: { blades: 3, depth: 0.75, washHz: 1250, washLevel: 1.5 },
  submarine: { blades: 5, depth: 0.45, washHz: 260, washLevel: 0.7 },
  torpedo: { blades: 2, depth: 0.4, washHz: 3400, washLevel: 0.7 },
  trawler: { blades: 3, depth: 0.7, washHz: 720, washLevel: 0.9 },
  noisemaker: { blades: 1, depth: 0, washHz: 2600, washLevel: 1 },
  whale: { blades: 1, depth: 0, washHz: 200, washLevel: 0.08 },
};

/** One turn of the shaft, as a gain. One blade bites harder, so that the ear can count turns. */
export function bladeBeat(sound: SoundClass, blades = SCREWS[sound].blades): Samples {
  const { depth } = SCREWS[sound];
  return tone(blades / BEAT_REFERENCE_HZ, BEAT_REFERENCE_HZ / blades, (turn) => {
    const blade = (turn * blades) % 1;
    const bite = Math.sin(Math.PI * blade ** 0.6) ** 2;
    return 1 - depth + depth * bite * (turn * blades < 1 ? 1.5 : 1);
  });
}

/** The steady rush of a screw, before its blades beat it. */
export function screwWash(sound: SoundClass, seed: number): Samples {
  const { washHz } = SCREWS[sound];
  return mixLoop(LOOP_S, [
    [filterLoop(noise(LOOP_S, seed), 'band', washHz, 0.9), 1],
    [filterLoop(crackle(LOOP_S, seed, 900), 'band', washHz * 2.2, 1.2), 0.5],
  ]);
}

/** Gear teeth: a line, the sidebands that make it waver, and its octave. */
function whine(hz: number): Samples {
  return chord(LOOP_S, [
    [hz, 1],
    [hz + 3, 0.3],
    [hz - 7, 0.2],
    [2 * hz, 0.3],
  ]);
}

function whaleSong(seed: number): Samples {
  const calls = scatter(4, seed, (index, dice) => {
    const [lengthS, hz, bend] = [dice(1, 1.8), dice(150, 420), dice(-0.4, 1.1)];
    const arch = (timeS: number): number => Math.sin((Math.PI * timeS) / lengthS);
    const pitchAt = (timeS: number): number =>
      hz * 2 ** (bend * arch(0.7 * timeS) + 0.012 * sine(6 * timeS));
    const moan = filter(tone(lengthS, pitchAt, saw), 'low', (at) => 500 + 700 * arch(at), 4);
    return [shape(moan, (timeS) => arch(timeS) ** 2), dice(0.6, 1), index * 2.2];
  });
  const echoes = calls.map(([moan, level, atS = 0]): Layer => [moan, level / 4, atS + 0.45]);
  return mixLoop(9, [...calls, ...echoes]);
}

const MACHINERY: Readonly<Record<SoundClass, (seed: number) => Samples>> = {
  merchant: (seed) =>
    mixLoop(LOOP_S, [
      [filterLoop(noise(LOOP_S, seed), 'band', 70, 2), 1],
      [filterLoop(noise(LOOP_S, seed + 1), 'low', 420), 0.4],
    ]),
  warship: () =>
    mixLoop(LOOP_S, [
      [whine(940), 1],
      [whine(1410), 0.35],
    ]),
  submarine: () =>
    mixLoop(LOOP_S, [
      [whine(520), 1],
      [whine(780), 0.3],
    ]),
  torpedo: () =>
    mixLoop(LOOP_S, [
      [whine(2150), 1],
      [whine(2217), 0.6],
      [whine(715), 0.4],
    ]),
  trawler: (seed) =>
    mixLoop(LOOP_S, [
      [filterLoop(noise(LOOP_S, seed), 'band', 220, 1.5), 1],
      ...scatter(7, seed, (index, dice) => [
        clank(seed + index, dice(500, 900), 0.03),
        0.3,
        dice(0, LOOP_S),
      ]),
    ]),
  noisemaker: (seed) =>
    mixLoop(
      LOOP_S,
      [0, 1, 2].map((atS) => [bubbles(2, seed + atS, 200, 550), 1, atS]),
    ),
  whale: whaleSong,
};

/** All that a source makes apart from its screw and its lines: rumble, whine above the analyser's reach, bubbles or song. */
export function machineryNoise(sound: SoundClass, seed: number): Samples {
  return MACHINERY[sound](seed);
}

/** The background of the open sea. */
export function seaNoise(seed: number): Samples {
  const source = noise(5, seed);
  return mixLoop(5, [
    [filterLoop(source, 'low', 260), 1],
    [shape(filterLoop(source, 'band', 900, 0.5), (timeS) => 1 + 0.3 * sine(timeS / 5)), 0.55, 2],
    [filterLoop(crackle(5, seed, 14), 'band', 3800, 3), 0.15],
  ]);
}

/** From below, rain is a fine, high sizzle. */
export function rain(seed: number): Samples {
  return mixLoop(LOOP_S, [
    [filterLoop(crackle(LOOP_S, seed, 1700), 'band', 6200, 2), 1],
    [filterLoop(crackle(LOOP_S, seed + 1, 240), 'band', 2900, 5), 0.45],
    [filterLoop(noise(LOOP_S, seed), 'band', 5000, 0.8), 0.45],
  ]);
}
