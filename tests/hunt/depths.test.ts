import { soundingM } from '../../src/core/atlas/seabed';
import { contourFigures, DEPTH_SHEET, sheetDepthsM } from '../../src/hunt/chart/depths';
import { placeOf } from '../../src/hunt/plane';
import { SHEET } from '../../src/hunt/sea';

test("the chart's depths lie where the Hunt's plane puts them", () => {
  const depthsM = sheetDepthsM();
  const { columns, rows } = DEPTH_SHEET;
  // As a texture over the whole sheet reads them.
  for (const [column, row] of [
    [10, 10],
    [150, 140],
    [224, 104],
    [360, 250],
  ]) {
    const xNm = SHEET.leftNm + ((column + 0.5) / columns) * SHEET.widthNm;
    const yNm = SHEET.bottomNm + ((row + 0.5) / rows) * SHEET.heightNm;
    expect(depthsM[row * columns + column]).toBeCloseTo(soundingM(...placeOf({ xNm, yNm })), 3);
  }
});

test('each contour is named, where the water is that deep', () => {
  const figures = contourFigures();
  expect(new Set(figures.map(({ text }) => text)).size).toBe(5);
  for (const { spot, text } of figures) {
    const ratio = soundingM(...placeOf(spot)) / Number(text.replace(/\D/g, ''));
    expect(Math.abs(ratio - 1)).toBeLessThan(0.15);
  }
});
