import { WebIO, type AnimationChannel } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import Papa from 'papaparse';
import { separationDeg } from '../../src/core/angles';
import { pointOf } from '../../src/core/gap';
import { horizontalRangeM } from '../../src/core/geometry';
import { createPatrolState, SCENARIOS, startRecording } from '../../src/game';
import { engagementGlb } from '../../src/procedural/table/engagement';
import { replayAcmi } from '../../src/replay/acmi';
import { tracksCsv } from '../../src/replay/csv';
import { engagementOf } from '../../src/replay/engagement';
import { decodeReplay, encodeReplay } from '../../src/replay/format';
import { lastSampleS, poseAt } from '../../src/replay/samples';
import { nodeContext } from '../../tools/nodeModelling';
import { sail } from './sail';

const { replay } = sail({ difficulty: 'cadet', minutes: 130 });
const sunk = replay.tracks.filter(({ sunkS }) => sunkS !== null);
const departed = replay.tracks.filter(
  (track) =>
    ['freighter', 'tanker', 'escort'].includes(track.kind) &&
    track.sunkS === null &&
    lastSampleS(track) < replay.summary.endS - 1,
);
sunk[0].name = '=Star, "of"\nthe|Sea';

test('the trial patrol has ships that sank and ships that merely left', () => {
  expect(sunk.length).toBeGreaterThan(0);
  expect(departed.length).toBeGreaterThan(0);
});

