import { horizontalRangeM, trueBearingDeg } from '../../src/core/geometry';
import { pathToHullM } from '../../src/core/hulls';
import { dropDecoy } from '../../src/world/weapons/decoys';
import { fireAtBoat } from '../../src/world/weapons/launch';
import { expectWithin, ORIGIN, seeds, shipAt, STRAIGHT, Trial, type Options } from './harness';

/** In fog, so that no lookout sees a track and spoils the geometry. */
const range = (options: Options) => new Trial({ weather: { visibilityM: 10 }, ...options });
const stopped = { speedKt: 0 };
const creeping = { speedKt: 1.2, headingDeg: 0 };
const phases = (trial: Trial) =>
  trial.events('torpedo-phase').map(({ phase, lockId }) => [phase, lockId]);
const wireEnds = (trial: Trial) => trial.notices('wire-ended').map((notice: any) => notice.why);

/** A fish with no seeker, so that only the fuze is on trial. */
function seekerless(options: Options, rest = {}) {
  const trial = range(options).fire(0, 5000, rest);
  trial.world.torpedoes[0].seekerRangeM = 0;
  return trial.run(310);
}

describe('the run', () => {
  test('is 6,000 yd at 35 kt', () => {
    const { at, atS, why, nearest } = range({}).fire(0, 2000).next('torpedo-missed');
    expectWithin(at.northM, 5486, 5489);
    expectWithin(atS, 304, 306);
    expect([why, nearest]).toEqual(['out-of-fuel', null]);
  });

  test('turns at 25°/s and changes depth at 4 m/s', () => {
    const trial = range({}).fire(120, 3000, { runDepthM: 100 }).run(1.9);
    expect(trial.boat.wires[0].headingDeg).toBeCloseTo(50);
    expect(trial.boat.wires[0].depthM).toBeCloseTo(58);
  });

  test.each([0, 90, 180])('a fish fired on %d at flank speed never hits the boat', (bearingDeg) => {
    const trial = range({ boat: { telegraph: 'flank' } });
    trial.fire(bearingDeg, 150, { armingM: 0, runDepthM: 50 }).next('torpedo-missed');
    expect(trial.boat.hullPercent).toBe(100);
  });

  test('an aim point inside its turning circle does not set it circling', () => {
    const { at } = range({}).fire(90, 50).next('torpedo-missed');
    expect(Math.hypot(at.eastM, at.northM)).toBeGreaterThan(5000);
  });
});

describe('the fuze', () => {
  const abeam = (eastM: number): Options => ({
    ships: [{ shipClass: 'freighter', eastM, northM: 2000, headingDeg: 90, ...stopped }],
  });

  test('reaches 25 yd from the hull, not from her centre, and a miss says by how much', () => {
    expect(seekerless(abeam(65 + 22)).events('torpedo-hit')).toHaveLength(1);
    const [astern] = seekerless(abeam(65 + 24)).events('torpedo-missed');
    expect(astern.why).toBe('astern');
    expectWithin(astern.nearest!.missM, 24, 25);
    expect(seekerless(abeam(-400)).events('torpedo-missed')[0].why).toBe('ahead');
  });

  test('reaches 20 m under her keel', () => {
    expect(seekerless(abeam(0), { runDepthM: 27 }).events('torpedo-hit')).toHaveLength(1);
    const [miss] = seekerless(abeam(0), { runDepthM: 29 }).events('torpedo-missed');
    expect(miss.why).toBe('wrong-depth');
  });

  test('is safe until the arming distance', () => {
    expect(seekerless(abeam(0), { armingM: 2500 }).events('torpedo-missed')[0].why).toBe('unarmed');
  });

  test('tests the swept path, so no speed carries a fish through a hull', () => {
    const hull = { ...ORIGIN, headingDeg: 90 };
    const [from, to] = [-500, 500].map((northM) => ({ eastM: 10, northM }));
    expect(pathToHullM(from, to, hull, { lengthM: 45, beamM: 8 })).toBe(0);
    const trial = range({ ...abeam(0), boat: { depthM: 15 } }).fire(0, 5000);
    Object.assign(trial.world.torpedoes[0], { speedMps: 3000, seekerRangeM: 0 });
    expect(trial.run(3).events('torpedo-hit')).toHaveLength(1);
  });
});

