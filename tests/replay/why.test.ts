import { Subject } from 'rxjs';
import type { Place } from '../../src/core/atlas/place';
import { SHIP_CLASSES } from '../../src/core/shipClasses';
import { createPatrolState, SCENARIOS, startPatrol, startRecording } from '../../src/game';
import { decodeReplay, encodeReplay } from '../../src/replay/format';
import { Playback } from '../../src/replay/playback';
import type { Replay, Track } from '../../src/replay/replay';
import type { Command } from '../../src/stations/commands';
import { Transport } from '../../src/ui/replay/transport';
import type { PlacedShip } from '../../src/world';
import { STRAIGHT } from '../world/harness';
import { sail } from './sail';

const YARD_M = 0.9144;
const RAD = Math.PI / 180;
const figure = (text: string) => Number(text.replaceAll(',', ''));
const yardsIn = (text: string, pattern: RegExp) => figure(pattern.exec(text)![1]);

const ARIEL: PlacedShip = {
  shipClass: 'freighter',
  name: 'Ariel',
  eastM: -500,
  northM: 2800,
  headingDeg: 90,
  speedKt: 9,
};

interface Mistakes {
  bearing?: number;
  range?: number;
  speed?: number;
  course?: number;
  settings?: Record<string, number>;
  isSalvo?: boolean;
  isStraight?: boolean;
  seaState?: number;
  place?: Place;
  ships?: PlacedShip[];
  /** Given ten seconds into the run. */
  then?: Command[];
}

/** Fires at the first ship with the true solution, spoiled by just these mistakes. */
function shoot(mistakes: Mistakes = {}) {
  const { bearing = 0, range = 0, speed = 0, course = 0, ships = [ARIEL] } = mistakes;
  const boat = {
    ...SCENARIOS.convoy.boat,
    headingDeg: 0,
    scopeRaised: false,
    ...(mistakes.isStraight && STRAIGHT),
  };
  const weather = { ...SCENARIOS.convoy.weather, seaState: mistakes.seaState ?? 2 };
  const scenario = { ...SCENARIOS.convoy, boat, ships, weather, place: mistakes.place ?? null };
  const state = createPatrolState({ seed: 1, difficulty: 'cadet', scenario });
  const recording = startRecording(state);
  const commands$ = new Subject<Command>();
  const patrol = startPatrol(state, commands$, recording);
  const [ship] = state.world.ships;
  const [eastM, northM] = [
    ship.eastM - state.world.boat.eastM,
    ship.northM - state.world.boat.northM,
  ];
  const rows = {
    bearing: Math.atan2(eastM, northM) / RAD + bearing,
    range: Math.hypot(eastM, northM) / YARD_M + range,
    speed: (ship.speedMps * 3600) / 1852 + speed,
    course: ship.headingDeg + course,
    ...mistakes.settings,
  };
  for (const [row, value] of Object.entries(rows))
    commands$.next({ kind: 'tdc-set', row, value } as Command);
  commands$.next(mistakes.isSalvo ? { kind: 'salvo' } : { kind: 'fire-tube', tube: 0 });
  for (let tick = 0; tick < 100; tick++) patrol.tick();
  for (const command of mistakes.then ?? []) commands$.next(command);
  while (state.world.torpedoes.some(({ fish }) => fish > 0)) patrol.tick();
  const replay = decodeReplay(encodeReplay(recording.replay()));
  const lines = new Playback(replay).story.filter(({ kind }) => kind === 'hit' || kind === 'miss');
  return { replay, lines, text: lines.map(({ text }) => text).join('\n') };
}

/** With the seeker asleep for nearly all of the run, a fish goes where it is sent. */
const DEAF = { arming: 2700 };
const WIDE = { ...ARIEL, northM: 4300 };

