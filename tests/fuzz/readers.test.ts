import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { contentOf, imported, openAnotherBrowser } from '../stored/harness';
import { solveTma } from '../../src/core/tma/solve';
import {
  BUILT_IN,
  CAMPAIGN,
  decodeSave,
  embark,
  encodeSave,
  readScenario,
  startRecording,
  takeCommand,
  type PatrolState,
  type Plan,
} from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import { readLink, writeLink, type HuntRecord } from '../../src/hunt/link';
import { HuntGame } from '../../src/hunt/game';
import { replayAcmi } from '../../src/replay/acmi';
import { actionAt } from '../../src/replay/action';
import { tracksCsv } from '../../src/replay/csv';
import { engagementOf } from '../../src/replay/engagement';
import { decodeReplay, encodeReplay } from '../../src/replay/format';
import { Playback } from '../../src/replay/playback';
import { TableView } from '../../src/replay/tableView';
import { Bindings } from '../../src/ui/input/bindings';
import { scenarioHash, scenarioTextIn } from '../../src/ui/modes/scenarioLink';
import { readArchive } from '../../src/ui/storage/archive/format';
import { listReplays, openReplay } from '../../src/ui/storage/replays';
import { listSaves, openSave } from '../../src/ui/storage/saves';
import { STORES } from '../../src/ui/storage/stores';
import { findImpurity } from '../../tools/bench/soak';
import type { CaseFile } from '../../tools/cli/tma/cases';
import { readCsvCases } from '../../tools/cli/tma/csvCases';
import { readJsonCases } from '../../tools/cli/tma/jsonCases';
import { accepted, damagedJson, LENGTHENING, scrambled, tries, unlessHung } from './mutate';

jest.setTimeout(120_000 * LENGTHENING);

/** Whatever a reader accepts must be fit to use. It must accept some, or nothing has been tried. */
async function fuzz<Input, Value>(
  count: number,
  inputs: fc.Arbitrary<Input>,
  read: (input: Input) => Value,
  use: (value: Awaited<Value>) => unknown,
) {
  let used = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    const value = await accepted(() => read(input));
    if (value === null) return;
    used++;
    await unlessHung(() => use(value));
  });
  await fc.assert(property, tries(count));
  expect(used).toBeGreaterThan(0);
}

const allFinite = (value: unknown) =>
  JSON.stringify(value, (key, each) => {
    if (typeof each === 'number' && !Number.isFinite(each)) throw new Error(`${key} is ${each}`);
    return key === 'track' ? undefined : each;
  });

/** It sails on, and what it records can be opened. */
function expectToSail(state: PatrolState, recording = startRecording(state)) {
  const untilS = state.world.tick / 10 + 8;
  sailHeadless(state, CAPTAINS.reckless(), untilS, undefined, recording);
  allFinite(state);
  decodeReplay(encodeReplay(recording.replay()));
}

const EVERY_FIELD = JSON.stringify({
  title: 'Every field',
  briefing: 'None.',
  version: 1,
  seed: 4,
  difficulty: 'iron',
  hour: 6.2,
  weather: { like: 'calm', seaState: 2, rain: 0.1, cloud: 0.4, visibilityM: 9000, fronts: true },
  layerDepthM: 80,
  boat: { eastM: 10, northM: 20, depthM: 18, headingDeg: 5, telegraph: 'full', reloads: 2 },
  ships: [
    { shipClass: 'escort', eastM: 600, northM: 700, headingDeg: 220, speedKt: 9 },
    { shipClass: 'escort', eastM: -500, northM: 900, headingDeg: 150 },
    { shipClass: 'submarine', eastM: 900, northM: -900, headingDeg: 300, depthM: 60 },
    {
      shipClass: 'tanker',
      name: 'Northern Light',
      tonnageGrt: 9000,
      eastM: 300,
      northM: 1200,
      headingDeg: 150,
      route: [{ eastM: 300, northM: 1200 }],
    },
  ],
  whales: [{ eastM: 10, northM: 20, headingDeg: 1 }],
  waves: { count: 2, firstRung: 2, resupply: false },
  objectives: [{ kind: 'sink', shipClass: 'tanker', count: 1 }],
});

const embarked = (plan: Plan) => embark(plan, { mode: 'scenario', seed: 1 });

function underAttack() {
  const state = embarked(readScenario(EVERY_FIELD));
  const recording = startRecording(state);
  sailHeadless(state, CAPTAINS.reckless(), 50, undefined, recording);
  return { state, recording };
}

test('a damaged scenario is refused, or sails', () => {
  const others = [BUILT_IN.endless, CAMPAIGN[3]].map((plan) => JSON.stringify(plan));
  return fuzz(100, damagedJson(EVERY_FIELD, ...others), readScenario, (plan) =>
    expectToSail(embarked(plan)),
  );
});

test('a damaged scenario link is refused, or gives the very same scenario', async () => {
  const plan = readScenario(EVERY_FIELD);
  await fuzz(
    100,
    scrambled(await scenarioHash(plan)),
    (hash) => scenarioTextIn(hash).then(readScenario),
    (read) => expect(read).toEqual(plan),
  );
});

