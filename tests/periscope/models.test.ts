import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { HULL, MASTS } from '../../src/core/tuning/boat';
import { waveComponents, waveHeightM } from '../../src/core/waves';
import { daylight } from '../../src/procedural/sea/daylight';
import { SEA_GRID } from '../../src/procedural/sea/grid';
import { seaModel } from '../../src/procedural/sea/seaModel';
import { fleetModel } from '../../src/procedural/ships';
import { SILHOUETTES } from '../../src/procedural/ships/names';
import { drawShip } from '../../src/scenes/periscope/shipDrawing';

const fleet = new Map(fleetModel().children.map((model) => [model.name, model]));
const partOf = (name: string) => fleet.get(name)!.parts[0];

function extent(name: string, axis: number) {
  const values = partOf(name)
    .positions.filter((_, at) => at % 3 === axis)
    .sort();
  return { least: values[0], most: values.at(-1)!, size: values.at(-1)! - values[0] };
}

const PLATE = { widthPx: 340, heightPx: 64, pxPerM: 2, waterlineM: 0 };
const inked = (name: string, angleDeg: number) =>
  drawShip(partOf(name), angleDeg, PLATE).filter((_, at) => at % 4 === 3);

test.each(SILHOUETTES)('$name measures what the stadimeter takes her to', ({ name, shipClass }) => {
  const { lengthM, beamM, mastheadM, draughtM } = SHIP_CLASSES[shipClass];
  const waterlineM = shipClass === 'submarine' ? draughtM : 0;
  expect(extent(name, 1).most - waterlineM).toBeCloseTo(mastheadM, 0);
  expect(waterlineM - extent(name, 1).least).toBeCloseTo(draughtM, 0);
  expect(Math.abs(extent(name, 2).size - lengthM)).toBeLessThan(1.5);
  expect(Math.abs(extent(name, 0).size - beamM)).toBeLessThan(1.5);
  expect(fleet.get(name)!.parts).toHaveLength(1);
});

test('own boat is as long as the world has her, with the lens at its true height', () => {
  expect(extent('own-boat', 2).size).toBeCloseTo(HULL.lengthM, 0);
  expect(extent('own-boat', 1).most).toBeCloseTo(MASTS.heightM.scope);
});

test('no two silhouettes are alike from the beam', () => {
  const outlines = SILHOUETTES.map(({ name }) => inked(name, 90));
  outlines.forEach((first, index) => {
    for (const second of outlines.slice(index + 1)) {
      const differing = first.filter((alpha, at) => alpha !== second[at]).length;
      expect(differing).toBeGreaterThan(0.05 * first.filter(Boolean).length);
    }
  });
});

test.each([0, 30, 90, 150])(
  'the manual draws a ship %i° on the bow as wide as she would look',
  (angleDeg) => {
    const { lengthM, beamM } = SHIP_CLASSES.tanker;
    const columns = new Set<number>();
    inked('tanker-3', angleDeg).forEach((alpha, at) => alpha && columns.add(at % PLATE.widthPx));
    const wideM = Math.max(beamM, lengthM * Math.sin((angleDeg * Math.PI) / 180));
    expect(Math.abs(columns.size / PLATE.pxPerM - wideM)).toBeLessThan(beamM / 2);
  },
);

test('the manual shows a starboard angle with the bow to the right', () => {
  const upperworks = inked('tanker-3', 90).subarray(0, 40 * PLATE.widthPx);
  const onRight = upperworks.filter((alpha, at) => alpha && at % PLATE.widthPx > PLATE.widthPx / 2);
  // This tanker has her bridge and funnel aft.
  expect(onRight.length).toBeLessThan(0.3 * upperworks.filter(Boolean).length);
});

test("the exported sea is the world's wave function, in the order that its shader counts on", () => {
  const { positions } = seaModel().children[0].parts[0];
  expect(positions.length / 3).toBe((SEA_GRID.columns + 1) * (SEA_GRID.rings + 1));
  const waves = waveComponents({ seaState: 4, windFromDeg: 250 });
  for (let at = 0; at < positions.length; at += 3 * 997) {
    expect(positions[at + 1]).toBeCloseTo(
      waveHeightM(waves, positions[at], -positions[at + 2], 0),
      3,
    );
  }
});

describe('daylight', () => {
  const at = (hour: number, cloud = 0) => daylight({ hour, month: 9, moon: 1, cloud, rain: 0 });

  test('the sun rises in the east, and is down while the room is red', () => {
    expect(at(6.3).towardSun[0]).toBeGreaterThan(0.98);
    expect(at(18.3).towardSun[0]).toBeLessThan(-0.98);
    for (const hour of [6, 12, 18.5]) expect(at(hour).towardSun[1]).toBeGreaterThan(0);
    for (const hour of [19, 0, 5.5]) expect(at(hour).towardSun[1]).toBeLessThan(0);
  });

  test('nothing jumps from one minute to the next, even at midnight', () => {
    for (let minute = 0; minute < 24 * 60; minute++) {
      const [now, next] = [at(minute / 60), at(((minute + 1) / 60) % 24)];
      for (const colour of ['light', 'zenith', 'horizon', 'glow'] as const) {
        expect(Math.abs(now[colour][0] - next[colour][0])).toBeLessThan(0.06);
      }
    }
  });

  test('an overcast hides most of the sun', () => {
    expect(at(12, 1).light[0]).toBeLessThan(0.2 * at(12).light[0]);
  });
});