test.each<[string, Mistakes, RegExp]>([
  [
    'nothing',
    {},
    /hits its target, Ariel\. Struck [^.]+\. The aim was true\. .* was right\. No spread\. It homed/,
  ],
  [
    'a small error',
    { speed: -3 },
    /hits its target, Ariel\. Struck [^.]+\. The seeker made up about \d+ yd\./,
  ],
  [
    'bearing',
    { bearing: -14, speed: 0.5, ships: [WIDE] },
    /astern of Ariel.*cause: the TDC's bearing\. .*14° left of her/,
  ],
  [
    'speed',
    { speed: -9, bearing: -2, ships: [WIDE] },
    /astern of Ariel.*cause: the TDC's speed\..*9\.0 kt slow/,
  ],
  [
    'course',
    { course: 180, range: 600 },
    /cause: the TDC's course\..*600 yd long, 180° off her course/,
  ],
  [
    'spread',
    { speed: -2, isSalvo: true, settings: { spread: 20 }, ships: [WIDE] },
    /Fish 1 passed .*cause: the spread\..*2\.0 kt slow\. Spread 10° left\. It never homed\./,
  ],
  [
    'errors that cancel',
    { bearing: 14, speed: -8, isSalvo: true, settings: { spread: 0 } },
    /The aim was true/,
  ],
  [
    'a spread that covers',
    { bearing: 5, isSalvo: true, settings: { spread: 10, ...DEAF } },
    /Fish 1 hits its target, Ariel\. Struck [^.]+\. The spread covered the error/,
  ],
  [
    'her own turn',
    { ships: [{ ...WIDE, route: [{ eastM: -1500, northM: 3000 }] }] },
    /cause: her change of course or speed\. At launch the TDC was right/,
  ],
  [
    'arming',
    { range: 1500, settings: { arming: 4000 } },
    /cause: the arming distance was set too long.*passed her unarmed/,
  ],
  [
    'the seabed',
    { settings: { 'run-depth': 250 }, place: { latDeg: 60.4, lonDeg: 1.88 } },
    /ran into the seabed [\d,]+ yd short of Ariel.*cause: the water was too shallow/,
  ],
  ['depth', { settings: { 'run-depth': 250 } }, /passed \d+ m under Ariel.*cause: the run depth/],
  [
    'range',
    { range: -4000, ships: [{ ...ARIEL, northM: 7000 }] },
    /ran out [\d,]+ yd short of Ariel.*cause: she was beyond its run.*4,000 yd short/,
  ],
  [
    'the wire',
    { then: [{ kind: 'aim-fish', aim: { eastM: -2500, northM: 3000 } }] },
    /cause: the steering by wire.*It was steered, and never homed/,
  ],
  [
    'a ship between',
    { ships: [ARIEL, { ...ARIEL, name: 'Brisk', eastM: -200, northM: 1400 }] },
    /hits Brisk, but was aimed at Ariel\. Struck [^.]+\. Largest cause: Brisk drew it off.*homed on Brisk/,
  ],
  [
    'nothing, with a straight-runner',
    { isStraight: true },
    /Struck amidships, .*The aim was true.*It was a straight-runner/,
  ],
  [
    'two knots, with a straight-runner',
    { isStraight: true, speed: -2 },
    /astern of Ariel.*cause: the TDC's speed/,
  ],
  [
    'a stopped target',
    { bearing: 5, ships: [{ ...ARIEL, speedKt: 0 }] },
    /cause: her screws were still/,
  ],
  ['a high sea', { bearing: 10, seaState: 7 }, /cause: the noise of the sea shortened its hearing/],
  ['no ship at all', { bearing: 90 }, /She was the nearest ship, and not known to be its target/],
])('a shot spoiled by %s says so', (_name, mistakes, words) => {
  expect(shoot(mistakes).text).toMatch(words);
});

/** Steps along her keel, and between the samples, with none of the game's own geometry. */
function closestPass(fish: Track, ship: Track) {
  const { lengthM, beamM } = SHIP_CLASSES[ship.kind as 'freighter'];
  const valueAt = (track: Track, column: 'eastM' | 'northM', timeS: number) => {
    const [whole, part] = [Math.floor(timeS) - track.firstS, timeS % 1];
    return track[column][whole] * (1 - part) + track[column][whole + 1] * part;
  };
  let best = { missYd: Infinity, timeS: 0, side: '' };
  for (let timeS = fish.firstS; timeS < fish.firstS + fish.eastM.length - 1; timeS += 0.25) {
    const eastM = valueAt(fish, 'eastM', timeS) - valueAt(ship, 'eastM', timeS);
    const northM = valueAt(fish, 'northM', timeS) - valueAt(ship, 'northM', timeS);
    const headingRad = ship.headingDeg[Math.floor(timeS) - ship.firstS] * RAD;
    const aheadM = eastM * Math.sin(headingRad) + northM * Math.cos(headingRad);
    const abeamM = eastM * Math.cos(headingRad) - northM * Math.sin(headingRad);
    const pastEndM = Math.max(0, Math.abs(aheadM) - (lengthM - beamM) / 2);
    const missYd = (Math.hypot(pastEndM, abeamM) - beamM / 2) / YARD_M;
    if (missYd < best.missYd) best = { missYd, timeS, side: aheadM > 0 ? 'ahead' : 'astern' };
  }
  return best;
}