describe('the seeker', () => {
  test('runs, acquires, homes at 1,000 yd, and hits her screws', () => {
    const trial = range({ ships: [shipAt('freighter', 8, 2500, creeping)] }).fire(0, 3000);
    expect(trial.next('torpedo-hit').wound?.compartment).toBe('stern');
    expect(phases(trial)).toEqual([
      ['acquiring', null],
      ['homing', 1],
    ]);
    const [, homing] = trial.events('torpedo-phase');
    expectWithin((trial.timeS - homing.atS) * 18, 860, 940);
    expect(wireEnds(trial)).toEqual(['homing']);
  });

  test.each([0, 90, 180, 250])('goes for the screws of a ship heading %d', (headingDeg) => {
    const trial = range({ ships: [shipAt('tanker', 0, 1500, { speedKt: 5, headingDeg })] });
    expect(trial.fire(0, 1500).next('torpedo-hit').wound?.compartment).toBe('stern');
  });

  test('cannot hear a ship that has stopped', () => {
    const trial = range({ ships: [shipAt('freighter', 8, 2500, stopped)] }).fire(0, 3000);
    trial.next('torpedo-missed');
    expect(phases(trial)).toEqual([['acquiring', null]]);
  });

  test('hears a surface ship less far in a high sea, and a submarine as far as ever', () => {
    const homesAtM = (shipClass: 'freighter' | 'submarine', seaState: number) => {
      const ships = [shipAt(shipClass, 0, 2500, { speedKt: 9, headingDeg: 180 })];
      const trial = range({ ships, weather: { seaState, visibilityM: 10 } }).fire(0, 3000);
      trial.until(() => trial.world.torpedoes[0].phase === 'homing');
      return horizontalRangeM(trial.world.torpedoes[0], trial.world.ships[0]);
    };
    expectWithin(homesAtM('freighter', 2), 840, 920);
    expectWithin(homesAtM('freighter', 7), 150, 240);
    expect(homesAtM('submarine', 7)).toBeGreaterThan(400);
  });

  test('bursts on the noisemaker that an alerted escort tows, but not on Cadet', () => {
    const shot = (difficulty: 'cadet' | 'commander') => {
      const trial = range({ difficulty, ships: [shipAt('escort', 0, 4000, { headingDeg: 180 })] });
      trial.order({ kind: 'ping' }).run(45).fire(0, 4000);
      trial.hunter().evadedIds.push(trial.world.torpedoes[0].id);
      trial.until(() => trial.world.torpedoes.length === 0);
      return [trial.events('torpedo-foiled').length, trial.world.ships[0].damage !== null];
    };
    expect(shot('cadet')).toEqual([0, true]);
    expect(shot('commander')).toEqual([1, false]);
  });

  test('is blind outside 45°', () => {
    const trial = range({
      ships: [{ ...shipAt('freighter', 0, 0, creeping), eastM: 700, northM: 2000 }],
    });
    trial.fire(0, 5000).next('torpedo-missed');
    expect(phases(trial)).toEqual([['acquiring', null]]);
  });

  test.each([
    [3, 1],
    [4, 2],
  ])('a noise %d dB louder steals the lock only past 1.5 times', (louderDb, lockId) => {
    const trial = range({
      ships: [shipAt('freighter', 0, 1500, creeping), shipAt('freighter', 90, 9000, creeping)],
    });
    trial.fire(0, 1500).until(() => trial.world.torpedoes[0].phase === 'homing');
    const [first, second] = trial.world.ships;
    Object.assign(second, {
      eastM: 200,
      northM: first.northM - 22,
      noiseDb: first.noiseDb + louderDb,
    });
    expect(trial.order().world.torpedoes[0].lockId).toBe(lockId);
  });

  test('a decoy draws our fish off; past it the lock is lost, and it acquires again', () => {
    const trial = range({}).fire(0, 3000).run(50);
    dropDecoy(trial.world, 99, { eastM: 250, northM: 1500, depthM: 40 }, []);
    expect(trial.next('torpedo-missed').why).toBe('decoyed');
    expect(phases(trial).map(([phase]) => phase)).toEqual(['acquiring', 'homing', 'acquiring']);
  });

  test("an enemy's fish hits a boat that runs, and misses one that leaves a noisemaker", () => {
    const hullAfter = (decoy: boolean) => {
      const ships = [shipAt('trawler', 0, 1500)];
      const trial = range({ ships, boat: { telegraph: 'half', headingDeg: 90 } });
      fireAtBoat(trial.world, trial.world.ships[0], { ...ORIGIN, depthM: 50 }, []);
      trial.run(20);
      if (decoy) trial.order({ kind: 'noisemaker' });
      return trial.run(280).boat.hullPercent;
    };
    expect([hullAfter(false), hullAfter(true)]).toEqual([25, 100]);
  });

  test('sinking a neutral counts against the patrol', () => {
    const trial = range({ ships: [shipAt('trawler', 0, 1500, { ...stopped, tonnageGrt: 500 })] });
    trial.fire(0, 1500).next('ship-sunk');
    expect(trial.world.tally).toMatchObject({ tonnageGrt: -500, shipsSunk: 0 });
  });

  test('a second fish into a wreck scores nothing more', () => {
    const trial = range({ ships: [shipAt('trawler', 0, 1500, stopped)] });
    trial.fire(0, 1500).run(22).fire(0, 1500, { tube: 1 }).run(120);
    expect(trial.events('torpedo-hit')).toHaveLength(2);
    expect(trial.events('ship-sunk')).toHaveLength(1);
  });
});

