import { horizontalRangeM } from '../../src/core/geometry';
import { mpsToKnots } from '../../src/core/units';
import { breakOff } from '../../src/world/director/director';
import { expectWithin, seeds, shipAt, STRAIGHT, Trial, type Options } from './harness';

const WAVES = { firstRung: 1, count: 3, resupply: true };
const signals = (trial: Trial) => trial.reports('signal').map(({ signal }) => signal.what);
const comeUp = (trial: Trial) => {
  Object.assign(trial.boat, { depthM: 15, orderedDepthM: 15 });
  return trial.run(2);
};

test('broadcasts wait for the boat to come up, and only the latest report is sent', () => {
  const trial = new Trial({ waves: WAVES, boat: { depthM: 150 } }).run(1850);
  expect(signals(trial)).toEqual([]);
  expect(signals(comeUp(trial))).toEqual(['convoy']);
  expect((trial.reports('signal')[0].signal as any).report.seenAtS).toBeCloseTo(900, 0);
});

test('a later report is of where the convoy really was, however it has been harried', () => {
  for (const seed of seeds(5)) {
    const trial = new Trial({ seed, waves: WAVES, boat: { depthM: 240 } })
      .run(300)
      .order({ kind: 'ping' });
    trial.world.radio.alarmAtS = 700;
    const then = { ...trial.run(600).world.convoy! };
    trial.run(900);
    const { report } = comeUp(trial).reports('signal')[0].signal as any;
    expect(horizontalRangeM(report, then)).toBeLessThan(report.radiusM + 5);
    expect(mpsToKnots(Math.abs(report.speedMps - then.speedMps))).toBeLessThan(3.05);
  }
});

describe('the tender', () => {
  function spent() {
    const trial = new Trial({ waves: WAVES, boat: { depthM: 150 } });
    return trial.order({ kind: 'noisemaker' }).fire(180, 3000).run(5);
  }
  /** The wave ends while the boat is deep. */
  function brokenOff() {
    const trial = spent();
    breakOff(trial.world, []);
    return trial;
  }

  test('does not come during a wave, or to a boat that is deep', () => {
    expect(comeUp(spent()).order({ kind: 'take-stores' }).refusals()).toEqual(['no-tender']);
    const deep = brokenOff().order({ kind: 'take-stores' }, { kind: 'break-off' });
    expect(deep.refusals()).toEqual(['too-deep-for-flag', 'too-deep-for-flag']);
  });

  test('waits from when the boat hears of her, fills her in one order, and the next convoy follows', () => {
    const trial = comeUp(brokenOff().run(900)).run(280);
    expect(trial.boat).toMatchObject({ racks: { homing: 3 }, noisemakers: 3 });
    trial.order({ kind: 'take-stores' });
    expect(trial.boat).toMatchObject({ racks: { straight: 4, homing: 4 }, noisemakers: 4 });
    const tookS = trial.timeS;
    expectWithin(trial.next('wave-began').atS - tookS, 30, 31);
  });

  test('leaves after five minutes, and a boat that never comes up misses her', () => {
    const late = comeUp(brokenOff()).run(305);
    expect(late.order({ kind: 'take-stores' }).refusals()).toEqual(['no-tender']);
    const deep = brokenOff();
    deep.next('wave-began', 1810);
    expect(comeUp(deep).reports('signal')[0].signal).toMatchObject({
      what: 'wave-over',
      tenderUntilS: null,
    });
  });
});

describe('a sinking', () => {
  function sunk(options: Options) {
    const ships = [shipAt('freighter', 0, 1500, { speedKt: 0, tonnageGrt: 2000 })];
    const trial = new Trial({ ships, ...options, boat: { ...STRAIGHT, ...options.boat } });
    trial.run(2).forget().fire(0, 1500).next('ship-sunk');
    return trial;
  }
  const confirmations = (trial: Trial) =>
    signals(trial).filter((what) => what === 'sinking').length;

  test('is confirmed by Flag ten minutes later, and only near the surface', () => {
    const shallow = sunk({ boat: { depthM: 15 } });
    expect(confirmations(shallow.run(595))).toBe(0);
    expect(confirmations(shallow.run(10))).toBe(1);
    const deep = sunk({}).run(900);
    expect([confirmations(deep), confirmations(comeUp(deep))]).toEqual([0, 1]);
  });

  test('is confirmed by sight at once, and not again by Flag', () => {
    const trial = sunk({ boat: { depthM: 15, scopeRaised: true } }).run(700);
    expect([trial.reports('sinking-seen').length, confirmations(trial)]).toEqual([1, 0]);
  });

  test('is confirmed at once on Cadet, at any depth', () => {
    expect(confirmations(sunk({ difficulty: 'cadet' }))).toBe(1);
  });
});