test('a damaged save is refused, or is the very same patrol and sails on', () => {
  const text = encodeSave(underAttack());
  const lines = text.split('\n');
  const same = contentOf(decodeSave(text));
  // Only the seal, which is the last line, can be written another way and still be sound.
  const damaged = fc
    .oneof(fc.nat(lines.length - 1), fc.constant(lines.length - 1))
    .chain((at) => damagedJson(lines[at]).map((line) => lines.with(at, line).join('\n')));
  return fuzz(60, damaged, decodeSave, (playthrough) => {
    expect(contentOf(playthrough)).toEqual(same);
    expectToSail(playthrough.state, playthrough.recording);
  });
});

test('a damaged replay is refused, or seeks, exports and is taken over', () => {
  const recorded = underAttack().recording.replay();
  expect(Math.min(recorded.hunts.length, recorded.beliefs.length)).toBeGreaterThan(0);
  return fuzz(100, damagedJson(encodeReplay(recorded)), decodeReplay, async (replay) => {
    const playback = new Playback(replay);
    for (const timeS of [0, 17.5, 48, Infinity].map((each) => playback.clampS(each))) {
      const bodies = playback.bodiesAt(timeS);
      allFinite([bodies, playback.believedAt(timeS), playback.glowAt(timeS)]);
      allFinite([new TableView().advance(bodies[0], actionAt(playback, bodies, timeS), 0.1)]);
    }
    allFinite(engagementOf(replay));
    const acmi = replayAcmi(replay);
    expect(acmi).not.toMatch(/^#(?!\d+(\.\d+)?$)|T=[^,\n]*(NaN|Infinity|e\+)|^[^-#,]*\|/m);
    expect(acmi).not.toMatch(/^0,Event=\w+\|(?![\da-f]+\|)/m);
    expect([...tracksCsv(replay)].join('').length).toBeLessThan(10e6);
    const retake = await accepted(() => takeCommand(replay, 30));
    if (retake) unlessHung(() => expectToSail(retake.state));
  });
});

test('a damaged export is refused, or every record that it brings can be shown and opened', () => {
  const text = String(gunzipSync(readFileSync('tests/stored/version-1/plain.data.json.gz')));
  const dates = new Intl.DateTimeFormat('en-GB');
  return fuzz(
    60,
    damagedJson(text),
    (damaged) => readArchive(new Blob([damaged])),
    async (archive) => {
      openAnotherBrowser();
      await imported(archive);
      for (const { key, value } of (await listSaves()).entries) {
        dates.format(value.savedAtMs);
        await openSave(key);
      }
      for (const { key, value } of (await listReplays()).entries) {
        dates.format(value.savedAtMs);
        await openReplay(key);
      }
      for (const found of await STORES.settings.list())
        if ('value' in found) new Bindings(new Map()).adopt(found.value.keys);
      for (const found of await STORES.career.list())
        if ('value' in found) found.value.log.forEach(({ endedAtMs }) => dates.format(endedAtMs));
    },
  );
});

describe('a damaged file of bearings is refused, or is solved in finite numbers', () => {
  const bearings = [190.5, 184, 178.5, 173, 169, 166].map((bearingDeg, nth) => ({
    timeS: 60 * nth,
    ownEastM: 21 * nth ** 2,
    ownNorthM: -153 * nth,
    bearingDeg,
    rangeM: nth === 3 ? 3710 : null,
    rangeErrorShare: nth === 3 ? 0.02 : null,
  }));
  const solve = ({ cases }: CaseFile) =>
    cases.forEach((each) => allFinite(solveTma(each.bearings)));

  test('as JSON', () =>
    fuzz(150, damagedJson(JSON.stringify([{ id: 'a', bearings }])), readJsonCases, solve));

  test('as CSV', () => {
    const csv = [Object.keys(bearings[0]), ...bearings.map(Object.values)].join('\n');
    const continental = csv.replaceAll(',', ';').replaceAll('.', ',');
    return fuzz(150, scrambled(csv, continental), (text) => readCsvCases(text, 'a'), solve);
  });
});

describe("a Hunt's link", () => {
  const session = new HuntGame({ seed: 5, habit: null, turns: [[]] });
  const { datum } = session.search;
  const [xNm, yNm] = [Math.round(datum.xNm), Math.round(datum.yNm)];
  const record: HuntRecord = {
    ...session.record,
    turns: [[{ kind: 'line', xNm, yNm, axis: 1 }], [], [{ kind: 'circle', xNm, yNm, axis: 0 }]],
  };

  test('that is damaged is refused, or gives the very same hunt', () =>
    fuzz(
      200,
      scrambled(writeLink(record).moves!).filter((moves) => moves !== ''),
      (moves) => readLink(5, { moves }),
      (read) => expect(read).toEqual(record),
    ));

  test('with any orders at all is refused, or plays', () => {
    const near = (nm: number) => fc.oneof(fc.integer({ min: nm - 60, max: nm + 60 }), anywhere);
    const anywhere = fc.integer({ min: -9999, max: 9999 });
    const action = fc.record({
      kind: fc.constantFrom('line', 'circle', 'box', 'dip', 'move', 'sprint', 'attack'),
      xNm: near(xNm),
      yNm: near(yNm),
      axis: fc.nat(3),
    });
    const turns = fc.array(fc.array(action, { maxLength: 1 }), { minLength: 1, maxLength: 2 });
    return fuzz(
      5,
      turns,
      (each) => new HuntGame(readLink(5, writeLink({ ...record, turns: each }))),
      ({ assessment }) => expect(findImpurity(assessment)).toBeNull(),
    );
  });
});
