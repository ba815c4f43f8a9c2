import { absorptionDbPerKm } from '../../src/core/acoustics/losses';
import { ambientNoiseDb } from '../../src/core/acoustics/sonarEquation';
import { turnDeg } from '../../src/core/angles';
import { dbToPower, powerToDb } from '../../src/core/decibels';
import type { ShipClass, SoundClass } from '../../src/core/reports';
import { AMBIENT } from '../../src/core/tuning/sound';
import { classify } from '../../src/stations/sonar/classifier';
import { deviation, expectWithin, mean, shipAt, Trial, type Options } from './harness';

describe('published values', () => {
  // Weinberg, Generic Sonar Model, NUWC TD 5971D (1985), table 7, as the Under Sea Modeling
  // Library quotes it. Its constants differ a little from Jensen's, so that library allows 20%.
  test.each([
    [0.64, 0.03615],
    [1.28, 0.08538],
    [2.56, 0.16469],
    [5.12, 0.38326],
    [10.24, 1.19919],
    [20.48, 4.16885],
  ])('absorption at %d kHz is within 11% of %d dB/km', (frequencyKhz, publishedDb) => {
    expect(Math.abs(absorptionDbPerKm(1000 * frequencyKhz) / publishedDb - 1)).toBeLessThan(0.11);
  });

  // The table comes from Sadowski. A second source gives these at 1 kHz for Beaufort 0, 3 and 5.
  test.each([
    [0, 44.5],
    [2, 61.5],
    [4, 66.5],
  ])('the sea alone at state %d is within 3 dB of %d dB', (seaState, publishedDb) => {
    const totalPower = dbToPower(ambientNoiseDb({ seaState, rain: 0 }));
    const seaDb = powerToDb(totalPower - dbToPower(AMBIENT.distantDb));
    expect(Math.abs(seaDb - publishedDb)).toBeLessThan(3);
  });
});

function listenTo(shipClass: ShipClass, bearingDeg: number, rangeM: number, options: Options = {}) {
  const ships = [shipAt(shipClass, bearingDeg, rangeM)];
  const trial = new Trial({ ships, ...options, boat: { telegraph: 'slow', ...options.boat } });
  const signals = trial
    .run(5)
    .reports('passive')
    .flatMap((report) => report.signals);
  return { share: signals.length / 50, db: mean(signals.map(({ excessDb }) => excessDb)) };
}

