import { readCurve } from '../../src/core/acoustics/medium';
import { madeUpProfile } from '../../src/core/acoustics/profile';
import { seabedDepthM } from '../../src/core/atlas/seabed';
import { AREAS, placeOf, type AreaId } from '../../src/core/tuning/areas';
import { DEPTH } from '../../src/core/tuning/boat';
import { WEATHERS } from '../../src/core/tuning/weathers';
import { planOf, quickBattle, SCENARIOS } from '../../src/game';
import { actionById, whyUnavailable } from '../../src/stations/actions';
import { nextStep } from '../../src/stations/advice/nextStep';
import { readingsAt } from '../../src/stations/readings';
import { coverageOf, escortRays } from '../../src/stations/sonar/coverage';
import { forecastOf } from '../../src/stations/sonar/forecast';
import { expectWater, isLayerMeasured, takeReadings } from '../../src/stations/sonar/water';
import { bestDepthM, layerLabel, waterAdviceText } from '../../src/stations/sonar/waterAdvice';
import { restock } from '../../src/world/boat/tubes';
import { standWatch } from './watch';

const DIVED = { ...SCENARIOS.convoy.boat, scopeRaised: false };
const watchIn = (area: AreaId, month: number, seed = 1) =>
  standWatch({ seed, scenario: { ships: [], boat: DIVED, place: placeOf(AREAS[area]), month } });
const summer = (seed = 1) => watchIn('icelandBasin', 9, seed);
const winter = () => watchIn('icelandBasin', 2);
const madeUp = () => standWatch({ scenario: { ships: [], boat: DIVED } });

function press(watch: ReturnType<typeof standWatch>, id: string) {
  const action = actionById(id);
  if ('command' in action) watch.give(action.command(watch.view, 1));
}

describe('the trace', () => {
  const [almanac, day] = [madeUpProfile(60, 1), madeUpProfile(100, 1)];
  const dive = (toM: number, profile = day) =>
    Array.from({ length: toM / 5 - 2 }, (_, step) => 15 + 5 * step).map(
      (depthM) => [depthM, readCurve(profile, depthM)] as const,
    );

  test('leaves the layer unmeasured until it has passed through', () => {
    const water = expectWater(almanac);
    takeReadings(water, dive(80));
    expect(isLayerMeasured(water)).toBe(false);
    expect(water.layerDepthM).toBeGreaterThanOrEqual(80);
    takeReadings(water, dive(120));
    expect([isLayerMeasured(water), water.layerDepthM]).toEqual([true, 100]);
  });

  test('that begins under the layer has not measured it, until it comes up through', () => {
    const water = expectWater(madeUpProfile(140, 1));
    for (const reading of dive(130).reverse()) {
      takeReadings(water, [reading]);
      expect(isLayerMeasured(water)).toBe(reading[0] < 100);
    }
    expect(water.layerDepthM).toBe(100);
  });

  test('starts again when the water has changed, and not otherwise', () => {
    const water = expectWater(almanac);
    takeReadings(water, dive(120));
    expect(takeReadings(water, dive(20))).toBe(false);
    expect(takeReadings(water, dive(20, madeUpProfile(100, 2)))).toBe(true);
    expect(water.trace.map(([depthM]) => depthM)).toEqual([15, 20]);
  });
});

