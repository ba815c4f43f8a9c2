import { createCanvas } from '@napi-rs/canvas';
import { horizontalRangeM } from '../../src/core/geometry';
import { classNamed } from '../../src/core/recognition';
import { TELEGRAPH_KT } from '../../src/core/tuning/boat';
import type { DifficultyId } from '../../src/core/tuning/difficulty';
import { knotsToMps, mpsToKnots } from '../../src/core/units';
import { overlaps } from '../../src/replay/tagLayout';
import { CHART_PAINTER } from '../../src/scenes/screens/chart';
import { boxAbout } from '../../src/scenes/screens/chartLabels';
import { Pen } from '../../src/scenes/screens/pen';
import type { Command } from '../../src/stations/commands';
import { targetObservations } from '../../src/stations/fire-control/target';
import { logOf, plottedContacts, titleOf } from '../../src/stations/plot/logs';
import { chartText, offerIntercept } from '../../src/stations/plot/readings';
import { plottedSolution, workSolutions } from '../../src/stations/plot/solutions';
import type { Tool } from '../../src/stations/plot/state';
import { heldContacts } from '../../src/stations/sonar/contacts';
import { LONE_FREIGHTER, standWatch } from './watch';

const THREE_SHIPS = [
  { shipClass: 'freighter', eastM: -2500, northM: 2500, headingDeg: 200, speedKt: 7 },
  { shipClass: 'tanker', eastM: 500, northM: 3500, headingDeg: 80, speedKt: 8 },
  { shipClass: 'freighter', eastM: 3200, northM: 600, headingDeg: 20, speedKt: 7 },
] as const;
const SHEET = [1240, 668] as const;

function solveAll(view) {
  let frames = 0;
  while (workSolutions(view)) frames++;
  return frames;
}

function afterTwoLegs(difficulty: DifficultyId = 'cadet') {
  const watch = standWatch({ difficulty, scenario: { ships: [...THREE_SHIPS] } });
  // Unseen, so that they hold their courses.
  watch.give({ kind: 'mast', mast: 'scope', raised: false }, { kind: 'depth', depthM: 45 });
  watch.give({ kind: 'telegraph', setting: 'half' }, { kind: 'course', courseDeg: 40 });
  watch.wait(240);
  watch.give({ kind: 'course', courseDeg: 320 });
  watch.wait(240);
  solveAll(watch.view);
  return watch;
}

const using = (tool: Tool, ...points: number[][]): Command[] => [
  { kind: 'plot-tool', tool },
  ...points.map(([eastM, northM]): Command => ({ kind: 'plot-point', at: { eastM, northM } })),
];

test('every held contact is solved, with no lock, and only again when it has new bearings', () => {
  const { view, state, wait } = afterTwoLegs();
  const solutions = heldContacts(view.sonar).map((contact) => plottedSolution(view, contact)!);
  expect(solutions).not.toContain(null);
  for (const ship of state.world.ships) {
    const missM = Math.min(...solutions.map((each) => horizontalRangeM(each, ship)));
    expect(missM / horizontalRangeM(view.boat, ship)).toBeLessThan(0.25);
  }
  expect(solveAll(view)).toBe(0);
  wait(16);
  const before = JSON.stringify(state);
  expect(solveAll(view)).toBeGreaterThanOrEqual(3);
  expect(JSON.stringify(state)).toBe(before);
});

test('Cadet sends a whole solution to the TDC', () => {
  const { view, state, give } = afterTwoLegs();
  const { name } = heldContacts(view.sonar)[0];
  give({ kind: 'send-contact', name });
  const { target } = view.fireControl.tdc;
  expect([view.fireControl.target, view.sonar.locked]).toEqual([name, name]);
  expect(Math.min(...state.world.ships.map((ship) => horizontalRangeM(ship, target)))).toBeLessThan(
    1000,
  );
  expect(target.speedMps).toBeGreaterThan(2);
});

