import { separationDeg } from '../../src/core/angles';
import { horizontalRangeM, trueBearingDeg } from '../../src/core/geometry';
import { heldContacts } from '../../src/stations/sonar/contacts';
import { guideDeg } from '../../src/stations/sonar/dial';
import { LONE_FREIGHTER, standWatch } from './watch';

const SEEDS = [1, 2, 3, 4, 5];

test.each(SEEDS)('three ships become three contacts, each on its ship (seed %i)', (seed) => {
  const { state, view, wait } = standWatch({ seed });
  wait(90);
  const contacts = heldContacts(view.sonar);
  expect(contacts.map(({ name }) => name).sort()).toEqual(['S1', 'S2', 'S3']);
  for (const ship of state.world.ships) {
    const offDeg = contacts.map(({ bearingDeg }) =>
      separationDeg(bearingDeg, trueBearingDeg(view.boat, ship)),
    );
    expect(Math.min(...offDeg)).toBeLessThan(1.5);
  }
});

test.each(SEEDS)('a lock holds through 000 and through our own turn (seed %i)', (seed) => {
  const { state, view, wait, give, markNear } = standWatch({ seed, scenario: LONE_FREIGHTER });
  wait(5);
  const name = markNear(350);
  give({ kind: 'course', courseDeg: 80 });
  wait(200);
  expect(view.sonar.locked).toBe(name);
  const trueDeg = trueBearingDeg(view.boat, state.world.ships[0]);
  expect(trueDeg).toBeLessThan(30);
  expect(separationDeg(view.sonar.dialBearingDeg, trueDeg)).toBeLessThan(1.5);
  const { observations } = heldContacts(view.sonar)[0];
  const gapsS = observations.slice(1).map(({ timeS }, index) => timeS - observations[index].timeS);
  expect(Math.min(...gapsS)).toBeCloseTo(4);
  expect(observations.length).toBeGreaterThanOrEqual(48);
});

test('the dial locks within 3° on Cadet, but not on Commander, whose guide points the way', () => {
  for (const difficulty of ['cadet', 'commander'] as const) {
    const { view, wait, give } = standWatch({ difficulty, scenario: LONE_FREIGHTER });
    wait(20);
    give({ kind: 'set-dial', bearingDeg: heldContacts(view.sonar)[0].bearingDeg - 2.3 });
    wait(0.9);
    expect(view.sonar.locked).toBe(difficulty === 'cadet' ? 'S1' : null);
    if (difficulty === 'commander') expect(guideDeg(view)).toBeGreaterThan(1.5);
  }
});

test('a dial that is being swept passes through a trace', () => {
  const { view, wait, give } = standWatch({ scenario: LONE_FREIGHTER });
  wait(5);
  give({ kind: 'set-dial', bearingDeg: 335 });
  for (let step = 0; step < 35; step++) give({ kind: 'train-dial', byDeg: 1 });
  expect(view.sonar.dialBearingDeg).toBe(10);
  expect(view.sonar.locked).toBeNull();
});

test('each contact keeps its own bearings when the dial moves on', () => {
  const { view, wait, markNear } = standWatch();
  wait(5);
  const first = markNear(349);
  wait(40);
  markNear(20);
  wait(20);
  const counts = Object.fromEntries(
    heldContacts(view.sonar).map((each) => [each.name, each.observations.length]),
  );
  // One every 4 s under the dial, and one every 15 s from the plotter otherwise.
  expect(counts[first]).toBe(12);
  expect(Object.values(counts).sort((a, b) => a - b)).toEqual([5, 8, 12]);
});

test("of three echoes, the marked ship's sets the TDC's range", () => {
  const { state, view, wait, give, markNear } = standWatch();
  wait(5);
  markNear(328);
  give({ kind: 'ping' });
  wait(5);
  const tanker = state.world.ships.find((ship) => ship.shipClass === 'tanker')!;
  expect(horizontalRangeM(view.fireControl.tdc.target, tanker)).toBeLessThan(90);
  expect(view.sonar.log.filter(({ text }) => text.startsWith('ECHO'))).toHaveLength(3);
});

test('every speed of the waterfall is written, whichever is showing, and none grows', () => {
  const { view, wait } = standWatch();
  wait(59.9);
  const { rolls } = view.sonar.waterfall;
  expect(rolls.map((roll) => roll.written)).toEqual([600, 60, 20]);
  expect(rolls.map((roll) => roll.lines.length)).toEqual([200, 60, 20]);
});
