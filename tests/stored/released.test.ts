// The samples were made by the release that their folder names, and are never made again.
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import {
  closeTab,
  contentOf,
  imported,
  onScreen,
  sailOn,
  sample,
  savedTimes,
  useEmptyStorage,
} from './harness';
import { embark, readScenario, startRecording, takeCommand } from '../../src/game';
import type { PatrolState } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { HuntGame } from '../../src/hunt/game';
import { Playback } from '../../src/replay/playback';
import type { Replay } from '../../src/replay/replay';
import { readQuery } from '../../src/ui/huntQuery';
import { scenarioTextIn } from '../../src/ui/modes/scenarioLink';
import { readArchive, unpacked } from '../../src/ui/storage/archive/format';
import { Autosave } from '../../src/ui/storage/autosave';
import { unfinishedHunts } from '../../src/ui/storage/hunts';
import { listReplays, openReplay, readReplay, setPinned } from '../../src/ui/storage/replays';
import { openSave } from '../../src/ui/storage/saves';
import { STORES } from '../../src/ui/storage/stores';
import { soakState } from '../../tools/bench/soak';

useEmptyStorage();

const links = JSON.parse(readFileSync('tests/stored/version-1/links.json', 'utf8'));
const richExport = () => readArchive(sample('version-1/rich.data.json.gz'));

/** The database just as version 1 left it, with its files as Blobs. */
async function layDownVersion1() {
  const database = await openDB('flaming-datum', 1, {
    upgrade(created) {
      for (const name of ['settings', 'career', 'saves', 'replays', 'faults'])
        created.createObjectStore(name);
    },
  });
  for (const entry of await richExport()) {
    const { record } = unpacked(entry) as any;
    if (record.value.file) record.value.file = new Blob([record.value.file]);
    await database.put(entry.store, record, entry.key);
  }
  database.close();
}

function expectToSailTenMinutes(state: PatrolState, recording = startRecording(state)) {
  const untilS = state.world.tick / 10 + 600;
  const { fault, outcome, simSeconds } = soakState(state, CAPTAINS.ace(), untilS, recording, false);
  expect(fault).toBeNull();
  if (outcome === 'at-sea') expect(simSeconds).toBeCloseTo(untilS);
}

function expectToBeTakenOver(replay: Replay, timeS: number) {
  const { state, atS } = takeCommand(replay, timeS);
  expect(timeS - atS).toBeLessThanOrEqual(300);
  expectToSailTenMinutes(state);
}

test.each<[string, number, (state: any) => unknown]>([
  ['under-attack', 1653.3, ({ world }) => world.torpedoes.length * world.charges.length],
  ['damaged', 2534.3, ({ world }) => Math.round(world.boat.hullPercent) === 54],
  ['evading', 777.3, ({ world }) => world.decoys.length],
  ['duel', 248.3, ({ world }) => world.torpedoes.some(({ fish }: any) => fish === 0)],
  ['training', 400.3, ({ training }) => training.isFirstWatch],
  ['live-exercises', 195.3, ({ training }) => training.chapters[0] === 'live'],
  ['campaign', 161.3, ({ stations }) => stations.mission.mode === 'campaign'],
  ['retake', 60, ({ stations }) => stations.mission.mode === 'retake'],
])(
  "version 1's save %j opens, saves again, sails on and is taken over",
  async (key, atS, holds) => {
    await layDownVersion1();
    const { playthrough, checkpoint } = await openSave(key);
    expect(playthrough.state.world.tick / 10).toBe(atS);
    expect(holds(playthrough.state)).toBeTruthy();
    expectToBeTakenOver(playthrough.recording.replay(), atS - 5);

    sailOn(playthrough, atS + 0.5);
    expect(await new Autosave(playthrough, key, checkpoint).save()).toBe(true);
    closeTab();
    expect(await savedTimes()).toHaveLength(8);
    expect(contentOf((await openSave(key)).playthrough)).toEqual(contentOf(playthrough));
    expectToSailTenMinutes(playthrough.state, playthrough.recording);
  },
);

