import { separationDeg } from '../../src/core/angles';
import { horizontalRangeM } from '../../src/core/geometry';
import { angularHeightDeg, rangeByHeightM } from '../../src/core/horizon';
import { DEPTH } from '../../src/core/tuning/boat';
import type { DifficultyId } from '../../src/core/tuning/difficulty';
import { targetObservations } from '../../src/stations/fire-control/target';
import { splitPictureText } from '../../src/stations/periscope/splitImage';
import { standWatch } from '../stations/watch';

/** A stopped tanker dead ahead, showing her port bow. */
function lookAtTanker(difficulty: DifficultyId = 'cadet') {
  const ships = [
    { shipClass: 'tanker' as const, eastM: 0, northM: 2500, headingDeg: 240, speedKt: 0 },
  ];
  const watch = standWatch({ difficulty, scenario: { ships } });
  watch.give({ kind: 'telegraph', setting: 'slow' }, { kind: 'depth', depthM: DEPTH.periscopeM });
  watch.wait(30);
  watch.give({ kind: 'mast', mast: 'scope', raised: true }, { kind: 'train-scope', bearingDeg: 0 });
  while (!watch.view.periscope.optics?.lensDry && watch.view.tick < 3000) watch.wait(0.1);
  const trueRangeM = () => horizontalRangeM(watch.view.boat, watch.state.world.ships[0]);
  return { ...watch, trueRangeM };
}

test.each([500, 3000, 9000, 18_000])('the scale is true at %i m, hull down or not', (rangeM) => {
  expect(rangeByHeightM(1, 30, angularHeightDeg(1, 30, rangeM))).toBeCloseTo(rangeM, 3);
});

test.each([
  ['tanker', 1],
  ['freighter', 30 / 26],
] as const)('a tanker taken for a %s is ranged by that masthead', (shipClass, ratio) => {
  const { view, give, trueRangeM } = lookAtTanker();
  give({ kind: 'set-split', shipClass });
  for (let turn = 0; turn < 200 && !splitPictureText(view).includes('stands on'); turn++)
    give({ kind: 'nudge-split', steps: splitPictureText(view).includes('above') ? -1 : 1 });
  give({ kind: 'read-split' });
  const setM = horizontalRangeM(view.boat, view.fireControl.tdc.target);
  expect(Math.abs(setM / trueRangeM() / ratio - 1)).toBeLessThan(0.025);
  expect(targetObservations(view).some(({ rangeM }) => rangeM)).toBe(true);
});

test('a call of angle on the bow sets her course, and an empty sea gives no mark', () => {
  const { view, give, said } = lookAtTanker();
  expect(splitPictureText(view)).toMatch(/tanker, at about port 60/);
  give({ kind: 'read-split' }, { kind: 'set-split', bowAngleDeg: -60 }, { kind: 'call-bow-angle' });
  expect(separationDeg(view.fireControl.tdc.target.headingDeg, 240)).toBeLessThan(1);
  give({ kind: 'train-scope', bearingDeg: 90 }, { kind: 'read-split' });
  expect(said.at(-1)).toBe('No ship on the wire, sir.');
});

test("the crew's own mark is worse on a harder patrol, and the solver is told how much", () => {
  const [cadet, iron] = (['cadet', 'iron'] as const).map((difficulty) => {
    const { view, give, trueRangeM } = lookAtTanker(difficulty);
    for (let mark = 0; mark < 200; mark++) give({ kind: 'scope-mark' });
    const fixes = targetObservations(view).filter(({ rangeM }) => rangeM);
    const squares = fixes.map(({ rangeM }) => Math.log(rangeM! / trueRangeM()) ** 2);
    const errorShare = Math.sqrt(squares.reduce((sum, each) => sum + each) / fixes.length);
    const toldShare = fixes.reduce((sum, each) => sum + each.rangeErrorShare!, 0) / fixes.length;
    expect(Math.abs(errorShare / toldShare - 1)).toBeLessThan(0.25);
    return errorShare;
  });
  expect(iron / cadet).toBeGreaterThan(2);
});
