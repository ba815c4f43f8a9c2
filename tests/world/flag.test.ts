import { expectWithin, shipAt, STRAIGHT, Trial, type Options } from './harness';

const WAVES = { firstRung: 1, count: 3, resupply: true };
const signals = (trial: Trial) => trial.reports('signal').map(({ signal }) => signal.what);
const comeUp = (trial: Trial) => {
  Object.assign(trial.boat, { depthM: 15, orderedDepthM: 15 });
  return trial.run(2);
};

test('broadcasts wait for the boat to come up, and only the latest report is sent', () => {
  const trial = new Trial({ waves: WAVES, boat: { depthM: 150 } }).run(1300);
  expect(signals(trial)).toEqual([]);
  expect(signals(comeUp(trial))).toEqual(['convoy']);
  expect((trial.reports('signal')[0].signal as any).report.seenAtS).toBeGreaterThan(290);
});

describe('the tender', () => {
  function spent() {
    const trial = new Trial({ waves: WAVES, boat: { depthM: 150 } });
    return trial.order({ kind: 'noisemaker' }).fire(180, 3000).run(5);
  }

  test('does not come during a wave, or to a boat that is deep', () => {
    expect(comeUp(spent()).order({ kind: 'take-stores' }).refusals()).toEqual(['no-tender']);
    const deep = spent().order({ kind: 'break-off' }).order({ kind: 'take-stores' });
    expect(deep.refusals()).toEqual(['too-deep-for-stores']);
  });

  test('waits from when the boat hears of her, fills her in one order, and the next convoy follows', () => {
    const trial = comeUp(spent().order({ kind: 'break-off' }).run(900)).run(280);
    expect(trial.boat).toMatchObject({ racks: { homing: 3 }, noisemakers: 3 });
    trial.order({ kind: 'take-stores' });
    expect(trial.boat).toMatchObject({ racks: { straight: 4, homing: 4 }, noisemakers: 4 });
    const tookS = trial.timeS;
    expectWithin(trial.next('wave-began').atS - tookS, 30, 31);
  });

  test('leaves after five minutes, and a boat that never comes up misses her', () => {
    const late = comeUp(spent().order({ kind: 'break-off' })).run(305);
    expect(late.order({ kind: 'take-stores' }).refusals()).toEqual(['no-tender']);
    const deep = spent().order({ kind: 'break-off' });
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
