import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import type { Place } from '../../src/core/atlas/place';
import { chartedDepthM } from '../../src/core/atlas/seabed';
import { overlaps } from '../../src/replay/tagLayout';
import { boxAbout, placeLabels, roomFor } from '../../src/scenes/screens/chartLabels';
import { paintChartSheet } from '../../src/scenes/screens/chartSheet';
import { Pen } from '../../src/scenes/screens/pen';
import { PlanView } from '../../src/scenes/screens/planView';

const SHEET = [1240, 668] as const;
const NORTH_OF_THE_FAROES = { latDeg: 62.42, lonDeg: -7.25 };

function print(place: Place | null, widthM: number) {
  const canvas = createCanvas(...SHEET).getContext('2d');
  const pen = new Pen(canvas as any, SHEET);
  const written = jest.spyOn(pen, 'text');
  const plan = new PlanView({ eastM: 0, northM: 0 }, [620, 334], SHEET[0] / widthM);
  paintChartSheet(pen, plan, place);
  const texts = written.mock.calls.map(([text, atMm, style]) => ({ text, atMm, ...style }));
  const rgbAt = (xMm: number, yMm: number) => [...canvas.getImageData(xMm, yMm, 1, 1).data];
  return { plan, texts, rgbAt };
}

test.each([12_000, 90_000, 1_100_000])(
  'on a sheet %i m wide, each sounding and contour figure is the charted depth where it stands',
  (widthM) => {
    const { plan, texts } = print(NORTH_OF_THE_FAROES, widthM);
    const figures = texts.filter(({ text }) => /^\d+$/.test(text));
    expect(figures.length).toBeGreaterThan(50);
    for (const { text, atMm, sizeMm } of figures) {
      const depthM = chartedDepthM(NORTH_OF_THE_FAROES, plan.pointAt(atMm));
      const isSounding = sizeMm === 16;
      // A contour runs straight between the depths that were looked up, a centimetre apart.
      expect(Math.abs(Number(text) - depthM)).toBeLessThanOrEqual(isSounding ? 0.5 : 0.25 * depthM);
    }
  },
);

test('land is buff, and the water is bluer as it shoals', () => {
  const { plan, rgbAt } = print(NORTH_OF_THE_FAROES, 90_000);
  const spots = Array.from({ length: 600 }, (_, at): [number, number] => [
    20 + 40 * (at % 30),
    50 + 30 * Math.floor(at / 30),
  ]);
  const bluenessWithin = (leastM: number, mostM: number) => {
    const blues = spots
      .filter((spot) => {
        const depthM = chartedDepthM(NORTH_OF_THE_FAROES, plan.pointAt(spot));
        return depthM > leastM && depthM < mostM;
      })
      .map((spot) => rgbAt(...spot)[2] - rgbAt(...spot)[0]);
    return blues.sort((a, b) => a - b)[Math.floor(blues.length / 2)];
  };
  const bands = [
    [-2000, 0],
    [200, 4000],
    [50, 200],
    [0, 50],
  ].map(([a, b]) => bluenessWithin(a, b));
  for (let at = 1; at < bands.length; at++) expect(bands[at]).toBeGreaterThan(bands[at - 1] + 10);
});

test('the sheet of a made-up sea has no sounding, name or position on it', () => {
  expect(print(null, 1_100_000).texts).toEqual([]);
});

test('the sheet is blank beyond the atlas', () => {
  const { rgbAt } = print({ latDeg: 54.2, lonDeg: 3 }, 330_000);
  const blank = print(null, 330_000).rgbAt;
  expect(rgbAt(600, 560)).toEqual(blank(600, 560));
  expect(rgbAt(600, 200)).not.toEqual(blank(600, 200));
});

test("Flag's label keeps clear of contacts' names, and on the sheet", () => {
  const spot = fc.tuple(fc.integer({ min: 0, max: 1240 }), fc.integer({ min: 0, max: 668 }));
  const sides = ['above', 'right', 'left', 'below'] as const;
  fc.assert(
    fc.property(spot, fc.array(spot, { maxLength: 30 }), (centreMm, contacts) => {
      const label = { text: 'Flag: co. 170?, 7 kt?', sizeMm: 28, centreMm, radiusMm: 40, sides };
      const names = contacts.map((at) => boxAbout(at, roomFor({ text: 'S12', sizeMm: 24 })));
      const [atMm] = placeLabels([label], names, SHEET);
      if (contacts.length === 0 && centreMm[1] > 20 && centreMm[1] < 640)
        expect(atMm).not.toBeNull();
      if (!atMm) return;
      const box = boxAbout(atMm, [200, 28]);
      expect(names.filter((name) => overlaps(box, name))).toEqual([]);
      expect(Math.min(box.left, box.top, 1240 - box.right, 668 - box.bottom)).toBeGreaterThan(0);
    }),
  );
});
