import fc from 'fast-check';
import { layerDepthOfM } from '../../src/core/acoustics/duct';
import { madeUpProfile } from '../../src/core/acoustics/profile';
import { echoExcessDb } from '../../src/core/acoustics/sonarEquation';
import { lossDb, type Waters } from '../../src/core/acoustics/waters';
import { pointOf } from '../../src/core/gap';
import { AREAS, placeOf } from '../../src/core/tuning/areas';
import { Trial, type Options } from '../world/harness';

const at = (northM: number, depthM: number) => ({ eastM: 0, northM, depthM });
const SHIP = at(0, 0);
const madeUp = (layerM: number, seaState = 2, levelDepthM = 3000): Waters => ({
  soundSpeed: madeUpProfile(layerM, 0.8),
  weather: { place: null, seaState, rain: 0 },
  levelDepthM,
});
const oceanOf = (options: Options) => new Trial(options).world.ocean;
const spreadingDb = (rangeM: number) => 20 * Math.log10(rangeM);

describe('what comes out of the rays', () => {
  test('a duct carries further than spreading, and there is a shadow under it', () => {
    expect(lossDb(madeUp(100), SHIP, at(10_000, 15), 1000)).toBeLessThan(spreadingDb(10_000) - 6);
    expect(lossDb(madeUp(100), SHIP, at(10_000, 150), 1000)).toBeGreaterThan(
      spreadingDb(10_000) + 6,
    );
  });

  test('bottom bounce fills that shadow in shallower water', () => {
    const shadowDb = (seabedM: number) =>
      lossDb(madeUp(100, 2, seabedM), SHIP, at(10_000, 150), 1000);
    expect(shadowDb(400)).toBeLessThan(shadowDb(3000) - 8);
  });

  test('in summer, the deep Norwegian Sea brings sound back to a convergence zone', () => {
    const ocean = oceanOf({ place: placeOf(AREAS.norwegianBasin), month: 7 });
    const lossesDb = Array.from({ length: 50 }, (_, step) =>
      lossDb(ocean, SHIP, at(10_000 + 1000 * step, 100), 300),
    );
    expect(Math.min(...lossesDb.slice(15))).toBeLessThan(Math.min(...lossesDb.slice(0, 10)) - 5);
  });

  test('a shallow duct holds a high note, and loses a low one', () => {
    const ductDb = (layerM: number, frequencyHz: number) =>
      lossDb(madeUp(layerM, 0), SHIP, at(7000, 15), frequencyHz);
    expect(ductDb(40, 100)).toBeGreaterThan(ductDb(40, 2000) + 8);
    expect(Math.abs(ductDb(250, 100) - ductDb(250, 2000))).toBeLessThan(3);
  });

  test('a rough surface drains the duct', () => {
    const [calmDb, roughDb] = [0, 6].map((seaState) =>
      lossDb(madeUp(60, seaState), SHIP, at(15_000, 15), 5000),
    );
    expect(roughDb).toBeGreaterThan(calmDb + 10);
  });

  test('the Faroes stop it, and Faroe Bank shadows the deep beyond', () => {
    const place = placeOf(AREAS.faroeBank);
    const ocean = oceanOf({ place, month: 8 });
    const on = (lonDeg: number, latDeg: number, depthM: number) => ({
      depthM,
      ...pointOf(place, [lonDeg, latDeg]),
    });
    expect(lossDb(ocean, on(-7.8, 62.15, 0), on(-6.1, 62.15, 50), 1000)).toBe(Infinity);
    const across = [on(-9.55, 61.05, 150), on(-8.05, 60.75, 250)] as const;
    const levelDb = lossDb({ ...ocean, levelDepthM: 700 }, ...across, 1000);
    expect(lossDb(ocean, ...across, 1000)).toBeGreaterThan(levelDb + 6);
  });
});

describe('the tables', () => {
  const position = fc.record({
    eastM: fc.integer({ min: -30_000, max: 30_000 }),
    northM: fc.integer({ min: -30_000, max: 30_000 }),
    depthM: fc.integer({ min: 0, max: 300 }),
  });

  test('give the same loss either way, and whatever was asked before', () => {
    const options = { place: placeOf(AREAS.channel), month: 5 };
    const used = oceanOf(options);
    fc.assert(
      fc.property(position, position, fc.constantFrom(60, 1000, 5000), (from, to, frequencyHz) => {
        fc.pre(from.depthM !== to.depthM);
        const usedDb = lossDb(used, from, to, frequencyHz);
        expect(usedDb).toBeLessThan(200);
        expect(lossDb(oceanOf(options), to, from, frequencyHz)).toBe(usedDb);
      }),
      { numRuns: 40, seed: 1 },
    );
  });
});

describe('an echo', () => {
  const sonar = { ...SHIP, headingDeg: 0, thresholdDb: 60 };
  const boat = { ...at(2000, 30), headingDeg: 0, speedMps: 0 };
  const echoDb = (waters: Waters, target = boat, pingDb = 190) =>
    echoExcessDb(waters, sonar, target, pingDb, 16);

  test('gains nothing from a louder ping once reverberation limits it', () => {
    expect(echoDb(madeUp(100), boat, 220) - echoDb(madeUp(100), boat, 200)).toBeLessThan(0.2);
    expect(echoDb(madeUp(100), boat, 160)).toBeLessThan(echoDb(madeUp(100)) - 5);
  });

  test('is harder to pick out in shallow water, and with no Doppler', () => {
    expect(echoDb(madeUp(100, 1, 80))).toBeLessThan(echoDb(madeUp(100, 1)) - 1.5);
    expect(echoDb(madeUp(100), { ...boat, speedMps: 4 })).toBeGreaterThan(echoDb(madeUp(100)) + 4);
  });
});

describe("the day's water", () => {
  const place = placeOf(AREAS.icelandBasin);

  test("a made-up sea's layer lies where it is put", () => {
    for (const layerM of [30, 100, 250])
      expect(layerDepthOfM(madeUpProfile(layerM, 2))).toBe(layerM);
  });

  test('is mixed deep in winter and shallow in summer, and differs with the seed', () => {
    const layersM = (month: number) =>
      [1, 2, 3, 4, 5].map((seed) => oceanOf({ seed, place, month }).layerDepthM);
    expect(Math.max(...layersM(8))).toBeLessThan(70);
    expect(Math.min(...layersM(2))).toBeGreaterThan(200);
    expect(new Set(layersM(10)).size).toBeGreaterThan(2);
  });

  test('a gale deepens it for good', () => {
    const trial = new Trial({ place, month: 8 });
    const { ocean } = trial.world;
    const calmM = ocean.layerDepthM;
    ocean.weather.seaState = 6;
    trial.run(900);
    expect(ocean.layerDepthM).toBeGreaterThanOrEqual(calmM + 35);
    const stirredM = ocean.layerDepthM;
    ocean.weather.seaState = 1;
    trial.run(900);
    expect(ocean.layerDepthM).toBe(stirredM);
  });

  test('a calm afternoon warms the surface, and spoils the duct', () => {
    const ductDb = (hour: number) => {
      const ocean = oceanOf({ place, month: 6, hour, weather: { seaState: 0, cloud: 0 } });
      return lossDb(ocean, SHIP, at(2000, 15), 5000);
    };
    expect(ductDb(14)).toBeGreaterThan(ductDb(3) + 8);
  });
});
