import { filterLoop } from './filters';
import { bubbles, clank, knock, mix, mixLoop, rush, scatter } from './layers';
import { chord, crackle, glide, hold, noise, pluck, saw, shape, sine, tone } from './samples';
import type { Samples } from './samples';

const FIRING_HZ = 25;
const CYLINDERS = 8;
const CYLINDER_LEVELS = [1, 0.82, 0.95, 0.78, 1, 0.86, 0.9, 0.74];

/** Firing pulses on whole cycles of the engine. No two cylinders are alike, which gives the lope. */
function engine(seed: number, firingHz: number, cycles: number): Samples {
  const firings = cycles * CYLINDERS;
  const durationS = firings / firingHz;
  const strokes = scatter(firings, seed, (index, dice) => {
    const stroke = mix(0.16, [
      [
        knock(seed + index, 900, [
          [firingHz * 2, 0.024, 1],
          [firingHz * 5.1, 0.015, 0.7],
          [310, 0.008, 0.4],
        ]),
        1,
      ],
      [rush(0.06, seed + index, 520, 0.9, pluck(0.001, 0.009)), 0.45],
      [knock(seed - index, 3400, [[dice(2100, 2500), 0.003, 1]]), 0.09, 0.017],
    ]);
    return [stroke, CYLINDER_LEVELS[index % CYLINDERS] * dice(0.94, 1), index / firingHz];
  });
  return mixLoop(durationS, strokes);
}

export function diesel(seed: number): Samples {
  const cycles = 6;
  const durationS = (cycles * CYLINDERS) / FIRING_HZ;
  return mixLoop(durationS, [
    [engine(seed, FIRING_HZ, cycles), 1],
    [tone(durationS, FIRING_HZ), 0.35],
    [tone(durationS, FIRING_HZ * 47), 0.025],
    [filterLoop(noise(durationS, seed), 'band', 1100, 0.6), 0.13],
  ]);
}

/** Air in the trunking, two fans not quite in step, and the 400 Hz supply. */
export function fans(seed: number): Samples {
  const hum = chord(3, [
    [60, 0.7],
    [118, 1],
    [118 + 2 / 3, 0.45],
    [236, 0.3],
    [400, 0.14],
    [1200, 0.025],
  ]);
  const air = noise(3, seed);
  return mixLoop(3, [
    [filterLoop(air, 'low', 380), 1],
    [filterLoop(air, 'band', 1300, 0.5), 0.22, 1],
    [hum, 0.5],
  ]);
}

/** The main motors at half ahead. Playing it faster or slower gives the other speeds. */
export function motor(seed: number): Samples {
  const hum = chord(2, [
    [55, 1],
    [110, 0.8],
    [110.5, 0.3],
    [165, 0.4],
    [330, 0.2],
    [660, 0.09],
    [661.5, 0.05],
  ]);
  const shafts = filterLoop(noise(2, seed), 'band', 140, 1.2);
  return mixLoop(2, [
    [hum, 1],
    [shape(shafts, (timeS) => 1 + 0.3 * sine(3 * timeS)), 0.5],
  ]);
}

/** High-pressure air roaring into the ballast tanks. */
export function air(seed: number): Samples {
  const source = noise(3, seed);
  const boil = filterLoop(source, 'band', 150, 1);
  return mixLoop(3, [
    [filterLoop(source, 'band', 2600, 0.5), 1, 1],
    [filterLoop(source, 'band', 1150, 14), 0.3, 2],
    [shape(boil, (timeS) => 1 + 0.3 * sine(7 * timeS) + 0.3 * sine(11 * timeS)), 1],
    [bubbles(3, seed, 90, 110), 0.4],
  ]);
}

/** Our own screws, tearing the water. */
export function cavitation(seed: number): Samples {
  const collapse = filterLoop(crackle(2, seed, 1500), 'band', 1900, 0.9);
  return shape(collapse, (timeS) => 1 + 0.6 * sine(11 * timeS));
}

/** A jet of sea water, and its spatter on the deck. */
export function leak(seed: number): Samples {
  return mixLoop(3, [
    [filterLoop(noise(3, seed), 'band', 5200, 1.1), 1],
    [filterLoop(crackle(3, seed, 260), 'band', 1700, 2), 0.8],
    [bubbles(3, seed, 50, 700), 0.5],
  ]);
}

/** Waves working along the casing, when she is shallow. */
export function swell(seed: number): Samples {
  const source = noise(7, seed);
  const heave = (timeS: number): number => 0.55 + 0.35 * sine(timeS / 7) + 0.1 * sine(timeS / 3.5);
  return mixLoop(7, [
    [shape(filterLoop(source, 'low', 220), heave), 1],
    [shape(filterLoop(source, 'band', 750, 0.7), (timeS) => heave(timeS) ** 3), 0.4, 0.6],
  ]);
}

/** A hydraulic ram running a mast to its stop. */
export function mast(seed: number): Samples {
  const travel = hold(0.15, 1.6, 0.06);
  return mix(2.3, [
    [clank(seed, 420, 0.015), 0.5],
    [rush(2, seed, glide(1300, 2100, 1.6), 3, travel), 0.6, 0.03],
    [shape(tone(2, glide(150, 185, 0.5), saw), travel), 0.22, 0.03],
    [clank(seed + 1, 125, 0.07), 1, 1.7],
  ]);
}

/** The snorkel's head valve slams, and the diesels suck on the boat. */
export function headValve(seed: number): Samples {
  return mix(1.4, [
    [clank(seed, 88, 0.1), 1],
    [rush(1.3, seed, glide(900, 200, 1), 2.5, pluck(0.08, 0.3)), 0.5, 0.03],
  ]);
}

/** The sea coming inboard. */
export function flooding(seed: number): Samples {
  return mix(2.6, [
    [rush(2.6, seed, glide(1400, 450, 2), 0.7, hold(0.05, 1.2, 0.3)), 1],
    [bubbles(2.4, seed, 130, 160), 0.8, 0.1],
  ]);
}
