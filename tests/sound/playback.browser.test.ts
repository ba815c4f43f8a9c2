import { buildSync } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import type { Report } from '../../src/core/reports';
import { dopplerRate } from '../../src/procedural/sound/pings';
import { peaksNow } from '../../src/stations/sonar/analyser';
import { launchChromium, TEST_FLAGS } from '../../tools/browser/launch';
import { standWatch } from '../stations/watch';
import { beatHz, decibels, excerpt, peak, rms, spectrum } from './analysis';
import { boatWith } from './boat';

let browser: Browser;
let page: Page;

beforeAll(async () => {
  const entryPoints = ['src/ui/audio/soundscape.ts'];
  const define = { 'import.meta.url': '"file:///"' };
  const built = buildSync({ entryPoints, define, bundle: true, write: false, globalName: 'sound' });
  browser = await launchChromium(TEST_FLAGS);
  page = await browser.newPage();
  await page.addScriptTag({ content: built.outputFiles[0].text });
});
afterAll(() => browser.close());

/** What reaches each ear, from the real graph rendered by Chromium's own Web Audio. */
async function record(reports: Report[], options: object = {}) {
  const channels = await page.evaluate(
    async ({ reports, seconds = 2, listener, volumes, paused = false }: any) => {
      const context = new OfflineAudioContext(2, seconds * 32_000, 32_000);
      const idle = async () => undefined;
      Object.assign(context, { resume: idle, suspend: idle, close: idle });
      // With a worker that never answers, every sound is synthesized on demand.
      const Worker = Object.bind(null, { terminate: idle });
      Object.assign(window, { AudioContext: Object.bind(null, context), Worker });
      const scape = (window as any).sound.createSoundscape();
      const where = { positionM: [0, 1.6, 0], yawDeg: 0, station: null, dialBearingDeg: 0 };
      scape.listen({ ...where, ...listener });
      scape.setVolumes({ sonar: 1, effects: 1, ambience: 1, voices: 1, ...volumes });
      scape.setPaused(paused);
      scape.unlock();
      for (const report of reports) scape.hear(report);
      scape.listen({ ...where, ...listener });
      const buffer = await context.startRendering();
      scape.dispose();
      return [0, 1].map((channel) => buffer.getChannelData(channel).join());
    },
    { reports, ...options },
  );
  return channels.map((channel) => Float32Array.from(channel.split(','), Number));
}

const echo = (bearingDeg: number, dopplerMps = 0): Report => {
  const from = { eastM: 0, northM: 0 };
  return { kind: 'echo', from, bearingDeg, rangeM: 3000, ageS: 2, dopplerMps };
};

test('panning moves a sound between the ears and keeps its power', async () => {
  const powers: number[] = [];
  for (const [bearingDeg, lowDb, highDb] of [
    [0, -2, 2],
    [30, 4, 9],
    [90, 11, 25],
    [270, -25, -11],
  ]) {
    // The direct sound, before the reverberation has built up.
    const [left, right] = (await record([echo(bearingDeg)])).map((ear) =>
      rms(excerpt(ear, 0, 0.04)),
    );
    expect(decibels(right / left)).toBeGreaterThan(lowDb);
    expect(decibels(right / left)).toBeLessThan(highDb);
    powers.push(decibels(Math.hypot(left, right)));
  }
  expect(Math.max(...powers) - Math.min(...powers)).toBeLessThan(1.5);
});

test("an echo's pitch moves with its Doppler", async () => {
  const pitchHz = async (dopplerMps: number) =>
    spectrum(excerpt((await record([echo(0, dopplerMps)]))[0], 0, 0.06)).peakHz();
  const stillHz = await pitchHz(0);
  for (const dopplerMps of [-12, 6]) {
    expect((await pitchHz(dopplerMps)) / stillHz).toBeCloseTo(dopplerRate(dopplerMps), 2);
  }
});

test.each([
  ['merchant', 4.4],
  ['warship', 13.7],
] as const)('a %s under the dial beats at her true blade rate', async (sound, bladeRateHz) => {
  const voices = [{ sound, bladeRateHz, excessDb: 25 }];
  const heard: Report = { kind: 'spectrum', levelsDb: [], voices };
  const [headphones] = await record([heard], { seconds: 6, listener: { station: 'sonar' } });
  expect(Math.abs(beatHz(excerpt(headphones, 1, 6), 2, 40) - bladeRateHz)).toBeLessThan(0.2);
  const [room] = await record([heard], { seconds: 6 });
  expect(decibels(rms(room) / rms(headphones))).toBeLessThan(-10);
});

test('the headphones play the lines that the narrowband page shows, and no others', async () => {
  const ship = { shipClass: 'tanker', eastM: 0, northM: 3000, headingDeg: 180 } as const;
  const { patrol, view, wait } = standWatch({ scenario: { ships: [ship] } });
  wait(9);
  const heard: Report[] = [];
  patrol.reports$.subscribe((report) => /spectrum|tones/.test(report.kind) && heard.push(report));
  wait(1);
  const shownHz = peaksNow(view.sonar).lines.flatMap(({ hz }) => (hz > 20 ? hz : []));
  expect(shownHz.length).toBeGreaterThanOrEqual(5);

  const [headphones] = await record(heard, { seconds: 6, listener: { station: 'sonar' } });
  const { power, peakHz } = spectrum(excerpt(headphones, 2, 6));
  const standsOut = (hz: number) => power(hz - 0.5, hz + 0.5) > 0.45 * power(hz - 6, hz + 6);
  for (const hz of shownHz) expect(Math.abs(peakHz(hz - 2, hz + 2) - hz)).toBeLessThan(0.3);
  const playedHz = Array.from({ length: 750 }, (_, step) => 20 + step / 2).filter(standsOut);
  expect(playedHz.length).toBeGreaterThan(3);
  expect(playedHz.filter((hz) => shownHz.every((each) => Math.abs(each - hz) > 1))).toEqual([]);
});

test('everything at once, many times over, does not clip', async () => {
  const boat = boatWith({ speedMps: 10, blowing: true, dieselsRunning: true, cavitating: true });
  const din: Report[] = [
    { kind: 'boat', boat },
    { kind: 'transient', sound: 'depth-charge', bearingDeg: 90, loudness: 1 },
    { kind: 'transient', sound: 'detonation', bearingDeg: 90, loudness: 1 },
    { kind: 'damage', cause: 'torpedo', hullLostPercent: 50, systems: [] },
    { kind: 'notice', notice: { what: 'fired', tube: 0, fish: 1 } },
  ];
  const [, right] = await record(Array(32).fill(din).flat());
  expect(peak(right)).toBeGreaterThan(0.4);
  expect(peak(right)).toBeLessThan(1);
});

test('a volume of zero silences its bus, reverberation and all, and so does pausing', async () => {
  const reports: Report[] = [echo(0), { kind: 'boat', boat: boatWith() }];
  const heard = async (options: object) => peak((await record(reports, options))[0]);
  expect(await heard({ volumes: { sonar: 0 } })).toBeGreaterThan(0.01);
  expect(await heard({ volumes: { sonar: 0, ambience: 0 } })).toBe(0);
  expect(await heard({ paused: true })).toBe(0);
});