test.each([
  ['commander', true],
  ['iron', false],
] as const)('%s gets no figures from the plot', (difficulty, hasEllipse) => {
  const { view, give, wait } = afterTwoLegs(difficulty);
  const [contact] = heldContacts(view.sonar);
  expect(plottedSolution(view, contact) !== null).toBe(hasEllipse);
  expect(chartText(view)).not.toMatch(/course|kt/);
  give({ kind: 'choose-contact', name: contact.name });
  expect(offerIntercept(view).courseDeg).toBeNull();
  give({ kind: 'send-contact', name: contact.name });
  wait(25);
  expect(view.fireControl.tdc.target.speedMps).toBe(0);
  expect(offerIntercept(view).text).toMatch(/^By the TDC/);
});

test('parting and merging lose no bearing, and two ships that are heard apart are not merged', () => {
  const { view, give, wait, said } = afterTwoLegs();
  const [{ name }, other] = heldContacts(view.sonar);
  const log = logOf(view, name);
  give({ kind: 'merge-contacts', name, other: other.name });
  expect(said.at(-1)).toMatch(/on different bearings/);

  give({ kind: 'part-contact', name }, { kind: 'part-contact', name });
  const past = plottedContacts(view).at(-1)!.name;
  expect(logOf(view, name).length).toBeLessThan(2);
  expect(logOf(view, past)).toEqual(log);

  wait(30);
  give({ kind: 'merge-contacts', name, other: past }, { kind: 'send-contact', name: past });
  expect(view.fireControl.target).toBe(name);
  expect(targetObservations(view).slice(0, log.length)).toEqual(log);
  expect(titleOf(view, name)).toBe(`${name}+${past}`);
  give({ kind: 'part-contact', name });
  expect(logOf(view, past)).toEqual(log);
  expect(titleOf(view, name)).toBe(name);
});

test('the tools measure truly, and a double click draws once', () => {
  const { view, give } = standWatch({ scenario: { ships: [] } });
  give(...using('dividers', [0, 0], [100, 0]), ...using('dividers', [0, 0], [0, 0], [914.4, 0]));
  give(...using('ring', [0, 0], [0, 1828.8]), ...using('line', [0, 0], [-500, -500]));
  give(...using('mark', [0, 3000], [0, 3000]));
  expect(view.plot.drawings).toHaveLength(4);
  expect(chartText(view)).toMatch(
    /Dividers: 090°, 1,000 yd.*ring: 2,000 yd.*line: 225°.*Mark 1: 000°, 3,280 yd/,
  );
  give({ kind: 'rub-out' });
  expect(chartText(view)).not.toMatch(/Mark/);
});

test('the helm steers through each waypoint, even one inside her turning circle', () => {
  const { view, give, wait, said } = standWatch({ scenario: LONE_FREIGHTER });
  const route = [
    [600, 300],
    [600, -900],
    [700, -900],
  ];
  give({ kind: 'telegraph', setting: 'half' }, ...using('waypoint', ...route));
  const nearestM = route.map(() => Infinity);
  for (let second = 0; second < 900 && view.plot.isOnRoute; second++) {
    wait(1);
    route.forEach(([eastM, northM], at) => {
      nearestM[at] = Math.min(nearestM[at], horizontalRangeM(view.boat, { eastM, northM }));
    });
  }
  expect(said.join()).toMatch(/End of the route/);
  expect(Math.max(...nearestM)).toBeLessThan(150);
});

test("the captain's own helm order wins, until he resumes the route", () => {
  const { view, give, wait } = standWatch({ scenario: LONE_FREIGHTER });
  give(...using('waypoint', [9000, 0]));
  wait(2);
  expect(view.boat.orderedCourseDeg).toBe(90);
  give({ kind: 'course', courseDeg: 340 });
  wait(5);
  expect(view.boat.orderedCourseDeg).toBe(340);
  give({ kind: 'steer-route' });
  wait(2);
  expect(view.boat.orderedCourseDeg).toBe(90);
});