describe('a straight-runner', () => {
  const target = (eastM: number, headingDeg = 90): Options => ({
    boat: STRAIGHT,
    ships: [{ shipClass: 'freighter', eastM, northM: 1500, headingDeg, ...stopped }],
  });
  const hits = (options: Options, rest = {}) =>
    range(options).fire(0, 1500, rest).run(80).events('torpedo-hit').length;

  test('runs 5,000 yd at 45 kt, with no wire, past any noise', () => {
    const trial = range({ boat: STRAIGHT, ships: [shipAt('freighter', 8, 2500)] }).fire(0, 2000);
    expect(trial.boat.wires).toEqual([]);
    const { at, atS } = trial.next('torpedo-missed');
    expect([at.eastM, Math.round(at.northM / 10), Math.round(atS)]).toEqual([0, 457, 198]);
  });

  test('must touch her, no deeper than just under her keel, whatever arming is set', () => {
    expect([hits(target(65)), hits(target(70))]).toEqual([1, 0]);
    expect([hits(target(0), { runDepthM: 12 }), hits(target(0), { runDepthM: 14 })]).toEqual([
      1, 0,
    ]);
    expect(hits(target(0), { armingM: 4000 })).toBe(1);
  });

  test('cannot be fired below 60 m', () => {
    const refusals = (depthM: number) =>
      range({ boat: { ...STRAIGHT, depthM } })
        .fire(0, 1500)
        .refusals();
    expect([refusals(60), refusals(61)]).toEqual([[], ['too-deep-to-fire']]);
  });

  test('is often a dud at a fine angle, and never on the beam or on Cadet', () => {
    const duds = (headingDeg: number, difficulty: Options['difficulty']) =>
      seeds(20).filter((seed) => hits({ ...target(0, headingDeg), seed, difficulty }) === 0).length;
    expectWithin(duds(5, 'commander'), 6, 17);
    expect([duds(40, 'commander'), duds(5, 'cadet')]).toEqual([0, 0]);
  });
});

describe('a tube', () => {
  const choose = (type: 'straight' | 'homing') => ({ kind: 'choose-fish', tube: 0, type }) as const;

  test('changes its fish in the time of a reload, and no fish is lost', () => {
    const trial = range({}).order(choose('straight')).run(10);
    expect(trial.boat.tubes[0]).toMatchObject({ loaded: false, type: 'straight' });
    expect(trial.run(41).boat.tubes[0].loaded).toBe(true);
    expect(trial.boat.racks).toEqual({ straight: 3, homing: 5 });
  });

  test('keeps its fish if the choice is undone at once', () => {
    const trial = range({}).order(choose('straight')).run(2).order(choose('homing')).run(10);
    expect(trial.boat.tubes[0]).toMatchObject({ loaded: true, type: 'homing' });
  });

  test('takes the other type when its own has run out', () => {
    const trial = range({ boat: { homing: 2 } })
      .fire(0, 3000)
      .run(50);
    expect(trial.boat.tubes[0]).toMatchObject({ loaded: true, type: 'straight', chosen: 'homing' });
    expect(
      range({ boat: { homing: 0 } })
        .order(choose('homing'))
        .refusals(),
    ).toEqual(['none-of-that-type']);
  });
});

describe('the wire', () => {
  test('steers the fish to a new point, and pays out at 4,000 m, short of the run', () => {
    const aim = { eastM: 3000, northM: 1000 };
    const trial = range({})
      .fire(0, 5000)
      .run(30)
      .order({ kind: 'steer-fish', fish: 1, aim })
      .run(10);
    const [wire] = trial.boat.wires;
    expect(wire.headingDeg).toBeCloseTo(trueBearingDeg(wire, aim));
    trial.until(() => trial.boat.wires.length === 0);
    expect(wireEnds(trial)).toEqual(['paid-out']);
    expectWithin(trial.world.torpedoes[0].runM, 4000, 4002);
  });

  test('parts above 12 kt', () => {
    const trial = range({ boat: { telegraph: 'half' } }).fire(0, 5000);
    trial.order({ kind: 'telegraph', setting: 'full' }).until(() => trial.boat.wires.length === 0);
    expect(wireEnds(trial)).toEqual(['too-fast']);
    expectWithin(trial.boat.speedMps, 6.17, 6.2);
  });

  test('once cut, takes no more orders, even in the same tick', () => {
    const trial = range({}).fire(0, 5000);
    trial.order({ kind: 'cut-wire', fish: 1 }, { kind: 'steer-fish', fish: 1, aim: ORIGIN });
    expect(wireEnds(trial)).toEqual(['cut']);
    expect(trial.refusals()).toEqual(['no-wire']);
  });
});
