import { fillStorage, midAttack, putRaw, useEmptyStorage, closeTab } from './harness';
import { startRecording, takeCommand } from '../../src/game';
import { encodeReplay } from '../../src/replay/format';
import { Autosave } from '../../src/ui/storage/autosave';
import { rawRecords } from '../../src/ui/storage/records';
import { listReplays, openReplay, setPinned, storeReplay } from '../../src/ui/storage/replays';
import { deleteSave } from '../../src/ui/storage/saves';

useEmptyStorage();

const replay = midAttack().recording.replay();
const keys = async () => (await listReplays()).entries.map(({ key }) => key);
const TEN = [...'abcdefghij'];

test('the last ten are kept, and those that are pinned', async () => {
  await storeReplay('first', replay);
  await setPinned('first', true);
  await storeReplay('first', replay);
  for (let patrol = 1; patrol <= 12; patrol++) await storeReplay(`${patrol}`, replay);
  expect(await keys()).toEqual(['12', '11', '10', '9', '8', '7', '6', '5', '4', '3', 'first']);
  expect(JSON.parse(encodeReplay(await openReplay('first')))).toEqual(
    JSON.parse(encodeReplay(replay)),
  );
});

test('retakes, saved or finished, push out no real patrol', async () => {
  for (const key of TEN) await storeReplay(key, replay);
  const { state } = takeCommand(await openReplay('a'), 50);
  const retake = { state, recording: startRecording(state) };
  await new Autosave(retake, 'saved').saveToLeave();
  for (let nth = 1; nth <= 11; nth++) await storeReplay(`${nth}`, retake.recording.replay());
  expect((await keys()).sort()).toEqual([...'23456789', '10', '11', ...TEN, 'saved'].sort());
});

test('the recording of a saved patrol can be pinned, and then outlasts the save', async () => {
  await new Autosave(midAttack(), 'saved').save();
  closeTab();
  await setPinned('saved', true);
  expect((await listReplays()).entries).toMatchObject([
    { value: { pinned: true, isUnfinished: true } },
  ]);
  await deleteSave('saved');
  expect((await openReplay('saved')).summary.endS).toBe(100);
});

test('damaged and newer records are reported and never touched, and the rest load', async () => {
  await storeReplay('sound', replay);
  const strangers = {
    damaged: { version: 1, value: 'rubbish' },
    newer: { version: 99, value: {} },
  };
  for (const [key, record] of Object.entries(strangers)) await putRaw('replays', key, record);
  expect(await listReplays()).toMatchObject({ damaged: 1, newer: 1, entries: [{ key: 'sound' }] });

  for (const key of ['damaged', 'newer', ...TEN, 'k', 'l']) await storeReplay(key, replay);
  for (const [key, record] of Object.entries(strangers))
    expect(await rawRecords('replays')).toContainEqual({ key, record, pieces: [] });
});

test('full storage is named, and loses nothing that it held', async () => {
  await storeReplay('old', replay);
  fillStorage();
  await expect(storeReplay('new', replay)).rejects.toThrow(/storage is full/);
  expect(await keys()).toEqual(['old']);
});

test('neither of two patrols that end at once in two tabs is lost', async () => {
  await Promise.all([storeReplay('left', replay), storeReplay('right', replay)]);
  expect((await keys()).sort()).toEqual(['left', 'right']);
});
