import { lerp } from '../../core/numbers';
import { uniformAt } from '../../core/random';
import { filter, saturate } from './filters';
import { clank, knock, mix, rush, scatter, type Layer } from './layers';
import { crackle, hold, pluck, saw, shape, square, tone, type Samples } from './samples';

/** A small mechanism meeting its stop. No two takes are pitched quite alike. */
function click(seed: number, pitchHz: number, decayS: number): Samples {
  const hz = pitchHz * lerp(0.93, 1.07, uniformAt(seed));
  return knock(seed, Math.min(6000, hz * 2.5), [
    [hz, decayS, 1],
    [hz * 1.73, decayS * 0.7, 0.6],
    [hz * 3.1, decayS * 0.4, 0.35],
  ]);
}

/** The spring goes over centre, the contacts snap, and the panel answers. */
export function toggleSwitch(seed: number): Samples {
  return mix(0.2, [
    [click(seed, 2600, 0.002), 0.3],
    [click(seed + 1, 1500, 0.006), 1, 0.022],
    [click(seed + 2, 240, 0.02), 0.5, 0.022],
  ]);
}

/** One tooth of a ratchet. */
export function crank(seed: number): Samples {
  return mix(0.1, [
    [click(seed, 2900, 0.003), 1],
    [click(seed + 1, 620, 0.008), 0.6, 0.009],
  ]);
}

/** Bakelite, in and out, and the relay behind it. */
export function button(seed: number): Samples {
  return mix(0.22, [
    [click(seed, 520, 0.008), 1],
    [click(seed + 1, 1900, 0.004), 0.45, 0.035],
    [click(seed + 2, 760, 0.005), 0.4, 0.11],
  ]);
}

/** One character: the selector, the type bar, and the carriage stepping on. */
export function teleprinter(seed: number): Samples {
  return mix(0.12, [
    [click(seed, 3100, 0.002), 0.35],
    [click(seed + 1, 1150, 0.005), 1, 0.008],
    [click(seed + 2, 190, 0.012), 0.6, 0.008],
    [click(seed + 3, 2200, 0.003), 0.25, 0.021],
  ]);
}

/** Heel, then toe, on lino over a loose deck plate. */
export function footstep(seed: number): Samples {
  const step = mix(0.4, [
    [click(seed, 85, 0.028), 1],
    [clank(seed, lerp(190, 270, uniformAt(seed, 1)), 0.04), 0.2, 0.006],
    [click(seed + 1, 140, 0.014), 0.45, lerp(0.07, 0.1, uniformAt(seed, 2))],
    [rush(0.2, seed, 1500, 0.7, pluck(0.03, 0.03)), 0.1, 0.05],
  ]);
  return filter(step, 'low', 2400);
}

/** The intercom's pressel, and a breath of open line. */
export function call(seed: number): Samples {
  const open = hold(0.004, 0.13, 0.012);
  return mix(0.26, [
    [click(seed, 950, 0.005), 1],
    [rush(0.22, seed, 1800, 1.4, open), 0.3, 0.01],
    [filter(crackle(0.14, seed, 200), 'band', 2300, 2), 0.3, 0.01],
    [shape(tone(0.22, 400, saw), open), 0.08, 0.01],
  ]);
}

/** An interlock's buzzer, twice. */
export function refusal(seed: number): Samples {
  const buzz = shape(filter(tone(0.16, 120, square), 'band', 620, 1.5), hold(0.004, 0.09, 0.012));
  return mix(0.36, [
    [click(seed, 700, 0.005), 0.6],
    [buzz, 1, 0.005],
    [buzz, 0.9, 0.16],
  ]);
}

/** The ejector's breech, a puff of air, and the wire ticking off its spool. */
export function probeAway(seed: number): Samples {
  const spool = scatter(16, seed, (index, dice) => [
    click(seed + index, dice(2200, 2700), 0.002),
    0.3 * (1 - index / 18),
    0.45 + index * 0.055,
  ]);
  return mix(1.5, [
    [clank(seed, 310, 0.05), 0.8],
    [rush(0.6, seed, 900, 0.9, pluck(0.01, 0.1)), 1, 0.16],
    ...spool,
  ]);
}

/** The chain runs, and the hammer strikes a brass gong twice. Paired partials make it beat. */
export function telegraphBell(seed: number): Samples {
  const gong = knock(seed, 5000, [
    [1180, 0.42, 1],
    [1184.5, 0.4, 0.55],
    [2870, 0.24, 0.7],
    [2879, 0.22, 0.35],
    [5010, 0.11, 0.4],
    [7560, 0.05, 0.2],
  ]);
  const chain = scatter(5, seed, (index, dice) => [
    click(seed + index, dice(1400, 2400), 0.004),
    0.2,
    index * 0.022,
  ]);
  return mix(2.2, [...chain, [gong, 0.85, 0.12], [gong, 1, 0.33]]);
}

/** A motor spins a toothed wheel against a diaphragm; the horn opens from "ah" to "oo-gah". */
export function klaxon(): Samples {
  const spin = (timeS: number): number =>
    (330 - 230 * Math.exp(-timeS / 0.16)) * Math.exp(-1.6 * Math.max(0, timeS - 0.75));
  const formant = (hz: number, q: number): Samples =>
    filter(tone(1.15, spin, saw), 'band', (timeS) => hz * (0.55 + spin(timeS) / 700), q);
  const throat: Layer[] = [
    [formant(720, 3), 1],
    [formant(1500, 5), 0.8],
    [formant(2900, 5), 0.35],
  ];
  const blast = shape(saturate(mix(1.15, throat), 1.2), hold(0.04, 0.78, 0.07));
  return mix(2.3, [
    [blast, 1],
    [blast, 1, 1.1],
  ]);
}
