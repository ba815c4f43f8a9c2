import { seabedDepthM } from '../../src/core/atlas/seabed';
import { RollingSurvey, type Patch } from '../../src/scenes/survey';

const LOFOTEN = { latDeg: 67.93, lonDeg: 13.35 };
const ORIGIN = { eastM: 0, northM: 0 };

const vertexOf = ({ positions }: Patch, index: number) => ({
  eastM: positions[3 * index],
  northM: positions[3 * index + 1],
  depthM: positions[3 * index + 2],
});

test('the ground lies at the true depth, and its slopes rise toward the shallows', () => {
  const patch = new RollingSurvey({ cells: 100, isLandOnly: false }).advance(
    LOFOTEN,
    ORIGIN,
    9000,
  )!;
  for (const index of [300, 5000, 9000]) {
    const vertex = vertexOf(patch, index);
    expect(vertex.depthM).toBeCloseTo(seabedDepthM(LOFOTEN, vertex), 2);
    const riseM = vertexOf(patch, index - 1).depthM - vertexOf(patch, index + 1).depthM;
    expect(patch.slopes[3 * index] * 2 * patch.stepM).toBeCloseTo(riseM, 2);
  }
});

test('it reaches as far as is asked through a drift, a jump and a zoom, and rests when still', () => {
  const survey = new RollingSurvey({ cells: 100, isLandOnly: false });
  const looks = [
    ...Array.from({ length: 200 }, (_, frame) => [20 * frame, 3000]),
    [60_000, 3000],
    ...Array.from({ length: 30 }, (_, frame) => [60_000, 3000 * 1.1 ** frame]),
  ];
  for (const [eastM, reachM] of looks) {
    survey.advance(LOFOTEN, { eastM, northM: 0 }, reachM);
    const patch = survey.latest!;
    const [first, last] = [patch.indices[0], patch.indices.at(-2)!].map((at) =>
      vertexOf(patch, at),
    );
    const reachesM = [eastM - first.eastM, -first.northM, last.eastM - eastM, last.northM];
    expect(Math.min(...reachesM)).toBeGreaterThanOrEqual(reachM);
  }
  const made = Array.from({ length: 100 }, () => survey.advance(LOFOTEN, ORIGIN, 3000));
  expect(made.filter(Boolean)).toHaveLength(1);
});

test('a slow drift never makes a patch all in one frame', () => {
  const survey = new RollingSurvey({ cells: 100, isLandOnly: false });
  const first = survey.advance(LOFOTEN, ORIGIN, 3000)!;
  const shifted = { eastM: 4.1 * first.stepM, northM: 0 };
  const made = Array.from({ length: 40 }, () => survey.advance(LOFOTEN, shifted, 3000));
  expect(made.findIndex(Boolean)).toBeGreaterThan(10);
});

test('out of view even the first patch is spread over frames, and is ready for the first look', () => {
  const survey = new RollingSurvey({ cells: 100, isLandOnly: true });
  const made = Array.from({ length: 40 }, () => survey.advance(LOFOTEN, ORIGIN, 10_000, false));
  expect(made.findIndex(Boolean)).toBeGreaterThan(10);
  expect(survey.advance(LOFOTEN, ORIGIN, 10_000)).toBeNull();
});

test('for the periscope it holds only land, and nothing in the open sea', () => {
  const survey = new RollingSurvey({ cells: 100, isLandOnly: true });
  const { length } = survey.advance(LOFOTEN, ORIGIN, 20_000)!.indices;
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThan(0.3 * 6 * 100 ** 2);
  expect(survey.advance({ latDeg: 66, lonDeg: 0 }, ORIGIN, 20_000)!.indices).toHaveLength(0);
});