/** Holds every figure in the lines about our own fish to the samples, and counts what it has held. */
function checkShots(replay: Replay, counts: { misses: number; strays: number; hits: number }) {
  const playback = new Playback(replay);
  const named = (name: string) => replay.tracks.filter((track) => track.name === name);
  for (const launch of playback.story) {
    const [, fishName, targetName] = /^(Fish \d+) is fired at (.*)\.$/.exec(launch.text) ?? [];
    const line = playback.story.find(
      ({ kind, text }) => kind !== 'launch' && text.startsWith(`${fishName} `),
    );
    if (!line) continue;
    const [fish] = named(fishName);
    const target = named(targetName).findLast(({ firstS }) => firstS <= launch.timeS)!;
    expect(line.text).toContain(targetName);

    const { real } = playback.believedAt(Math.ceil(launch.timeS))!;
    expect(real!.track).toBe(target);
    const [, yards = '0', sense] = /([\d,]+) yd (long|short)[,.]/.exec(line.text) ?? [];
    const toldYd = figure(yards) * (sense === 'short' ? -1 : 1);
    expect(Math.abs(toldYd - real!.error.rangeM / YARD_M)).toBeLessThan(sense ? 15 : 175);
    const [, knots = '0', pace] = /([\d.]+) kt (fast|slow)/.exec(line.text) ?? [];
    const toldKt = Number(knots) * (pace === 'slow' ? -1 : 1);
    expect(Math.abs(toldKt - real!.error.speedMps / 0.5144)).toBeLessThan(pace ? 0.4 : 0.7);

    if (line.kind === 'hit') {
      const isOnTarget = line.trackId === target.id;
      expect(line.text).toMatch(isOnTarget ? /hits its target/ : /but was aimed at/);
      counts[isOnTarget ? 'hits' : 'strays']++;
      continue;
    }
    const pass = closestPass(fish, target);
    const toldMissYd = yardsIn(line.text, /(?:passed|within|out) ([\d,]+) yd/);
    // A run ends between samples, and a fish covers 20 yd in a second.
    expect(Math.abs(toldMissYd - pass.missYd)).toBeLessThan(line.text.includes('passed') ? 8 : 30);
    if (line.text.includes(' passed ')) expect(line.text).toContain(`yd ${pass.side} of`);
    expect(Math.abs(line.timeS - pass.timeS)).toBeLessThan(5);
    counts.misses++;
  }
}

test('over a patrol and a fan of salvos, each line agrees with the tracks about the ship aimed at', () => {
  const counts = { misses: 0, strays: 0, hits: 0 };
  checkShots(sail({ seed: 1, minutes: 60 }).replay, counts);
  const ships = [ARIEL, { ...ARIEL, name: 'Brisk', eastM: -1500, northM: 2300 }];
  for (const bearing of [-15, -12, -10, -8, -6, 0, 6, 12])
    checkShots(shoot({ bearing, ships, isSalvo: true, settings: { spread: 16 } }).replay, counts);
  expect(Math.min(counts.misses, counts.strays, counts.hits)).toBeGreaterThanOrEqual(3);
});

test('a miss is told at its closest pass, though it is recorded when the run ends', () => {
  const { replay, lines } = shoot({ course: 180 });
  const [fish, ship] = ['Fish 1', 'Ariel'].map((name) =>
    replay.tracks.find((each) => each.name === name)!,
  );
  expect(Math.abs(lines[0].timeS - closestPass(fish, ship).timeS)).toBeLessThan(3);
  expect(replay.events.at(-1)!.timeS - lines[0].timeS).toBeGreaterThan(100);
});

test('a replay opens at its true pace', () => {
  expect(new Transport(new Playback(shoot().replay))).toMatchObject({ pace: 1, isPlaying: true });
});