describe('the forecast', () => {
  test('knows nothing of a day that it has not traced, and follows one that it has', () => {
    const watches = [1, 2, 3, 4, 5].map(summer);
    const kinds = (figures: unknown[]) => new Set(figures).size;
    const truthsM = watches.map(({ state }) => state.world.ocean.layerDepthM);
    const reachSpreadM = () => {
      const reachesM = watches.map(({ view }) => forecastOf(view).pingReachM(45));
      return Math.max(...reachesM) - Math.min(...reachesM);
    };
    expect(kinds(truthsM)).toBeGreaterThan(2);
    expect(kinds(watches.map(({ view }) => waterAdviceText(view)))).toBe(1);
    // The one reading at periscope depth tells them a little of the day.
    expect(reachSpreadM()).toBeLessThan(100);
    for (const watch of watches) watch.give({ kind: 'probe' });
    expect(watches.map(({ view }) => view.water.layerDepthM)).toEqual(truthsM);
    expect(reachSpreadM()).toBeGreaterThan(500);
  });

  test('is worked out once, until the trace changes it', () => {
    const watch = summer();
    const first = forecastOf(watch.view);
    watch.wait(5);
    expect(forecastOf(watch.view)).toBe(first);
    watch.give({ kind: 'probe' });
    expect(forecastOf(watch.view)).not.toBe(first);
  });

  test.each(['vikingBank', 'faroeBank'] as const)('keeps clear of the bottom on %s', (area) => {
    const { view } = watchIn(area, 2);
    const seabedM = seabedDepthM(view.weather.place, view.boat);
    expect(Math.max(...forecastOf(view).depthsM)).toBeLessThan(seabedM - 5);
  });

  test('shows pings held above the layer, and a shadow under it', () => {
    const forecast = forecastOf(madeUp().view);
    const { reachM, spanYd, chanceAt } = coverageOf(forecast, 'pinged');
    expect(reachM(forecast.hideDepthM())).toBeLessThan(0.7 * reachM(40));
    expect(chanceAt(40, spanYd)).toBeLessThan(0.3);
    const deepestM = escortRays(forecast, 6000).map((path) => Math.max(...path.map(([, m]) => m)));
    expect(deepestM[0]).toBeLessThan(100);
    expect(deepestM.at(-1)).toBeGreaterThan(DEPTH.crushM);
  });
});

describe('a probe', () => {
  test('reads the whole profile, and sonar reports the true layer', () => {
    const watch = summer();
    expect(layerLabel(watch.view)).toMatch(/^LAYER \d+ M\?$/);
    press(watch, 'probe');
    const { soundSpeed, layerDepthM } = watch.state.world.ocean;
    for (const depthM of [0, 33, 140, 900])
      expect(readCurve(watch.view.water.soundSpeed, depthM)).toBeCloseTo(
        readCurve(soundSpeed, depthM),
        0,
      );
    expect(watch.said.slice(-2)).toEqual([
      'Probe away. 2 left.',
      `Layer at ${layerDepthM} metres, by the trace.`,
    ]);
    expect(layerLabel(watch.view)).toBe(`LAYER ${layerDepthM} M`);
  });

  test('is one of three, until the tender brings more', () => {
    const watch = summer();
    for (let launch = 0; launch < 4; launch++) press(watch, 'probe');
    expect(watch.said.at(-1)).toMatch(/No probes left/);
    expect(watch.view.boat.probes).toBe(0);
    restock(watch.state.world);
    watch.wait(1);
    expect(whyUnavailable(actionById('probe'), watch.view)).toBeNull();
    expect(watch.view.boat.probes).toBe(3);
  });
});

