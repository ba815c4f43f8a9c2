import fc from 'fast-check';
import { seabedDepthM } from '../../src/core/atlas/seabed';
import { horizontalRangeM } from '../../src/core/geometry';
import { demonstrationReplay } from '../../src/game';
import { actionAt } from '../../src/replay/action';
import { Playback } from '../../src/replay/playback';
import { shownLayerM, TableView } from '../../src/replay/tableView';
import { layOutTags, overlaps } from '../../src/replay/tagLayout';
import { shownDepthM } from '../../src/scenes/table/tokens';

test('no tag covers a model or another tag, and a lone model always gets its tag', () => {
  const px = (max: number) => fc.integer({ min: 1, max });
  const box = fc
    .tuple(px(300), px(200), px(90), px(40))
    .map(([left, top, wide, high]) => ({ left, top, right: left + wide, bottom: top + high }));
  fc.assert(
    fc.property(fc.array(box, { minLength: 1, maxLength: 12 }), (models) => {
      const sides = ['above', 'below', 'right', 'left'] as const;
      const wanted = models.map((beside) => ({ beside, width: 80, height: 18, sides }));
      const tags = layOutTags(wanted, models).flatMap((spot) => spot?.box ?? []);
      for (const tag of tags)
        expect([...models, ...tags].filter((other) => overlaps(tag, other))).toEqual([tag]);
      if (models.length === 1) expect(tags).toHaveLength(1);
    }),
  );
});

test('a wreck settles on the Dogger Bank, and goes no deeper', () => {
  const place = { latDeg: 54.7, lonDeg: 2 };
  const playback = new Playback({ ...demonstrationReplay(3), place });
  const { timeS } = playback.story.find(({ kind }) => kind === 'sinking')!;
  const wreck = playback.bodiesAt(timeS + 600).find(({ sunk }) => sunk === 1)!;
  expect(shownDepthM(wreck)).toBe(seabedDepthM(place, wreck));
});

test('at each hit the table holds our boat and her victim, and little else', () => {
  const playback = new Playback(demonstrationReplay(3));
  const hits = playback.story.filter(({ kind }) => kind === 'hit');
  expect(hits.length).toBeGreaterThan(0);
  for (const hit of hits) {
    const bodies = playback.bodiesAt(hit.timeS);
    const action = actionAt(playback, bodies, hit.timeS);
    const { centre, widthM } = new TableView().advance(bodies[0], action, 0);
    for (const place of [bodies[0], hit]) {
      expect(Math.abs(place.eastM - centre.eastM)).toBeLessThan(widthM / 2);
      expect(Math.abs(place.northM - centre.northM)).toBeLessThan(widthM / 3.2);
    }
    expect(widthM).toBeLessThan(2.3 * (horizontalRangeM(bodies[0], hit) + 3000));
  }
});

test("the tank shows a layer that a boat can reach, and not a winter's", () => {
  const shown = [10, 250, 600].map((layerDepthM) => shownLayerM({ layerDepthM }));
  expect(shown).toEqual([10, 250, null]);
});
