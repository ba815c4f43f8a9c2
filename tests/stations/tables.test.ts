import fc from 'fast-check';
import { PANEL_HEIGHT_MM, PANEL_WIDTH_MM, STATION_IDS } from '../../src/core/stationIds';
import { CONTEXTS } from '../../src/stations/action';
import {
  actionById,
  ACTIONS,
  ACTIONS_BY_POST,
  contextAt,
  keyContexts,
  keyHolderOf,
  whyUnavailable,
} from '../../src/stations/actions';
import { nextStep } from '../../src/stations/advice/nextStep';
import {
  choose,
  sectorAt,
  wheelActions,
  wheelGroupOf,
  WHEEL_GROUPS,
  type Wheel,
} from '../../src/stations/conn/wheel';
import { footprintMm, instrumentAt } from '../../src/stations/footprint';
import { actionsOf } from '../../src/stations/panel';
import { PANELS } from '../../src/stations/panels';
import { EYEPIECE_BUTTONS, SPLIT_ACTIONS } from '../../src/stations/periscope/actions';
import { readingsAt } from '../../src/stations/readings';
import { WALKER_MOVES } from '../../src/ui/input/bindings';
import { standWatch } from './watch';

const INSTRUMENTS = STATION_IDS.flatMap((station) => PANELS[station].instruments);
const duplicatesIn = (names: string[]) =>
  names.filter((name, index) => names.indexOf(name) !== index);

/** Every action that some pair of picks on the wheel gives. */
function reachedOnWheel(pick: (wheel: Wheel, nth: number) => number | null): string[] {
  const nths = Array.from({ length: 10 }, (_, nth) => nth);
  const step = (wheel: Wheel, nth: number) => choose({ ...wheel, highlighted: pick(wheel, nth) });
  return nths.flatMap((first) => {
    const ring = step({ group: null, highlighted: null }, first).wheel;
    return ring ? nths.flatMap((second) => step(ring, second).action?.id ?? []) : [];
  });
}

test('ids are unique, and every control names a real action', () => {
  expect(duplicatesIn(ACTIONS.map(({ id }) => id))).toEqual([]);
  expect(duplicatesIn(INSTRUMENTS.map(({ id }) => id))).toEqual([]);
  for (const id of [...INSTRUMENTS.flatMap(actionsOf), ...EYEPIECE_BUTTONS])
    expect(actionById(id).id).toBe(id);
});

test.each(CONTEXTS)("no two keys collide while %s, and none is the browser's", (context) => {
  const keys = ACTIONS.filter((action) => keyContexts(action).includes(context)).flatMap(
    ({ key }) => key ?? [],
  );
  const walkers =
    context === 'walking' ? [...Object.values(WALKER_MOVES).map(({ key }) => key), 'Space'] : [];
  expect(duplicatesIn([...keys, ...walkers, 'F5', 'F11', 'F12', 'Tab'])).toEqual([]);
});

test('every action can be reached by keyboard alone', () => {
  const byDigits = reachedOnWheel((_wheel, nth) => nth);
  expect(
    ACTIONS.filter(({ id }) => !actionById(keyHolderOf(id)).key && !byDigits.includes(id)).map(
      ({ id }) => id,
    ),
  ).toEqual([]);
});

test('a borrowed key is one that works at the post where it is borrowed', () => {
  const loans = Object.entries(ACTIONS_BY_POST).flatMap(([post, actions]) =>
    actions.flatMap(({ borrows }) => (borrows ? { post, lender: actionById(borrows.from) } : [])),
  );
  expect(loans.length).toBeGreaterThan(0);
  const works = ({ post, lender }) => lender.key && keyContexts(lender).includes(contextAt(post));
  expect(loans.filter((loan) => !works(loan))).toEqual([]);
});

test('every action can be reached by mouse alone', () => {
  const byPointing = reachedOnWheel((wheel, nth) =>
    sectorAt(wheel, 0.3 * Math.sin(nth * 0.2 * Math.PI), -0.3 * Math.cos(nth * 0.2 * Math.PI)),
  );
  // The right button opens the wheel, and dragging the eyepiece's picture trains the scope.
  const byGesture = ['wheel', 'scope-left', 'scope-right'];
  const reached = [
    ...byPointing,
    ...INSTRUMENTS.flatMap(actionsOf),
    ...INSTRUMENTS.flatMap((each) => (each.kind === 'screen' && each.otherHelp?.actions) || []),
    ...EYEPIECE_BUTTONS,
    ...SPLIT_ACTIONS.map(({ id }) => id),
    ...byGesture,
  ];
  expect(ACTIONS.filter(({ id }) => !reached.includes(id)).map(({ id }) => id)).toEqual([]);
});

test("the orders that the walker's keys shadow stay on the wheel", () => {
  const shadowed = ACTIONS.filter(
    (action) => keyContexts(action).includes('station') && !keyContexts(action).includes('walking'),
  );
  expect(shadowed.length).toBeGreaterThan(5);
  expect(shadowed.filter((action) => !wheelGroupOf(action))).toEqual([]);
});

test('each ring of the wheel has a digit for every sector', () => {
  const sizes = [WHEEL_GROUPS.length, ...WHEEL_GROUPS.map((group) => wheelActions(group).length)];
  expect(Math.max(...sizes)).toBeLessThanOrEqual(10);
  expect(Math.min(...sizes)).toBeGreaterThan(1);
});

test.each(STATION_IDS)(
  'on the %s panel nothing overlaps, overhangs, or hides another control',
  (station) => {
    const { instruments } = PANELS[station];
    const boxes = instruments.map((instrument) => {
      const [[x, y], [width, height]] = [instrument.atMm, footprintMm(instrument)];
      return {
        id: instrument.id,
        left: x - width / 2,
        right: x + width / 2,
        top: y - height / 2,
        bottom: y + height / 2,
      };
    });
    const overhanging = boxes.filter(
      (box) =>
        box.left < 0 || box.top < 0 || box.right > PANEL_WIDTH_MM || box.bottom > PANEL_HEIGHT_MM,
    );
    const overlapping = boxes.flatMap((a, index) =>
      boxes
        .slice(index + 1)
        .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        .map((b) => `${a.id} and ${b.id}`),
    );
    expect([...overhanging, ...overlapping]).toEqual([]);
    for (const instrument of instruments)
      expect(instrumentAt(instruments, instrument.atMm)).toBe(instrument);
  },
);

test('any run of actions leaves plain data, readable instruments and advice with real keys', () => {
  const orders = ACTIONS.filter((action) => 'command' in action);
  const presses = fc.array(fc.tuple(fc.constantFrom(...orders), fc.integer({ min: 0, max: 6 })), {
    minLength: 30,
    maxLength: 60,
  });
  fc.assert(
    fc.property(presses, fc.constantFrom('cadet', 'commander', 'iron'), (run, difficulty) => {
      const { view, give, wait, said } = standWatch({ difficulty });
      for (const [action, pauseS] of run) {
        said.push(whyUnavailable(action, view) ?? '');
        give({ kind: 'call', command: action.command(view, 1) });
        wait(pauseS);
        for (const [, id] of nextStep(view, null)?.matchAll(/\{(.+?)\}/g) ?? [])
          expect(actionById(id).key).toBeDefined();
      }
      const readings = STATION_IDS.flatMap((station) =>
        readingsAt(station, view).map(({ value }) => value),
      );
      expect([...said, ...readings].filter((text) => /NaN|undefined|null/.test(text))).toEqual([]);
      expect(JSON.parse(JSON.stringify(view))).toEqual(view);
    }),
    { numRuns: 15 },
  );
});
