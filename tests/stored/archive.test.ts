import {
  careerBook,
  closeTab,
  contentOf,
  denyStorage,
  exported,
  fillStorage,
  goHome,
  imported,
  midAttack,
  notices,
  onScreen,
  openAnotherBrowser,
  putRaw,
  sailOn,
  savedTimes,
  useEmptyStorage,
} from './harness';
import { CAPTAINS } from '../../src/game/captains';
import { exportArchive } from '../../src/ui/storage/archive/export';
import { readArchive } from '../../src/ui/storage/archive/format';
import { Autosave } from '../../src/ui/storage/autosave';
import { storeFault } from '../../src/ui/storage/faults';
import { replaceHunt, unfinishedHunts } from '../../src/ui/storage/hunts';
import { rawRecords } from '../../src/ui/storage/records';
import { listReplays, openReplay, setPinned, storeReplay } from '../../src/ui/storage/replays';
import { openSave } from '../../src/ui/storage/saves';
import { STORES } from '../../src/ui/storage/stores';

useEmptyStorage();

const HUNTS = [5, 6].map((seed) => `open=hunt&seed=${seed}&v=1`);
const replay = midAttack().recording.replay();
const win = (career: any) => ({ ...career, patrolsWon: career.patrolsWon + 1 });

async function saveAt(timeS: number, captain = CAPTAINS.idle()) {
  const playthrough = midAttack();
  sailOn(playthrough, timeS, captain);
  await STORES.saves.prune(() => ['patrol']);
  await new Autosave(playthrough, 'patrol').saveToLeave();
  return playthrough;
}

const withOneCharacter = (text: string, at: number, by: string) =>
  text.slice(0, at) + (text[at] === by ? 'B' : by) + text.slice(at + 1);

test('all data exports to one file and imports in another browser, without what cannot be read', async () => {
  const playthrough = await saveAt(900);
  await storeReplay('old', replay);
  await careerBook().change(win);
  for (const link of HUNTS) replaceHunt(null, link);
  await putRaw('saves', 'future', { version: 99, value: {} });
  const entries = await exported();

  openAnotherBrowser();
  const refused = ['The save is from a newer version of the game.'];
  expect(await imported(entries)).toEqual({ imported: 5, alreadyHere: 0, refused });
  expect(await imported(entries)).toEqual({ imported: 1, alreadyHere: 4, refused });
  expect(contentOf((await openSave('patrol')).playthrough)).toEqual(contentOf(playthrough));
  expect((await openReplay('old')).summary).toEqual(replay.summary);
  expect(await STORES.career.list()).toMatchObject([{ value: { patrolsWon: 1 } }]);
  expect(unfinishedHunts().map(({ link }) => link)).toEqual(HUNTS.toReversed());
  await expect(readArchive(new Blob(['{"format": "other"}']))).rejects.toThrow(
    /not a whole export/,
  );
});

test('a long patrol that was exported under way can be imported, sailed on, saved and continued', async () => {
  const underWay = new Autosave(await saveAt(900), 'patrol');
  const entries = await exported();
  openAnotherBrowser();
  await imported(entries);
  const { playthrough, checkpoint } = await openSave(underWay.key);
  sailOn(playthrough, 910);
  await new Autosave(playthrough, underWay.key, checkpoint).saveToLeave();
  expect(contentOf((await openSave(underWay.key)).playthrough)).toEqual(contentOf(playthrough));
});

test.each<[string, (save: any, replay: any) => unknown]>([
  ['save', ({ record: { value } }) => (value.file = withOneCharacter(value.file, 500, 'A'))],
  ['save', ({ record: { value } }) => (value.file = withOneCharacter(value.file, 500, '!'))],
  ['save', ({ pieces }) => (pieces[0] = withOneCharacter(pieces[0], 500, 'A'))],
  ['save', (save) => delete save.pieces],
  ['replay', (_save, { pieces }) => (pieces[0] = withOneCharacter(pieces[0], 500, 'A'))],
])(
  'a later but damaged %s is refused by name, ours stays, and the rest imports (%#)',
  async (kind, damage) => {
    await storeReplay('patrol', (await saveAt(1500)).recording.replay());
    const entries = await exported();
    damage(entries[0], entries[1]);
    openAnotherBrowser();
    await saveAt(100);
    await storeReplay('patrol', replay);

    const refused = [`The ${kind} of "First attack" is damaged.`];
    expect(await imported(entries)).toEqual({ imported: 1, alreadyHere: 0, refused });
    const [{ value }] = (await STORES[kind === 'save' ? 'saves' : 'replays'].list()) as any;
    expect(value.summary.endS).toBe(100);
    await openSave('patrol');
  },
);

test('an older backup brings back a save that is damaged here, which is set aside', async () => {
  await saveAt(100);
  const backup = await exported();
  await saveAt(200);
  const file = new Uint8Array([1, 2, 3]);
  await STORES.saves.update('patrol', (save) => ({ ...save!, file }));
  await imported(backup);
  expect((await openSave('patrol')).playthrough.state.world.tick).toBe(1000);
  expect(await rawRecords('set-aside')).toMatchObject([{ record: { value: { file } } }]);
});