test('steering the offered intercept brings us to her', () => {
  const { view, state, give, wait, markNear } = standWatch({
    difficulty: 'iron',
    scenario: LONE_FREIGHTER,
  });
  give(
    { kind: 'telegraph', setting: 'flank' },
    { kind: 'depth', depthM: 50 },
    { kind: 'course', courseDeg: 30 },
  );
  wait(5);
  give({ kind: 'choose-contact', name: markNear(350) });
  wait(60);
  const [ship] = state.world.ships;
  const { eastM, northM, headingDeg, speedMps } = ship;
  view.fireControl.tdc.target = { eastM, northM, headingDeg, speedMps };
  const { courseDeg, meeting } = offerIntercept(view);
  give({ kind: 'course', courseDeg: courseDeg! });
  wait(horizontalRangeM(view.boat, meeting!) / knotsToMps(TELEGRAPH_KT.flank));
  expect(horizontalRangeM(view.boat, ship)).toBeLessThan(250);
});

test.each([0, 1, 2])(
  "no pencilled label falls on another, and a name is the player's text (sheet %i)",
  (zoom) => {
    const { view, give, wait } = standWatch();
    wait(120);
    solveAll(view);
    view.plot.zoom = zoom;
    const { name } = heldContacts(view.sonar)[0];
    give({ kind: 'name-contact', name, text: ' <b>{ping}\n WWWWWWWWWWWW' });
    give(
      ...using('mark', [0, 2000], [400, 2000], [0, 2400]),
      ...using('waypoint', [200, 2000], [200, 2400]),
    );
    give(...using('ring', [0, 0], [0, 2200]), ...using('dividers', [-500, 2000], [500, 2000]));
    const pen = new Pen(createCanvas(...SHEET).getContext('2d') as any, SHEET);
    const written = jest.spyOn(pen, 'text');
    (globalThis as any).OffscreenCanvas = function (width, height) {
      return createCanvas(width, height);
    };
    CHART_PAINTER.paint(pen, view);
    const labels = written.mock.calls.filter(([, , style]) => style?.face === 'pencil');
    const boxes = labels.map(([text, atMm, style]) =>
      boxAbout(atMm, [pen.widthOfMm(text, 'pencil', style!.sizeMm!), 0.75 * style!.sizeMm!]),
    );
    expect(labels.length).toBeGreaterThan(5);
    expect(labels.map(([text]) => text)).toContain(`${name} <b>{ping} WWWWWW`);
    expect(
      boxes.filter((box) => boxes.some((other) => other !== box && overlaps(box, other))),
    ).toEqual([]);
  },
);

test("a merged ship's log keeps the frequencies of only one of her contacts", () => {
  const { view } = afterTwoLegs();
  const [first, second] = heldContacts(view.sonar);
  for (const observation of first.observations) observation.frequencyHz = 50;
  for (const observation of second.observations) observation.frequencyHz = 135;
  view.plot.merged.push([first.name, second.name]);
  const log = logOf(view, first.name);
  expect(log).toHaveLength(first.observations.length + second.observations.length);
  expect(new Set(log.map(({ frequencyHz }) => frequencyHz))).toEqual(new Set([undefined, 135]));
});

test('a counted speed narrows the solution, until it is stale', () => {
  const { view } = afterTwoLegs();
  const [contact] = heldContacts(view.sonar);
  const widthM = () => {
    solveAll(view);
    const { rangeLowM, rangeHighM } = plottedSolution(view, contact)!;
    return rangeHighM - rangeLowM;
  };
  const looseM = widthM();
  const { turnsPerKt } = classNamed('Vetluga');
  const speedKt = mpsToKnots(plottedSolution(view, contact)!.speedMps);
  Object.assign(contact, {
    identity: { name: 'Vetluga', confidence: 1, by: 'captain' },
    turns: { turnsPerMinute: speedKt * turnsPerKt, blades: 4, doubtShare: 0.01, tick: view.tick },
  });
  expect(widthM()).toBeLessThan(0.8 * looseM);
  contact.turns!.tick -= 1300;
  expect(widthM()).toBe(looseM);
});