test('CSV gives every sample back to a CSV reader, and no formula to a spreadsheet', () => {
  const { data, errors } = Papa.parse<any>([...tracksCsv(replay)].join(''), {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  expect(data).toHaveLength(replay.tracks.reduce((sum, { eastM }) => sum + eastM.length, 0));
  const row = data.findLast(({ id }) => id === sunk[0].id);
  expect(row).toMatchObject({ name: `'${sunk[0].name}`, sunk: true, eastM: sunk[0].eastM.at(-1) });
  expect(
    horizontalRangeM(pointOf(replay.place, [row.longitudeDeg, row.latitudeDeg]), row),
  ).toBeLessThan(0.2);
  expect(data.some(({ id, sunk: isSunk }) => id === departed[0].id && isSunk)).toBe(false);
});

describe('ACMI', () => {
  // A backslash carries a line on, and keeps a comma inside its value.
  const lines = replayAcmi(replay)
    .trimEnd()
    .split(/(?<!\\)\n/);
  const hex = ({ id }: { id: number }) => (id + 1).toString(16);

  test('has its header, rising frames, and nothing but frames, objects and removals', () => {
    // This seed sails on a July morning.
    expect([replay.month, replay.startHour.toFixed(2)]).toEqual([7, '8.65']);
    expect(lines.slice(0, 3)).toEqual([
      '\uFEFFFileType=text/acmi/tacview',
      'FileVersion=2.2',
      '0,ReferenceTime=1962-07-23T08:38:46Z',
    ]);
    expect(
      lines.slice(2).filter((line) => !/^(#[\d.]+|-[\da-f]+|[\da-f]+,\w+=[^]*)$/.test(line)),
    ).toEqual([]);
    const framesS = lines
      .filter((line) => line.startsWith('#'))
      .map((line) => Number(line.slice(1)));
    expect(framesS).toEqual([...new Set(framesS)].sort((a, b) => a - b));
  });

  test('escapes a name', () => {
    const properties = lines.find((line) => line.startsWith(`${hex(sunk[0])},`))!.split(/(?<!\\),/);
    expect(properties.slice(4)).toEqual([
      'CallSign==Star\\, "of"\\\nthe/Sea',
      'Coalition=Enemies',
      'Color=Red',
    ]);
  });

  test('puts our boat in the gap, below the sea, in metres and degrees', () => {
    const [own] = replay.tracks;
    let timeS = 0;
    let checked = 0;
    for (const line of lines) {
      if (line.startsWith('#')) timeS = Number(line.slice(1));
      if (!line.startsWith('1,T=')) continue;
      const [longitude, latitude, altitude, , , yaw] = line
        .slice(4)
        .split(',')[0]
        .split('|')
        .map(Number);
      const pose = poseAt(own, timeS)!;
      expect(horizontalRangeM(pointOf(replay.place, [longitude, latitude]), pose)).toBeLessThan(
        0.1,
      );
      expect(Math.abs(latitude - replay.place!.latDeg)).toBeLessThan(0.5);
      expect(altitude).toBe(-pose.depthM);
      expect(separationDeg(yaw, pose.headingDeg)).toBeLessThan(0.5);
      checked++;
    }
    expect(checked).toBeGreaterThan(50);
  });

  const named = (event: string) =>
    lines.flatMap((line) => line.match(new RegExp(`^0,Event=${event}\\|(\\w+)\\|`))?.[1] ?? []);
  const destroyed = (kinds: string[]) =>
    replay.tracks.filter(
      (track) => kinds.includes(track.kind) && named('Destroyed').includes(hex(track)),
    );
  const eventsOf = (kind: string) => replay.events.filter((event) => event.kind === kind);

  test('destroys only the ships that were sunk, and the fish that hit', () => {
    expect(
      destroyed(['own-boat', 'freighter', 'tanker', 'escort', 'submarine', 'trawler']),
    ).toEqual(sunk);
    expect(destroyed(['whale', 'noisemaker'])).toEqual([]);
    expect(destroyed(['torpedo'])).toHaveLength(eventsOf('hit').length);
    expect(named('LeftArea')).toEqual(expect.arrayContaining(departed.map(hex)));
    expect(named('LeftArea').filter((id) => named('Destroyed').includes(id))).toEqual([]);
  });

  test('gives each weapon the ship that let it go, and destroys a charge that burst', () => {
    const fight = sail({ minutes: 40, captain: 'reckless', difficulty: 'cadet' }).replay;
    const acmi = replayAcmi(fight);
    const parents = new Map(
      [...acmi.matchAll(/^(\w+),T=.*,Parent=(\w+)$/gm)].map(([, id, parent]) => [id, parent]),
    );
    const pairs = fight.tracks
      .filter(({ kind }) => ['torpedo', 'depth-charge', 'noisemaker'].includes(kind))
      .map((weapon) => {
        const parent = fight.tracks.find((track) => hex(track) === parents.get(hex(weapon)));
        return `${weapon.side} ${weapon.kind} from ${parent?.kind}`;
      });
    expect([...new Set(pairs)].sort()).toEqual([
      'enemy depth-charge from escort',
      'own torpedo from own-boat',
    ]);
    const charge = fight.tracks.find(({ kind }) => kind === 'depth-charge')!;
    expect(acmi).toContain(`0,Event=Destroyed|${hex(charge)}|`);
  });
});

test('the animated model is valid, and another reader finds the ships where the replay has them', async () => {
  const bytes = await engagementGlb(engagementOf(replay), nodeContext());
  const { issues } = await validateBytes(bytes);
  expect(issues.messages.filter(({ severity }: any) => severity <= 1)).toEqual([]);

  const channels = (await new WebIO().readBinary(bytes))
    .getRoot()
    .listAnimations()[0]
    .listChannels();
  function valueAt(channel: AnimationChannel, timeS: number) {
    const sampler = channel.getSampler()!;
    const times = [...sampler.getInput()!.getArray()!];
    const from = Math.max(
      0,
      times.findLastIndex((each) => each <= timeS),
    );
    const to = Math.min(from + 1, times.length - 1);
    const share =
      to === from || sampler.getInterpolation() === 'STEP'
        ? 0
        : (timeS - times[from]) / (times[to] - times[from]);
    const [a, b] = [from, to].map((key) => sampler.getOutput()!.getElement(key, [] as number[]));
    const sign =
      a.length === 4 && a.reduce((sum, each, axis) => sum + each * b[axis], 0) < 0 ? -1 : 1;
    return a.map((each, axis) => each + share * (sign * b[axis] - each));
  }

  for (const track of replay.tracks) {
    const at = (path: string, timeS: number) =>
      valueAt(
        channels.find(
          (each) =>
            each.getTargetNode()!.getName().endsWith(`(${track.id})`) &&
            each.getTargetPath() === path,
        )!,
        timeS - replay.summary.startS,
      );
    const timeS = Math.floor(
      (track.firstS + Math.min(track.sunkS ?? Infinity, lastSampleS(track))) / 2,
    );
    const pose = poseAt(track, timeS)!;
    const [x, y, z] = at('translation', timeS);
    expect(horizontalRangeM({ eastM: x, northM: -z }, pose)).toBeLessThan(3);
    expect(Math.abs(y + pose.depthM)).toBeLessThan(track.sunkS === null ? 1.1 : 5);
    const [, turnY, , turnW] = at('rotation', timeS);
    expect(
      separationDeg((-2 * Math.atan2(turnY, turnW) * 180) / Math.PI, pose.headingDeg),
    ).toBeLessThan(3.5);
    expect(at('scale', timeS)[0]).toBe(1);
    if (track.firstS > 1) expect(at('scale', track.firstS - 0.5)[0]).toBeLessThan(0.001);
  }
});

test('a replay keeps its place, and both exports put our boat there', () => {
  const place = { latDeg: 68.5, lonDeg: 11.25 };
  const scenario = { ...SCENARIOS.convoy, place };
  const recording = startRecording(createPatrolState({ seed: 1, difficulty: 'cadet', scenario }));
  const placed = decodeReplay(encodeReplay(recording.replay()));
  expect(placed.place).toEqual(place);
  expect(replayAcmi(placed)).toContain('1,T=11.2500000|68.5000000|');
  expect([...tracksCsv(placed)][1]).toContain(',11.25,68.5,');
});