test('of two saves of one patrol the further stays, or both if they went different ways', async () => {
  await saveAt(200);
  const backup = await exported();
  for (const [timeS, expected] of [
    [150, 200],
    [250, 250],
  ]) {
    await saveAt(timeS);
    await imported(backup);
    expect(await savedTimes()).toEqual([expected]);
  }
  await saveAt(150, () => [{ kind: 'ping' }]);
  await imported(backup);
  await imported(backup);
  expect((await savedTimes()).sort()).toEqual([150, 200]);
});

test.each(['here', 'in the file'])(
  'a replay that is pinned only %s stays pinned',
  async (where) => {
    await storeReplay('dear', replay, where === 'in the file');
    const backup = await exported();
    await setPinned('dear', where === 'here');
    await imported(backup);
    for (const key of 'abcdefghijk') await storeReplay(key, replay);
    expect((await listReplays()).entries.at(-1)).toMatchObject({
      key: 'dear',
      value: { pinned: true },
    });
  },
);

test('a backup restores a damaged career, which is set aside and still exported', async () => {
  await careerBook().change(win);
  const backup = await exported();
  const record = { version: 1, value: { patrolsWon: 'six' } };
  await putRaw('career', 'career', record);
  const screen = onScreen();
  expect(await imported(backup, screen)).toMatchObject({ imported: 1, refused: [] });
  await screen.career.change(win);
  expect(await exported()).toMatchObject([
    { store: 'career', record: { value: { patrolsWon: 2 } } },
    { store: 'set-aside', record },
  ]);
});

test('an import during a patrol leaves it one save', async () => {
  const autosave = new Autosave(midAttack());
  await autosave.save();
  sailOn(autosave.playthrough, 120);
  expect(await imported(await exported())).toEqual({ imported: 0, alreadyHere: 1, refused: [] });
  sailOn(autosave.playthrough, 150);
  await autosave.saveToLeave();
  expect([await savedTimes(), notices()]).toEqual([[150], []]);
});

test.each([
  ['full', fillStorage, []],
  ['denied', denyStorage, [expect.stringMatching(/^What is in storage: .*not letting/)]],
])(
  'with storage %s, an export has the career on screen and each patrol in memory',
  async (_name, fail, missing) => {
    const failure = fail();
    const screen = onScreen();
    await screen.career.change(win);
    const [ended] = [new Autosave(midAttack(), 'ended'), new Autosave(midAttack(), 'at-sea')];
    goHome(ended.playthrough);
    await ended.finish(() => screen.career.load());
    const file = await exportArchive(screen);
    expect(file.missing).toEqual(missing);

    failure.mockRestore();
    openAnotherBrowser();
    await imported(await readArchive(file.files[0]));
    expect(await STORES.career.list()).toMatchObject([{ value: { patrolsWon: 1 } }]);
    expect(await savedTimes()).toEqual([100]);
    expect((await openReplay('ended')).summary.outcome).toBe('home');
  },
);

test("an export has a closed tab's last moments", async () => {
  const autosave = new Autosave(midAttack());
  await autosave.save();
  sailOn(autosave.playthrough, 107);
  autosave.saveBeforeClosing();
  autosave.abandon();
  closeTab();
  const entries = await exported();
  openAnotherBrowser();
  await imported(entries);
  expect(await savedTimes()).toEqual([107]);
});

test('data past the limit on files goes into several, with the career in the first', async () => {
  for (const key of 'abcdefgh') await storeReplay(key, replay, true);
  await careerBook().change(win);
  const limitBytes = 3.5 * JSON.stringify((await exported())[1]).length;
  const parts = await Promise.all(
    (await exportArchive(onScreen(), limitBytes)).files.map(readArchive),
  );
  expect(parts.map((part) => part.length)).toEqual([4, 3, 2]);
  expect(parts[0][0].store).toBe('career');

  openAnotherBrowser();
  for (const part of parts.toReversed()) await imported(part);
  expect((await listReplays()).entries).toHaveLength(8);
});

test('the last 20 faults are kept', async () => {
  const report = { version: '1', seed: null, tick: null, stack: '', browser: '' };
  for (let atMs = 1; atMs <= 23; atMs++) await storeFault({ ...report, atMs });
  const times = (await STORES.faults.list()).map((each: any) => each.value.atMs);
  expect([times.length, Math.min(...times)]).toEqual([20, 4]);
});

test("a hunt's moves, and its end, touch no other hunt", () => {
  const [mine, theirs] = HUNTS;
  const links = () => unfinishedHunts().map(({ link }) => link);
  replaceHunt(null, mine);
  replaceHunt(null, theirs);
  replaceHunt(null, theirs);
  replaceHunt(theirs, `${theirs}&moves=x`);
  expect(links()).toEqual([`${theirs}&moves=x`, mine]);
  replaceHunt(`${theirs}&moves=x`, null);
  expect(links()).toEqual([mine]);
});
