import { HULL_RESONANCES_HZ, hullResponse } from '../../src/procedural/sound/hull';
import {
  dopplerRate,
  ENEMY_PING_HZ,
  PING_FROM_HZ,
  PING_TO_HZ,
} from '../../src/procedural/sound/pings';
import {
  synthesizeLoop,
  synthesizeOneShot,
  synthesizeVoice,
} from '../../src/procedural/sound/recipes';
import { beatHz, excerpt, peak, repeated, rms, spectrum } from './analysis';

const pitchHz = (samples: Float32Array, fromS: number, toS: number, low?: number, high?: number) =>
  spectrum(excerpt(samples, fromS, toS)).peakHz(low, high);

test('our ping sweeps down by equal ratios, after a 4 ms attack', () => {
  const ping = synthesizeOneShot('ping', 0);
  for (const atS of [0.03, 0.1, 0.17]) {
    const expectedHz = PING_FROM_HZ * (PING_TO_HZ / PING_FROM_HZ) ** (atS / 0.45);
    expect(pitchHz(ping, atS - 0.02, atS + 0.02) / expectedHz).toBeCloseTo(1, 2);
  }
  expect(peak(excerpt(ping, 0, 0.001))).toBeLessThan(0.35 * peak(ping));
  expect(peak(excerpt(ping, 0.004, 0.006))).toBeGreaterThan(0.75 * peak(ping));
});

test('Doppler raises a closing echo by a step that the ear can hear, and lowers an opening one', () => {
  expect(dopplerRate(0)).toBe(1);
  expect(12 * Math.log2(dopplerRate(8))).toBeCloseTo(0.9, 1);
  expect(12 * Math.log2(dopplerRate(-8))).toBeCloseTo(-0.94, 1);
});

test('their ping is flat in pitch and level', () => {
  const ping = synthesizeOneShot('enemy-ping', 0);
  expect(Math.abs(pitchHz(ping, 0.02, 0.12) - ENEMY_PING_HZ)).toBeLessThan(3);
  expect(Math.abs(pitchHz(ping, 0.22, 0.32) - ENEMY_PING_HZ)).toBeLessThan(3);
  expect(
    Math.abs(rms(excerpt(ping, 0.22, 0.32)) / rms(excerpt(ping, 0.02, 0.12)) - 1),
  ).toBeLessThan(0.15);
});

test.each(['detonation', 'depth-charge', 'hull-hit'] as const)(
  'a %s falls through the bass, and has a crack for small speakers',
  (name) => {
    const blast = synthesizeOneShot(name, 0);
    expect(pitchHz(blast, 0.1, 0.6, 12, 48)).toBeGreaterThan(29);
    expect(pitchHz(blast, 1.6, 2.8, 12, 48)).toBeLessThan(18);
    const onset = spectrum(excerpt(blast, 0, 0.25), false);
    expect(onset.power(400) / onset.power()).toBeGreaterThan(0.1);
  },
);

test.each([0, 1, 2])('creak %d sags in pitch', (take) => {
  const creak = synthesizeOneShot('creak', take);
  // Ring modulation gives two tones of equal strength, so follow the lower.
  const earlyHz = pitchHz(creak, 0.3, 0.6, 50, 150);
  const lateHz = pitchHz(creak, 1.4, 1.7, 50, earlyHz * 1.2);
  expect(lateHz / earlyHz).toBeGreaterThan(0.7);
  expect(lateHz / earlyHz).toBeLessThan(0.88);
});

test('the diesels fire 25 times a second, over whole cycles', () => {
  const diesel = synthesizeLoop('diesel');
  expect(beatHz(repeated(diesel, 2), 5, 40)).toBeCloseTo(25, 0);
  expect(diesel.length % (32_000 / 25)).toBe(0);
});

test("the hull's response rings at its four resonances, and dies away", () => {
  const response = hullResponse(1);
  const tail = spectrum(excerpt(response, 0.2, 1.1), false);
  for (const hz of HULL_RESONANCES_HZ) {
    expect(Math.abs(tail.peakHz(hz * 0.8, hz * 1.2) - hz)).toBeLessThan(2);
  }
  expect(rms(excerpt(response, 0.8, 1))).toBeLessThan(rms(excerpt(response, 0, 0.2)) / 100);
});

test('each class has a pitch of its own, and rain lies above them all', () => {
  const pitches = (['submarine', 'warship', 'torpedo'] as const).map((sound) =>
    Math.round(spectrum(synthesizeVoice(sound, 'machinery')).peakHz()),
  );
  expect(pitches).toEqual([520, 940, 2150]);
  expect(spectrum(synthesizeVoice('merchant', 'machinery')).peakHz()).toBeLessThan(95);
  const rain = spectrum(synthesizeLoop('rain'));
  expect(rain.power(2500) / rain.power()).toBeGreaterThan(0.85);
});
