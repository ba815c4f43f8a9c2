import { turnDeg } from '../../src/core/angles';
import { createStream } from '../../src/core/random';
import { launchFleet, MARKS, PATROL_POINTS, spotOfBoat, type Fleet } from '../../src/hunt/fleet';
import { boltFrom, moveFleet } from '../../src/hunt/habits';
import { Hunt } from '../../src/hunt/hunt';
import { oddsWithin } from '../../src/hunt/map';
import {
  between,
  distanceNm,
  gridBearingDeg,
  spotAt,
  spotOf,
  type Spot,
} from '../../src/hunt/plane';
import { isLand } from '../../src/hunt/sea';
import { refusal, deploymentsOf } from '../../src/hunt/search';
import { boatsAt, mean, OPEN_SEA, order } from './boats';

const stream = () => createStream(2, 'helm');
const newHunt = (seed = 1, habit: 'shy' | 'loiter' | null = null) => new Hunt({ seed, habit }, 500);
const fromOf = (fleet: Fleet, boat = 0) => ({ xNm: fleet.fromXNm[boat], yNm: fleet.fromYNm[boat] });
const courseOf = (fleet: Fleet, boat = 0) =>
  gridBearingDeg(fromOf(fleet, boat), spotOfBoat(fleet, boat));

function runsNm(fleet: Fleet, threatsByHour: Spot[][]) {
  const helm = stream();
  return threatsByHour.map((threats) => {
    moveFleet(fleet, threats, helm);
    return Math.round(distanceNm(fromOf(fleet), spotOfBoat(fleet, 0)));
  });
}
const quietHours = (count: number): Spot[][] => Array(count).fill([]);