describe('passive sonar', () => {
  test.each<[ShipClass, number, number]>([
    ['freighter', 14_000, 45_000],
    ['submarine', 2000, 6000],
  ])('a slow boat in a calm duct hears a %s at %d m, and not at %d', (shipClass, nearM, farM) => {
    const shallow = { boat: { depthM: 15 } };
    expect(listenTo(shipClass, 0, nearM, shallow).share).toBeGreaterThan(0.85);
    expect(listenTo(shipClass, 0, farM, shallow).share).toBeLessThan(0.15);
  });

  test('twice the range costs 6 dB close by, and far less once the duct has her', () => {
    const doublingDb = (rangeM: number) => {
      const [near, far] = [1, 2].map((times) =>
        listenTo('freighter', 0, times * rangeM, { boat: { depthM: 15 } }),
      );
      return near.db - far.db;
    };
    expectWithin(doublingDb(300), 5.3, 6.7);
    expectWithin(doublingDb(7000), 2, 5);
  });

  test('speed, sea and rain each deafen', () => {
    const calmDb = listenTo('freighter', 0, 1000).db;
    const lossDb = (options: Options) => calmDb - listenTo('freighter', 0, 1000, options).db;
    expect(lossDb({ boat: { telegraph: 'full' } })).toBeGreaterThan(12);
    expect(lossDb({ weather: { seaState: 6 } })).toBeGreaterThan(5);
    expect(lossDb({ weather: { rain: 1 } })).toBeGreaterThan(9);
  });

  test('the baffles are deaf until she turns', () => {
    const trial = new Trial({
      ships: [shipAt('freighter', 180, 3000)],
      boat: { telegraph: 'slow' },
    });
    const heard = () => trial.reports('passive').at(-1)!.signals.length;
    trial.run(5, () => expect(heard()).toBe(0));
    trial.order({ kind: 'course', courseDeg: 45 }).run(25);
    expect(heard()).toBe(1);
  });

  test.each([40, 120])(
    'a layer at %d m shadows a distant ship, and not a near one',
    (layerDepthM) => {
      const at = (depthM: number, rangeM: number) =>
        listenTo('freighter', 0, rangeM, { layerDepthM, boat: { depthM } });
      expect(at(15, 8000).share).toBe(1);
      expect(at(layerDepthM + 30, 8000).share).toBe(0);
      expect(at(layerDepthM + 30, 800).share).toBe(1);
    },
  );

  test('bearings have 0.8° of noise, in half degrees, without bias across north', () => {
    const trial = new Trial({ ships: [shipAt('freighter', 0, 3000, { speedKt: 0 })] }).run(200);
    const bearingsDeg = trial
      .reports('passive')
      .flatMap(({ signals }) => signals.map((each) => each.bearingDeg));
    const errorsDeg = bearingsDeg.map((bearingDeg) => turnDeg(0, bearingDeg));
    expect(bearingsDeg.every((each) => each % 0.5 === 0 && each >= 0 && each < 360)).toBe(true);
    expect(Math.abs(mean(errorsDeg))).toBeLessThan(0.06);
    expectWithin(deviation(errorsDeg), 0.75, 0.88);
  });

  test.each<[SoundClass, Options]>([
    ['merchant', { ships: [shipAt('tanker', 0, 3000, { headingDeg: 0 })] }],
    ['warship', { ships: [shipAt('escort', 0, 5000, { headingDeg: 0 })] }],
    ['submarine', { ships: [shipAt('submarine', 0, 1200, { headingDeg: 0 })] }],
    ['trawler', { ships: [shipAt('trawler', 0, 2000, { headingDeg: 0 })] }],
    ['whale', { whales: [{ eastM: 0, northM: 2000, headingDeg: 0 }] }],
  ])('a %s is known by its spectrum under the dial, and not off it', (sound, options) => {
    const trial = new Trial(options).run(sound === 'whale' ? 60 : 5);
    const classes = () =>
      trial.reports('spectrum').map(({ levelsDb }) => classify(levelsDb)?.sound);
    expect(classes()).toContain(sound);
    trial.forget().order({ kind: 'train-hydrophone', bearingDeg: 20 }).run(5);
    expect(classes()).not.toContain(sound);
  });
});

describe('active sonar', () => {
  const pingAt = (options: Options) => new Trial(options).order({ kind: 'ping' }).run(20);

  test('the echo takes 2d/1500 s, and its Doppler is positive for a closing ship', () => {
    const [echo] = pingAt({ ships: [shipAt('freighter', 0, 6000, { headingDeg: 180 })] }).reports(
      'echo',
    );
    expectWithin(echo.atS, 7.8, 8.5);
    expectWithin(echo.rangeM, 5800, 6200);
    expect(echo.dopplerMps).toBeCloseTo(4.6, 0);
  });

  test('reaches 12 km and no further', () => {
    const ships = [shipAt('freighter', 0, 11_500), shipAt('freighter', 20, 12_500)];
    expect(pingAt({ ships }).reports('echo')).toHaveLength(1);
  });

  test('from under the layer, only a near ship returns an echo', () => {
    const ships = [shipAt('freighter', 0, 1000), shipAt('freighter', 30, 8000)];
    const trial = pingAt({ ships, boat: { depthM: 120 } });
    expect(trial.reports('echo').map(({ rangeM }) => Math.round(rangeM / 1000))).toEqual([1]);
    expect(trial.reports('reverberation')).toHaveLength(1);
  });
});

describe('weather', () => {
  test('a front arrives over 20 s, and its sea builds over a minute', () => {
    const trial = new Trial({ fronts: true });
    const { sky } = trial.next('front', 1600);
    const { weather } = trial.world.ocean;
    trial.run(10);
    expect(weather.visibilityM).toBeCloseTo((12_000 + sky.visibilityM) / 2);
    trial.run(20);
    expect(weather.visibilityM).toBeCloseTo(sky.visibilityM);
    expect(weather.seaState).toBeCloseTo((1 + sky.seaState) / 2);
    trial.run(31);
    expect(weather.seaState).toBeCloseTo(sky.seaState);
  });

  test('the clock runs on past midnight', () => {
    expect(new Trial({ hour: 23.95 }).run(360).world.ocean.weather.hour).toBeCloseTo(0.05);
  });
});
