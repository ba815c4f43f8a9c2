import { Subject } from 'rxjs';
import { separationDeg } from '../../src/core/angles';
import { horizontalRangeM, trueBearingDeg } from '../../src/core/geometry';
import {
  createPatrolState,
  SCENARIOS,
  startPatrol,
  startRecording,
  takeCommand,
} from '../../src/game';
import { decodeReplay, encodeReplay } from '../../src/replay/format';
import { Playback } from '../../src/replay/playback';
import { emptySamples, addSample, poseAt } from '../../src/replay/samples';
import type { Command } from '../../src/stations/commands';
import { copyOf, sail } from './sail';

test.each([1, 2, 3])('recording never changes a patrol (seed %i)', (seed) => {
  expect(sail({ seed, records: true }).state).toEqual(sail({ seed, records: false }).state);
});

test("through the file, the table's positions are the world's at each sample", () => {
  const truth = new Map<number, any[]>();
  const { replay } = sail({
    captain: 'reckless',
    onSecond: ({ world }, timeS) => {
      const { boat, ships, torpedoes, decoys, charges, whales } = world;
      truth.set(
        timeS,
        copyOf([{ ...boat, id: 0 }, ...ships, ...torpedoes, ...decoys, ...charges, ...whales]),
      );
    },
  });
  const playback = new Playback(decodeReplay(encodeReplay(replay)));
  expect(new Set(replay.tracks.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(5);
  let worst = { placeM: 0, depthM: 0, headingDeg: 0 };
  for (const [timeS, bodies] of truth) {
    const placed = playback.bodiesAt(timeS);
    expect(
      placed.filter(({ track, sunk }) => sunk === 0 && !bodies.some(({ id }) => id === track.id)),
    ).toEqual([]);
    for (const body of bodies) {
      const shown = placed.find(({ track }) => track.id === body.id)!;
      worst = {
        placeM: Math.max(worst.placeM, horizontalRangeM(shown, body)),
        depthM: Math.max(worst.depthM, Math.abs(shown.depthM - body.depthM)),
        headingDeg: Math.max(
          worst.headingDeg,
          separationDeg(shown.headingDeg, body.headingDeg ?? 0),
        ),
      };
    }
  }
  expect(worst.placeM).toBeLessThanOrEqual(Math.SQRT1_2);
  expect(worst.depthM).toBeLessThanOrEqual(0.0501);
  expect(worst.headingDeg).toBeLessThanOrEqual(0.5);
});

test('between samples, a heading turns the short way through 000', () => {
  const samples = emptySamples(10);
  for (const headingDeg of [356, 4])
    addSample(samples, { eastM: 0, northM: 0, depthM: 0, headingDeg });
  expect([10.25, 10.75].map((timeS) => poseAt(samples, timeS)?.headingDeg)).toEqual([358, 2]);
  expect([poseAt(samples, 9.9), poseAt(samples, 12)]).toEqual([null, null]);
});

describe('taking command', () => {
  const worlds = new Map<number, unknown>();
  const { state: ending, replay: recorded } = sail({
    onSecond: ({ world }, timeS) =>
      [1, 299, 300, 731].includes(timeS) && worlds.set(timeS, copyOf(world)),
  });
  const replay = decodeReplay(encodeReplay(recorded));

  test.each([1, 299, 300, 731])(
    'at %i s gives that moment, and the same commands give the same patrol',
    (timeS) => {
      const { state, hasStrayed } = takeCommand(replay, timeS + 0.4);
      expect(hasStrayed).toBe(false);
      expect(state.world).toEqual(worlds.get(timeS));

      const commands$ = new Subject<Command>();
      const patrol = startPatrol(state, commands$);
      const commandsAt = new Map<number, Command[]>();
      for (const [tick, command] of replay.commands)
        commandsAt.set(tick, [...(commandsAt.get(tick) ?? []), command as Command]);
      for (let tick = state.world.tick + 1; tick <= ending.world.tick; tick++) {
        for (const command of commandsAt.get(tick) ?? []) commands$.next(command);
        patrol.tick();
      }
      expect(state.world).toEqual(ending.world);
      expect(state.stations.fireControl).toEqual(ending.stations.fireControl);
      expect(copyOf(replay)).toEqual(copyOf(recorded));
    },
  );

  test('is recorded as a replay of its own, which can be taken over again', () => {
    const { state } = takeCommand(replay, 731);
    const recording = startRecording(state);
    const patrol = startPatrol(state, new Subject(), recording);
    for (let tick = 0; tick < 205; tick++) patrol.tick();
    const second = decodeReplay(encodeReplay(recording.replay()));
    expect(second.summary).toMatchObject({ startS: 731, endS: 751.5, isRetake: true });
    expect(takeCommand(second, 740)).toMatchObject({ atS: 740, hasStrayed: false });
  });

  test('starts at the snapshot, and says so, when the run strays from the samples', () => {
    const changed: any = copyOf(replay);
    changed.snapshots[2].state.world.boat.headingDeg += 20;
    changed.snapshots[2].state.world.boat.orderedCourseDeg = null;
    expect(takeCommand(changed, 731)).toMatchObject({ atS: 600, hasStrayed: true });
  });

  test.each([null, {}, { world: { tick: 6000, ships: [] } }])(
    'refuses a snapshot of %j',
    (state) => {
      const changed: any = copyOf(replay);
      changed.snapshots[2].state = state;
      expect(() => takeCommand(changed, 600)).toThrow(/cannot be played on/);
    },
  );

  test('at the end of a lost patrol gives a boat that is still afloat', () => {
    const lost = sail({ captain: 'reckless', difficulty: 'iron', minutes: 60 }).replay;
    expect(lost.summary.outcome).toBe('lost');
    expect(lost.events.at(-1)!.text).toMatch(/^The boat is lost to /);
    expect(takeCommand(lost, lost.summary.endS)).toMatchObject({
      hasStrayed: false,
      state: { world: { outcome: null } },
    });
  });
});

describe('the replay explains', () => {
  function recordedWatch() {
    const ships = [
      { shipClass: 'freighter' as const, name: 'Ariel', eastM: -300, northM: 1500, headingDeg: 90 },
    ];
    const state = createPatrolState({
      seed: 1,
      difficulty: 'iron',
      scenario: { ...SCENARIOS.convoy, ships },
    });
    const recording = startRecording(state);
    const commands$ = new Subject<Command>();
    const patrol = startPatrol(state, commands$, recording);
    const run = (seconds: number, ...commands: Command[]) => {
      for (const command of commands) commands$.next(command);
      for (let tick = 0; tick < seconds * 10; tick++) patrol.tick();
      return new Playback(recording.replay());
    };
    return { state, run };
  }
  const storyOf = (playback: Playback) => playback.story.map(({ text }) => text).join('\n');

  test('what gave the boat away', () => {
    const { run } = recordedWatch();
    expect(storyOf(run(5, { kind: 'ping' }))).toMatch(/Ariel heard our ping at 1,\d{3} yd\./);
    expect(storyOf(recordedWatch().run(200, { kind: 'telegraph', setting: 'half' }))).toMatch(
      /Ariel saw us at [\d,]+ yd: scope up for \d+ s, with a feather at \d kt/,
    );
  });

  test('by how much a fish missed, and what was wrong with the solution', () => {
    const { state, run } = recordedWatch();
    const bearingDeg = trueBearingDeg(state.world.boat, state.world.ships[0]);
    const rows = { bearing: bearingDeg, range: 3000, arming: 2500 };
    const settings = Object.entries(rows).map(([row, value]): any => ({
      kind: 'tdc-set',
      row,
      value,
    }));
    const playback = run(340, ...settings, { kind: 'fire-tube', tube: 0 });
    expect(storyOf(playback)).toMatch(
      /Fish 1 passed [\d,]+ yd astern of Ariel, its target\. Largest cause: the TDC's speed\. At launch the TDC was 1,3\d0 yd long, 90° off her course, 9\.0 kt slow\./,
    );
    const { real } = playback.believedAt(2)!;
    expect(real!.track.name).toBe('Ariel');
    expect(real!.error.courseDeg).toBe(90);
  });
});