describe('the key for hiding', () => {
  test('goes under a layer, and says why', () => {
    const watch = madeUp();
    press(watch, 'under-layer');
    const { orderedDepthM } = watch.view.boat;
    expect(orderedDepthM).toBeGreaterThan(100);
    expect(watch.said).toContain(
      `Hide at ${orderedDepthM} metres: under the layer. That's by our orders.`,
    );
  });

  test('promises no layer in winter, and nor does the advice line', () => {
    const watch = winter();
    watch.state.stations.crew.threatTick = watch.view.tick;
    expect(nextStep(watch.view, null)).toMatch(/Hide at \d+ metres \{under-layer\}/);
    press(watch, 'under-layer');
    expect(watch.said.at(-1)).toMatch(/no layer is within reach.*only by the almanac/);
    expect(nextStep(watch.view, null) ?? '').not.toMatch(/under-layer/);
    watch.wait(400);
    expect(watch.view.boat.depthM).toBeLessThan(DEPTH.crushM);
    expect(watch.said).toContain('No layer within reach, by the trace.');
    expect(watch.said.join()).not.toMatch(/We're under/);
  });

  test.each([
    ['close inshore', { latDeg: 59.93, lonDeg: -1.24 }, 'stop'],
    ['standing in to a coast', { latDeg: 59.93, lonDeg: -1.21 }, 'flank'],
  ] as const)('promises no cover %s, where the chart holds her up', (_where, place, telegraph) => {
    const boat = { ...DIVED, depthM: 10, headingDeg: 270, telegraph };
    const watch = standWatch({ scenario: { ships: [], boat, place, month: 2 } });
    press(watch, 'under-layer');
    expect(watch.said).toContainEqual(expect.stringMatching(/^Hide at .*too shallow for better/));
  });

  test('does not call the shallowest safe depth deep, on a bank', () => {
    const watch = watchIn('faroeBank', 2);
    press(watch, 'under-layer');
    expect(watch.said.at(-1)).toMatch(/^Hide at 35 metres: echoes are faintest there/);
  });

  test('stays shallow on a calm afternoon, once a probe has found the warm surface', () => {
    const weather = { ...WEATHERS.calm, windFromDeg: 0 };
    const place = placeOf(AREAS.icelandBasin);
    const watch = standWatch({ scenario: { ships: [], place, month: 4, hour: 15, weather } });
    expect(waterAdviceText(watch.view)).not.toMatch(/warm surface/);
    press(watch, 'probe');
    press(watch, 'under-layer');
    expect(watch.said).toContainEqual(expect.stringMatching(/^Hide at .*the warm surface/));
    expect(watch.view.boat.orderedDepthM).toBeLessThan(50);
  });

  test.each([1, 2, 3, 4])("is said to be under only the day's own layer (seed %i)", (seed) => {
    const watch = summer(seed);
    const saidAtM: number[] = [];
    watch.patrol.calls$.subscribe(({ text }) => {
      if (/We're under/.test(text)) saidAtM.push(watch.view.boat.depthM);
    });
    watch.give({ kind: 'depth', depthM: 150 });
    watch.wait(240);
    expect(saidAtM).toHaveLength(1);
    expect(saidAtM[0]).toBeGreaterThan(watch.state.world.ocean.layerDepthM);
  });
});

test('the best depths can be asked for, and the one to listen at ordered', () => {
  const watch = summer();
  press(watch, 'read-water');
  expect(watch.said.at(-1)).toMatch(/^Listen at \d+ metres\. Hide at \d+ .*only by the almanac/);
  watch.give({ kind: 'probe' }, { kind: 'depth', depthM: 244 });
  press(watch, 'listen-depth');
  expect(watch.view.boat.orderedDepthM).toBe(bestDepthM(watch.view, 'listen'));
  expect(watch.said.at(-1)).toMatch(/our own trace/);
});

test('the main display turns through its pages and views, and each can be read aloud', () => {
  const watch = summer();
  const readAfter = (id: string) => {
    press(watch, id);
    return readingsAt('sonar', watch.view).find((each) => each.id === 'waterfall')?.value;
  };
  expect(readAfter('sonar-page')).toMatch(/An escort pings us across about [\d,]+ yd.*Hide at/);
  expect(readAfter('waterfall-speed')).toMatch(/An escort hears us/);
  expect(readAfter('waterfall-speed')).toMatch(/We hear a merchant.*Listen at/);
  for (const page of [/^Narrowband/, /^Turn count/, /^Recognition book/, /The waterfall/])
    expect(readAfter('sonar-page')).toMatch(page);
  expect(watch.view.sonar.waterfall.speed).toBe(0);
});

test('a quick battle sails from its chosen area, which the opening signal names', () => {
  const { place, month } = planOf(
    quickBattle({
      ...{ title: 'Trial', difficulty: 'cadet', weather: 'fair', hour: 9, rangeYd: 6000 },
      ...{ area: 'halten', month: 2, layerDepthM: 100 },
      ...{ merchants: 1, escorts: 0, submarines: 0, trawlers: 0 },
    }),
  );
  const { view } = standWatch({ scenario: { place, month } });
  expect(view.weather.month).toBe(2);
  expect(view.teleprinter.printed.join(' ')).toContain('PATROL THE HALTEN BANK');
});

test('a view that is ordered straight after a page is a view of that page', () => {
  const { give, wait, view } = summer();
  for (const action of ['sonar-page', 'waterfall-speed'].map(actionById))
    if ('command' in action) give({ kind: 'call', command: action.command(view, 1) });
  wait(3);
  expect(view.sonar).toMatchObject({ waterView: 'heard', waterfall: { speed: 0 } });
});