describe('the submarine', () => {
  test('a degree of longitude at 65°N is 25 nm, and Iceland is land', () => {
    expect(distanceNm(spotOf([-8, 65]), spotOf([-7, 65]))).toBeCloseTo(25.4, 1);
    expect([spotOf([-18, 65]), spotOf([-6.9, 62.1]), OPEN_SEA].map(isLand)).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('habits and gaps are drawn in their shares', () => {
    const fleet = launchFleet(20_000, OPEN_SEA, null, stream());
    const shareOf = (values: number[], wanted: number) =>
      mean(values.map((each) => +(each === wanted)));
    const gaps = [...fleet.mark].map((mark) => MARKS[mark].gap).filter((gap) => gap >= 0);
    [0.3, 0.3, 0.25, 0.15].forEach((share, habit) =>
      expect(Math.abs(shareOf([...fleet.habit], habit) - share)).toBeLessThan(0.012),
    );
    [0.1, 0.5, 0.4].forEach((share, gap) =>
      expect(Math.abs(shareOf(gaps, gap) - share)).toBeLessThan(0.012),
    );
  });

  test('a sprinter runs one hour in four', () => {
    const fleet = boatsAt(OPEN_SEA, 'sprinter');
    fleet.phaseHours[0] = 0;
    expect(runsNm(fleet, quietHours(6))).toEqual([18, 4, 4, 4, 18, 4]);
  });

  test('a zig-zagger swings 35° either side in two-hour legs, with 5° of noise', () => {
    const [fleet, helm] = [boatsAt(OPEN_SEA, 'zigzag', 3000), stream()];
    fleet.phaseHours.fill(0);
    for (const expectedDeg of [35, 35, -35, -35]) {
      moveFleet(fleet, [], helm);
      const offDeg = [...fleet.mark].map((mark, boat) =>
        turnDeg(gridBearingDeg(fromOf(fleet, boat), MARKS[mark]), courseOf(fleet, boat)),
      );
      expect(mean(offDeg)).toBeCloseTo(expectedDeg, 0);
      expect(Math.sqrt(mean(offDeg.map((each) => (each - expectedDeg) ** 2)))).toBeCloseTo(5, 0);
    }
  });

  test('a shy boat hides for three hours from the nearest threat within 20 nm, and can hide again', () => {
    const fleet = boatsAt(OPEN_SEA, 'shy');
    expect(runsNm(fleet, [[spotAt(OPEN_SEA, 0, 20.5)]])).toEqual([8]);
    const here = spotOfBoat(fleet, 0);
    expect(runsNm(fleet, [[spotAt(here, 90, 10), spotAt(here, 180, 19)]])).toEqual([3]);
    expect(Math.abs(turnDeg(270, courseOf(fleet)))).toBeLessThan(30);
    expect(runsNm(fleet, [[], [], [], [here]])).toEqual([3, 3, 8, 3]);
  });

  test('a miss within 30 nm makes her bolt for two hours, even out of hiding', () => {
    const [near, far] = [boatsAt(OPEN_SEA, 'shy'), boatsAt(OPEN_SEA, 'shy')];
    near.hideHours[0] = 3;
    boltFrom(near, [spotAt(OPEN_SEA, 180, 29)]);
    boltFrom(far, [spotAt(OPEN_SEA, 180, 31)]);
    expect(runsNm(near, [[OPEN_SEA], []])).toEqual([18, 18]);
    expect(Math.abs(turnDeg(0, courseOf(near)))).toBeLessThan(30);
    expect([...runsNm(near, [[]]), ...runsNm(far, [[]])]).toEqual([8, 8]);
  });

  test('a loiterer settles on its own circle round the nearer patrol point', () => {
    const fleet = launchFleet(300, spotOf([-9.9, 65.6]), 'loiter', stream());
    expect(runsNm(fleet, quietHours(20)).at(-1)).toBe(5);
    fleet.orbitNm.forEach((orbitNm, boat) => {
      const place = spotOfBoat(fleet, boat);
      expect(Math.abs(distanceNm(place, PATROL_POINTS[0]) - Math.abs(orbitNm))).toBeLessThan(3);
      expect(
        Math.sign(turnDeg(gridBearingDeg(PATROL_POINTS[0], place), courseOf(fleet, boat))),
      ).toBe(Math.sign(orbitNm));
    });
  });

  test('nothing sails over the Faroes, and boats bound past them get out', () => {
    const [fleet, helm] = [launchFleet(400, spotOf([-8.4, 62.9]), 'sprinter', stream()), stream()];
    fleet.mark.fill(MARKS.findIndex(({ gap }) => gap === 2));
    let landings = 0;
    for (let hour = 0; hour < 40; hour++) {
      moveFleet(fleet, [], helm);
      for (let boat = 0; boat < 400; boat++)
        for (const share of [0.25, 0.5, 0.75, 1])
          landings += +isLand(between(fromOf(fleet, boat), spotOfBoat(fleet, boat), share));
    }
    expect(landings).toBe(0);
    expect(mean(fleet.hasEscaped)).toBeGreaterThan(0.8);
  });
});

describe('a hunt', () => {
  test('effort banks up to 12, and the clock ends a hunt after 12 turns', () => {
    const hunt = newHunt(1, 'loiter');
    const efforts = [[order('line', OPEN_SEA)], [], []].map(
      (turn) => (hunt.endTurn(turn), hunt.search.effort),
    );
    expect(efforts).toEqual([10, 12, 12]);
    while (!hunt.search.outcome) hunt.endTurn([]);
    expect(hunt.search).toMatchObject({ outcome: 'out-of-time', hour: 24, buoyPatterns: 9 });
    expect(() => hunt.endTurn([])).toThrow('over');
  });

  test('she escapes within 15 nm of her last waypoint', () => {
    const escaped = [1, 2, 3, 4, 5, 6, 7, 8]
      .map((seed) => newHunt(seed))
      .filter((hunt) => {
        while (!hunt.search.outcome) hunt.endTurn([]);
        return hunt.search.outcome === 'escaped';
      });
    expect(escaped.length).toBeGreaterThan(0);
    for (const { truth } of escaped) {
      const toExitNm = truth.hours.map(({ submarine }) =>
        Math.min(
          ...MARKS.filter(({ isExit }) => isExit).map((exit) => distanceNm(exit, submarine)),
        ),
      );
      expect(toExitNm.findIndex((rangeNm) => rangeNm <= 15)).toBe(truth.hours.length - 1);
    }
  });

  test('an attack comes before she moves, a miss clears its ring, and a second miss loses', () => {
    const [hit, missed] = [newHunt(), newHunt()];
    const { submarine } = hit.truth.hours[0];
    hit.endTurn([order('attack', spotAt(submarine, 0, 6))]);
    expect(hit.search).toMatchObject({ outcome: 'hit', hour: 0 });
    const wide = [0, 180].map((gridDeg) => order('attack', spotAt(submarine, gridDeg, 8)));
    expect(oddsWithin(missed.search.map, wide[0], 7)).toBeGreaterThan(0.001);
    missed.endTurn(wide);
    expect(missed.search.outcome).toBe('out-of-attacks');
    expect(oddsWithin(missed.search.map, wide[0], 7)).toBeLessThan(1e-20);
  });

  test('a refusal gives its reason, and an illegal turn changes nothing', () => {
    const hunt = newHunt();
    const { search } = hunt;
    const box = order('box', OPEN_SEA);
    expect(refusal(search, [], order('line', spotOf([-18, 65])))).toMatch('on land');
    expect(refusal(search, [], order('line', { xNm: 900, yNm: 0 }))).toMatch('off the chart');
    expect(refusal(search, [], order('dip', spotAt(search.ship, 0, 52)))).toMatch('Too far');
    expect(refusal(search, [], order('dip', spotAt(search.ship, 0, 49)))).toBeNull();
    expect(refusal(search, [box, box], order('sprint', OPEN_SEA))).toMatch('Too little effort');
    expect(refusal(search, [order('move', OPEN_SEA)], order('sprint', OPEN_SEA))).toMatch(
      'already',
    );
    expect(refusal({ ...search, buoyPatterns: 0 }, [], order('circle', OPEN_SEA))).toMatch(
      'No buoy',
    );
    expect(() => hunt.endTurn([box, box, box])).toThrow('Too little effort');
    expect(search).toMatchObject({ hour: 0, effort: 6, sensors: [] });
  });

  test('each sensor listens for its hours, and the ship is deaf only while she sprints', () => {
    const { search } = newHunt();
    const turn = (['line', 'circle', 'box', 'dip', 'sprint'] as const).map((kind) =>
      order(kind, OPEN_SEA),
    );
    const deployments = deploymentsOf(search, turn, 10);
    const hoursOf = (kind: string) =>
      deployments.filter(({ sensors }) => sensors.some((each) => each.kind === kind)).length;
    expect(['line', 'circle', 'box', 'dip', 'array', 'network'].map(hoursOf)).toEqual([
      8, 6, 2, 1, 8, 10,
    ]);
    expect(deployments.slice(0, 3).map(({ threats }) => threats.length)).toEqual([2, 1, 1]);
    expect(distanceNm(search.ship, deployments[9].ship)).toBeCloseTo(48);
    expect(
      distanceNm(search.ship, deploymentsOf(search, [order('move', OPEN_SEA)], 2)[1].ship),
    ).toBeCloseTo(24);
  });

  test('the truth does not depend on the map, and Practice tells the map the habit', () => {
    const hunts = [100, 900].map((particles) => new Hunt({ seed: 5, habit: null }, particles));
    for (const hunt of hunts)
      for (let turn = 0; turn < 3; turn++) hunt.endTurn([order('box', hunt.search.datum)]);
    expect(hunts[0].truth).toEqual(hunts[1].truth);
    const practice = newHunt(5, 'shy');
    expect([practice.truth.habit, ...new Set(practice.search.map.columns.habit)]).toEqual([
      'shy',
      2,
    ]);
  });
});
