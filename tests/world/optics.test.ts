import { deviation, mean, shipAt, Trial, type Options } from './harness';

const atScope = (options: Options) =>
  new Trial({ ...options, boat: { depthM: 15, scopeRaised: true, ...options.boat } }).order();
const view = (trial: Trial) => trial.reports('optics').at(-1)!.optics;

test('ships show inside the visibility and the horizon; a dived submarine never does', () => {
  const ships = [
    shipAt('freighter', 10, 11_000),
    shipAt('freighter', 20, 26_000),
    shipAt('freighter', 30, 28_000),
    shipAt('trawler', 40, 22_000),
    shipAt('submarine', 50, 500),
  ];
  const seenDeg = (visibilityM: number) =>
    view(atScope({ ships, weather: { visibilityM } })).ships.map((ship) =>
      Math.round(ship.bearingDeg),
    );
  expect(seenDeg(12_000)).toEqual([10]);
  expect(seenDeg(40_000)).toEqual([10, 20]);
});

test('a covered lens shows nothing, and a lowered scope reports nothing', () => {
  const ships = [shipAt('freighter', 0, 2000)];
  expect(view(atScope({ ships, boat: { depthM: 18 } }))).toMatchObject({
    lensDry: false,
    ships: [],
  });
  expect(atScope({ ships, boat: { scopeRaised: false } }).reports('optics')).toEqual([]);
});

test('a handle lasts only while the ship stays in view', () => {
  const trial = atScope({ ships: [shipAt('freighter', 0, 5000)] });
  const { handle } = view(trial).ships[0];
  expect(view(trial.run(20)).ships[0].handle).toBe(handle);
  trial.order({ kind: 'mast', mast: 'scope', raised: false });
  trial.order({ kind: 'mast', mast: 'scope', raised: true });
  expect(view(trial).ships[0].handle).not.toBe(handle);
});

test('the stadimeter is unbiased, and its error grows faster than the range', () => {
  const [near, far] = [2000, 9000].map((rangeM) => {
    const trial = atScope({
      difficulty: 'cadet',
      ships: [shipAt('freighter', 0, rangeM, { speedKt: 0 })],
    });
    for (let mark = 0; mark < 300; mark++) trial.order({ kind: 'stadimeter', bearingDeg: 359.5 });
    return trial.reports('stadimeter').map((reading) => reading.rangeM / rangeM);
  });
  expect(mean(near)).toBeCloseTo(1, 1);
  expect(deviation(near)).toBeLessThan(0.05);
  expect(deviation(far)).toBeGreaterThan(2 * deviation(near));
});

test('of two ships in line, the stadimeter takes the nearer', () => {
  const trial = atScope({ ships: [shipAt('freighter', 0, 6000), shipAt('tanker', 0.5, 3500)] });
  trial.order({ kind: 'stadimeter', bearingDeg: 0 });
  expect(trial.reports('stadimeter')[0].shipClass).toBe('tanker');
});

test('an attack shows a track, a burst, and a burning ship that settles and is gone', () => {
  const ships = [shipAt('freighter', 0, 1500, { speedKt: 0, tonnageGrt: 3500 })];
  const trial = atScope({ ships });
  trial.boat.tubes[0].type = 'straight';
  expect(view(trial.fire(0, 1500).run(10)).tracks).toHaveLength(1);
  expect(view(trial).ships[0].stricken).toBeNull();
  trial.next('torpedo-hit');
  trial.world.ships[0].damage!.fireAtS = trial.timeS;
  expect(view(trial.run(5))).toMatchObject({ tracks: [], bursts: [{ cause: 'torpedo' }] });
  trial.until(() => trial.world.ships[0].sunkAtS !== null);
  const { plungeS } = view(trial).ships[0].stricken!;
  trial.until(() => trial.timeS >= trial.world.ships[0].sunkAtS! + plungeS / 2);
  const [wreck] = view(trial).ships;
  expect(wreck.stricken!.burntS).toBeGreaterThan(plungeS / 2);
  expect(wreck.sinking).toBeCloseTo(0.5, 1);
  expect(view(trial.run(plungeS / 2 + 2))).toMatchObject({ ships: [], bursts: [] });
  const heard = trial.reports('transient').map(({ sound }) => sound);
  expect(heard.filter((sound) => sound !== 'flooding')).toEqual(['detonation', 'breaking-up']);
});

test('a ship that sights us flashes her lamp, and the replay learns why', () => {
  const trial = atScope({ ships: [shipAt('freighter', 0, 800)], boat: { telegraph: 'half' } });
  const { giveaway, atS } = trial.next('detected');
  expect(giveaway).toMatchObject({ by: 'sighting', showing: 'scope', feather: true });
  expect(giveaway.by === 'sighting' && giveaway.forS).toBeCloseTo(atS - 0.1);
  expect(view(trial).ships[0].signalling).toBe(true);
});