test.each([
  ['database', layDownVersion1],
  ['export', async () => expect((await imported(await richExport())).refused).toEqual([])],
])("version 1's %s gives every record", async (_name, load) => {
  await load();
  const { career, settings } = onScreen();
  await Promise.all([career.load(), settings.load()]);
  expect(career.value).toMatchObject({
    patrolsWon: 2,
    refits: ['rammers', 'framing'],
    log: [{}, {}],
  });
  expect(settings.value).toMatchObject({ keys: { salvo: 'KeyN' }, fovDeg: 75, master: 0.6 });
  expect(await STORES.faults.list()).toMatchObject([{ value: { stack: 'An example' } }]);
  expect(await savedTimes()).toHaveLength(8);
  const { entries, damaged } = await listReplays();
  expect([entries.length, damaged]).toEqual([9, 0]);
  expect(entries.filter(({ value }) => value.pinned)).toMatchObject([{ key: 'campaign-1-1' }]);

  await setPinned('campaign-1-1', false);
  const { value } = (await STORES.replays.get('campaign-1-1')) as any;
  expect([value.pinned, value.file instanceof Blob]).toEqual([false, false]);
  expect((await openReplay('campaign-1-1')).summary).toMatchObject({ tonnageGrt: 10140 });
});

test("version 1's plain export gives every record", async () => {
  const entries = await readArchive(sample('version-1/plain.data.json.gz'));
  expect(await imported(entries)).toEqual({ imported: 5, alreadyHere: 0, refused: [] });
  expect(await STORES.settings.list()).toMatchObject([
    { value: { keys: { salvo: 'KeyN' }, fovDeg: 70 } },
  ]);
  expect(await STORES.career.list()).toMatchObject([
    { value: { patrolsWon: 1, refits: ['racks'] } },
  ]);
  expect((await openReplay((await listReplays()).entries[0].key)).summary.endS).toBe(100);
  const [{ key }] = await STORES.saves.list();
  expect(sailOn((await openSave(key)).playthrough, 400).simSeconds).toBe(400);
});

test("version 1's long replay plays, and is taken over from any of its snapshots", async () => {
  const replay = await readReplay(sample('version-1/campaign.replay.json.gz'));
  expect(replay.summary).toMatchObject({ title: 'Amp-Hours', endS: 6062.1, shipsSunk: 2 });
  expect([replay.snapshots.length, replay.hunts.length]).toEqual([21, 118]);
  for (const { tick } of replay.snapshots.slice(1))
    expect(takeCommand(replay, tick / 10).atS).toBe(tick / 10);
  for (const timeS of [700, 3100, 5000]) expectToBeTakenOver(replay, timeS);
});

test("version 1's plain replay plays, and is taken over", async () => {
  const replay = await readReplay(sample('version-1/plain.replay.json.gz'));
  expect(replay.summary).toMatchObject({ title: 'First attack, sailed by reckless', endS: 240 });
  const kinds = new Playback(replay).bodiesAt(1).map(({ track }) => track.kind);
  expect(kinds).toEqual(['own-boat', 'freighter', 'tanker', 'freighter']);
  expect(takeCommand(replay, 60).state.world.ships).toHaveLength(3);
});

test("version 1's scenario, as a file or a link, sails", async () => {
  const plan = readScenario(await sample('version-1/scenario.json').text());
  expect(readScenario(await scenarioTextIn(links.scenario))).toEqual(plan);
  const state = embark(plan, { mode: 'scenario', seed: 1 });
  expect([state.world.seed, state.world.ships.length]).toEqual([9, 3]);
  expectToSailTenMinutes(state);
});

test("version 1's unfinished hunt is offered, and its link gives the very same hunt", () => {
  localStorage.setItem('flaming-datum.hunt', `${links.hunt}&quality=low`);
  localStorage.setItem('flaming-datum.hunt-guide', 'shown');
  expect(unfinishedHunts()).toMatchObject([{ link: links.hunt, playedAtMs: null }]);
  const { hunt } = new HuntGame(readQuery(links.hunt));
  const rounded = (value: unknown) =>
    JSON.stringify(value, (_key, each) => (typeof each === 'number' ? each.toFixed(6) : each));
  expect(rounded(hunt.truth)).toBe(rounded(links.huntTruth));
});
