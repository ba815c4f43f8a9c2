import { horizontalRangeM } from '../../src/core/geometry';
import { decodeReplay, encodeReplay } from '../../src/replay/format';
import { contactSpells, glowBetween, glowOf, howCloseTheyCame } from '../../src/replay/huntFrames';
import { Playback } from '../../src/replay/playback';
import { Recorder } from '../../src/replay/recorder';
import { stepWorld } from '../../src/world';
import { shipAt, Trial } from '../world/harness';

function record(pings: boolean) {
  const ships = [shipAt('escort', 0, 7000), shipAt('escort', 10, 7000)];
  const { world } = new Trial({
    ships,
    boat: { depthM: pings ? 40 : 200, headingDeg: 90 },
  }).withoutTorpedoes();
  const recorder = new Recorder(world, { title: 'Hunted', isRetake: false });
  while (world.tick < 7000 && world.outcome === null) {
    const { events } = stepWorld(world, pings && world.tick === 0 ? [{ kind: 'ping' }] : []);
    recorder.recordTick([], events, null, null);
  }
  return decodeReplay(encodeReplay(recorder.replay()));
}

test('the glow is wide at the datum, and collapses on the boat once they hold her', () => {
  const replay = record(true);
  const playback = new Playback(replay);
  const glowAt = (timeS: number) => playback.glowAt(timeS)!.glow;
  expect(playback.glowAt(1)).toBeNull();
  expect(glowAt(40).spreadM).toBeGreaterThan(600);

  const heldS =
    replay.hunts.find(({ timeS, holderIds }) => timeS > 60 && holderIds.length === 2)!.timeS + 32;
  expect(glowAt(heldS).spreadM).toBeLessThan(300);
  expect(horizontalRangeM(glowAt(heldS).centre, playback.bodiesAt(heldS)[0])).toBeLessThan(200);
  const [from, between, to] = [0, 4, 16].map((afterS) => glowAt(heldS + afterS).centre.eastM);
  expect(between).toBeCloseTo(0.75 * from + 0.25 * to);
  expect(playback.glowCentreAt(heldS + 4)!.centre.eastM).toBeCloseTo(between);
  expect(contactSpells(replay).some(({ fromS, toS }) => fromS < heldS && heldS < toS)).toBe(true);

  const [hunt, charges] = howCloseTheyCame(replay);
  expect(hunt).toMatch(
    /^The escorts hunted you for \d.* held contact for \d+ minutes\. Their plot came within [1-9]\d* yd of you\.$/,
  );
  expect(charges).toMatch(/^The nearest charge burst \d+ yd away\.$/);
});

test('a glow in two places stays in two places between frames, in whatever order they were written', () => {
  const frame = (east: number[]) => ({
    timeS: 0,
    holderIds: [],
    east,
    north: [0, 0],
    depth: [5, 5],
  });
  const { guesses } = glowBetween(glowOf(frame([-40, 40])), glowOf(frame([44, -44])), 0.5);
  expect(new Set(guesses.map(({ eastM }) => eastM))).toEqual(new Set([-1050, 1050]));
});

test('a patrol that was never hunted has no glow and nothing to tell', () => {
  const replay = record(false);
  expect(replay.hunts).toEqual([]);
  expect(howCloseTheyCame(replay)).toEqual([]);
});

test('a frame that has lost guesses is refused', () => {
  const replay = record(true);
  replay.hunts[0].depth.pop();
  expect(() => decodeReplay(encodeReplay(replay))).toThrow('lost some of its guesses');
});
