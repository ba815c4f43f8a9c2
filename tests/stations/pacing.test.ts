import { horizontalRangeM } from '../../src/core/geometry';
import { PatrolClock } from '../../src/game/clock';
import { nextStep } from '../../src/stations/advice/nextStep';
import { objectionTo } from '../../src/stations/obey';
import { heldContacts } from '../../src/stations/sonar/contacts';
import { SCENARIOS } from '../../src/world';
import { shipAt } from '../world/harness';
import { standWatch } from './watch';

const ESCORT_NEAR = { ships: [shipAt('escort', 0, 5000, { headingDeg: 180 })] };

/** How many ticks raise an alert in so many seconds. */
function alerts({ view, wait }: ReturnType<typeof standWatch>, seconds: number) {
  let count = 0;
  for (let tick = 0; tick < 10 * seconds; tick++) {
    wait(0.1);
    if (view.crew.alertTick === view.tick) count++;
  }
  return count;
}

describe('what does not cancel compression', () => {
  const EMPTY = { ships: [], waves: { firstRung: 1, count: 0, resupply: false } };

  test('our own fish and noisemakers, which never become contacts', () => {
    const watch = standWatch({ scenario: EMPTY });
    watch.give(
      { kind: 'tdc-set', row: 'bearing', value: 40 },
      { kind: 'salvo' },
      { kind: 'noisemaker' },
    );
    expect(alerts(watch, 20)).toBe(0);
    expect(watch.view.sonar.signals.length).toBeGreaterThan(1);
    expect(watch.view.sonar.contacts).toEqual([]);
  });

  test('a whale', () => {
    const watch = standWatch({
      scenario: { ...EMPTY, whales: [{ eastM: 0, northM: 2500, headingDeg: 90 }] },
    });
    expect(alerts(watch, 400)).toBe(0);
    expect(watch.said.filter((text) => text.startsWith('A whale'))).toHaveLength(1);
  });

  test('a contact regained, which keeps her name and stays the target', () => {
    const watch = standWatch({
      scenario: { ships: [shipAt('freighter', 0, 9000, { headingDeg: 170 })] },
    });
    watch.wait(10);
    const name = watch.markNear(0);
    watch.give({ kind: 'depth', depthM: 130 });
    watch.wait(200);
    expect(heldContacts(watch.view.sonar)).toEqual([]);
    watch.give({ kind: 'depth', depthM: 50 });
    expect(alerts(watch, 120)).toBe(0);
    expect(heldContacts(watch.view.sonar)).toMatchObject([{ name, sound: 'merchant' }]);
    expect(watch.view.sonar.locked).toBe(name);
  });

  test("a screen's later sweeps", () => {
    const watch = standWatch({ scenario: { ships: [shipAt('escort', 0, 5000, { speedKt: 4 })] } });
    watch.wait(10);
    expect(alerts(watch, 850)).toBe(1);
    expect(
      watch.view.sonar.log.filter(({ text }) => text.startsWith('ENEMY SONAR')).length,
    ).toBeGreaterThan(2);
  });
});

describe('running on', () => {
  function runOn({ patrol }: ReturnType<typeof standWatch>) {
    const clock = new PatrolClock(patrol);
    clock.toggleRunningOn();
    const reason = clock.runOn(() => true);
    expect(clock.isRunningOn).toBe(false);
    return reason;
  }

  test('stops for a new contact, and then as she comes near', () => {
    const boat = { ...SCENARIOS.convoy.boat, scopeRaised: false };
    const watch = standWatch({
      scenario: { boat, ships: [shipAt('freighter', 0, 9000, { headingDeg: 175 })] },
    });
    expect([runOn(watch), runOn(watch), runOn(watch)]).toEqual([
      'The crew has news',
      'A ship is growing loud',
      'A ship is very loud',
    ]);
    expect(horizontalRangeM(watch.view.boat, watch.state.world.ships[0])).toBeGreaterThan(900);
  });

  test('stops before the battery is flat, and after half an hour of nothing', () => {
    const scenario = { ships: [], waves: { firstRung: 1, count: 0, resupply: false } };
    const watch = standWatch({ difficulty: 'commander', scenario });
    expect(runOn(watch)).toBe('Half an hour has passed');
    watch.give({ kind: 'telegraph', setting: 'half' });
    expect(runOn(watch)).toBe('The battery is running low');
    watch.give(
      { kind: 'telegraph', setting: 'slow' },
      { kind: 'mast', mast: 'snorkel', raised: true },
    );
    watch.wait(30);
    expect(runOn(watch)).toBe('The battery is charged');
  });

  test('runs only while there is time, and not while paused', () => {
    const { patrol } = standWatch();
    const clock = new PatrolClock(patrol);
    let turns = 0;
    clock.toggleRunningOn();
    expect(clock.runOn(() => turns++ < 3)).toBeNull();
    clock.paused = true;
    clock.runOn(() => true);
    expect([patrol.view.tick, clock.isRunningOn]).toEqual([4, true]);
  });
});

describe.each(['turn-for-home', 'break-off'] as const)('%s is refused', (kind) => {
  test('under steady pinging, before any attack run', () => {
    const watch = standWatch({ scenario: ESCORT_NEAR });
    watch.give({ kind: 'ping' });
    watch.wait(60);
    expect(watch.view.sonar.attacks.run).toBeNull();
    expect(objectionTo(watch.view, { kind })).toMatch(/action stations/);
  });

  test('just after firing near an escort', () => {
    const watch = standWatch({ scenario: ESCORT_NEAR });
    watch.wait(3);
    watch.give({ kind: 'tdc-set', row: 'bearing', value: 180 }, { kind: 'salvo' });
    expect(objectionTo(watch.view, { kind })).toMatch(/torpedo track/);
  });
});

test('the boat breaks off only when she is clear, and then takes stores in one order', () => {
  const near = standWatch();
  near.wait(5);
  expect(objectionTo(near.view, { kind: 'break-off' })).toMatch(/not clear/);

  const astern = standWatch({
    scenario: { ships: [shipAt('freighter', 0, 1500, { headingDeg: 0, speedKt: 2 })] },
  });
  astern.wait(5);
  astern.give({ kind: 'course', courseDeg: 180 });
  astern.wait(130);
  expect(heldContacts(astern.view.sonar)).toEqual([]);
  expect(objectionTo(astern.view, { kind: 'break-off' })).toMatch(/not clear/);

  const { view, give, wait } = standWatch({ scenario: { ships: [shipAt('freighter', 0, 9000)] } });
  give({ kind: 'noisemaker' }, { kind: 'break-off' });
  wait(2);
  expect(nextStep(view, null)).toMatch(/\{take-stores\}/);
  give({ kind: 'take-stores' });
  wait(35);
  expect([view.boat.noisemakers, view.score.wave]).toEqual([4, 2]);
});
