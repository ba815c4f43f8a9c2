import { readFileSync } from 'node:fs';
import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore, IDBOpenDBRequest } from 'fake-indexeddb';
import { openDB } from 'idb';
import {
  beginTraining,
  BUILT_IN,
  decodeSave,
  embark,
  encodeSave,
  FIRST_WATCH,
  NEW_CAREER,
  startRecording,
  type Career,
  type PatrolState,
} from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import { Autosave } from '../../src/ui/storage/autosave';
import { postNotice } from '../../src/ui/menus/notice';
import { exportArchive, importArchive, readArchive } from '../../src/ui/storage/archive';
import { StoredValue } from '../../src/ui/storage/storedValue';
import { readReplay, readShelf } from '../../src/ui/storage/replays';
import { takeUpSave } from '../../src/ui/storage/saves';
import { STORES } from '../../src/ui/storage/stores';
import { createTrainee } from './trainee';

jest.mock('../../src/ui/menus/notice');
jest.mock('../../src/ui/menus/plainPages', () => ({ messageOf: (error: Error) => error.message }));
const notices = () => jest.mocked(postNotice).mock.calls.flat().join('\n');

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask', 'Date'] });
  jest.clearAllTimers();
  globalThis.indexedDB = new IDBFactory();
  jest.restoreAllMocks();
  jest.mocked(postNotice).mockClear();
});

function voyageOf(state: PatrolState, captain = CAPTAINS.reckless(), untilS = 100) {
  const recording = startRecording(state);
  sailHeadless(state, captain, untilS, undefined, recording);
  return { key: 'patrol', state, recording };
}
const midAttack = () => voyageOf(embark(BUILT_IN.convoy, { mode: 'scenario', seed: 2 }));
const careerBook = () => new StoredValue<Career>(STORES.career, 'career', NEW_CAREER);
const saves = async () => (await STORES.saves.list()) as any[];

async function putRaw(store: string, key: string, record: unknown) {
  await STORES.career.list();
  const database = await openDB('flaming-datum');
  await database.put(store, record, key);
  database.close();
}

test.each([
  ['mid-attack', midAttack],
  ['in training', () => voyageOf(beginTraining(FIRST_WATCH, 1), createTrainee(), 330)],
])('a patrol saved %s goes on identically, waterfall and recording included', (_name, make) => {
  const voyages = [make(), decodeSave(encodeSave(make()))];
  expect(voyages[1].state.stations.sonar.waterfall.rolls[0].lines).toHaveLength(200);
  for (const { state, recording } of voyages)
    sailHeadless(state, CAPTAINS.idle(), 700, undefined, recording);
  expect(JSON.parse(encodeSave(voyages[1]))).toEqual(JSON.parse(encodeSave(voyages[0])));
});

test.each(['', '{}', '{"state": {"world": {}, "stations": {}}}'])(
  'the save %j is called damaged',
  (text) => {
    expect(() => decodeSave(text)).toThrow('the save is damaged.');
  },
);

test("a patrol's end takes its save away and leaves its replay", async () => {
  const playthrough = midAttack();
  const autosave = new Autosave(playthrough);
  await autosave.keep();
  expect(await saves()).toHaveLength(1);
  const slow = autosave.keep();
  sailHeadless(
    playthrough.state,
    () => [{ kind: 'turn-for-home' }],
    200,
    undefined,
    playthrough.recording,
  );
  await Promise.all([slow, autosave.keep()]);
  expect(await saves()).toEqual([]);
  expect((await readShelf()).entries).toMatchObject([{ value: { summary: { outcome: 'home' } } }]);
});

test("a patrol's save stays until its result is in the career", async () => {
  const playthrough = midAttack();
  const savesAtEntry: number[] = [];
  const autosave = new Autosave(playthrough, async () => savesAtEntry.push((await saves()).length));
  await autosave.keep();
  sailHeadless(
    playthrough.state,
    () => [{ kind: 'turn-for-home' }],
    200,
    undefined,
    playthrough.recording,
  );
  await autosave.keep();
  expect(savesAtEntry).toEqual([1]);
  expect(await saves()).toEqual([]);
});

test('when a second tab takes a patrol up, the first saves its own apart, and says so', async () => {
  const playthrough = midAttack();
  const autosave = new Autosave(playthrough);
  await autosave.keep();
  await STORES.saves.update('patrol', (save) => save && { ...save, owner: 'the other tab' });
  sailHeadless(playthrough.state, CAPTAINS.idle(), 150, undefined, playthrough.recording);
  await autosave.keep();
  expect((await saves()).map(({ value }) => value.summary.endS).sort()).toEqual([100, 150]);
  expect(notices()).toMatch(/Another tab has taken this patrol up/);
});

test("two tabs cannot overwrite each other's career", async () => {
  const [left, right] = [careerBook(), careerBook()];
  await Promise.all([left.load(), right.load()]);
  await Promise.all([
    left.change((career) => ({ ...career, patrolsWon: 1 })),
    right.change((career) => ({ ...career, hasStoodFirstWatch: true })),
  ]);
  await left.load();
  expect(left.value).toMatchObject({ patrolsWon: 1, hasStoodFirstWatch: true });
});

test.each([
  ['damaged', { version: 1, value: { patrolsWon: 'six' } }],
  ['from a newer version', { version: 2, value: { admiral: true } }],
])('a career that is %s is reported and kept, and play goes on', async (words, record) => {
  await putRaw('career', 'career', record);
  const book = careerBook();
  await book.change((career) => ({ ...career, patrolsWon: 1 }));
  expect(book.value.patrolsWon).toBe(1);
  expect(notices()).toContain(words);
  expect(await STORES.career.raw()).toEqual([['career', record]]);
});

test.each([
  [
    'full',
    () => jest.spyOn(IDBObjectStore.prototype, 'put'),
    'QuotaExceededError',
    /storage is full/,
  ],
  [
    'denied',
    () => jest.spyOn(IDBFactory.prototype, 'open'),
    'SecurityError',
    /not letting the game use its storage/,
  ],
])(
  'with storage %s, nothing claims to be saved, and the old save stays',
  async (_name, spy, name, cause) => {
    const playthrough = midAttack();
    const autosave = new Autosave(playthrough);
    await autosave.keep();
    (spy() as any).mockImplementation(() => {
      throw new DOMException('No', name);
    });
    sailHeadless(playthrough.state, CAPTAINS.idle(), 150, undefined, playthrough.recording);
    expect([await autosave.keep(), await autosave.keep()]).toEqual([false, false]);
    await careerBook().change((career) => career);
    expect(jest.mocked(postNotice).mock.calls.flat()).toEqual([
      expect.stringMatching(cause),
      expect.stringMatching(/^Your career will last only/),
    ]);
    jest.restoreAllMocks();
    expect(await saves()).toMatchObject([{ value: { summary: { endS: 100 } } }]);
  },
);

describe('when storage fails for a while', () => {
  const win = (career: Career) => ({ ...career, patrolsWon: career.patrolsWon + 1 });
  const denyStorage = () =>
    jest.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
      throw new DOMException('No', 'UnknownError');
    });
  const storedWins = async () => ((await STORES.career.list())[0] as any)?.value.patrolsWon;

  test('what was earned meanwhile is added, once, to the stored career at the next change', async () => {
    await careerBook().change(win);
    const denial = denyStorage();
    const book = careerBook();
    await book.load();
    await Promise.all([book.change(win), book.change(win)]);
    expect(book.value.patrolsWon).toBe(2);
    denial.mockRestore();
    await Promise.all([book.change(win), book.load(), book.change(win)]);
    expect([book.value.patrolsWon, await storedWins()]).toEqual([5, 5]);
    expect(jest.mocked(postNotice).mock.calls.flat()).toEqual([
      expect.stringMatching(/^Your career will last only/),
      'Storage is back, and has kept your career.',
    ]);
  });

  test('it is stored by itself, if the player does nothing more', async () => {
    const denial = denyStorage();
    await careerBook().change(win);
    await jest.advanceTimersByTimeAsync(25_000);
    denial.mockRestore();
    expect(await storedWins()).toBeUndefined();
    await jest.advanceTimersByTimeAsync(10_000);
    expect(await storedWins()).toBe(1);
  });

  test('a database that never answers holds play up once, and then only briefly', async () => {
    const silence = jest
      .spyOn(IDBFactory.prototype, 'open')
      .mockImplementation(() => new IDBOpenDBRequest());
    const book = careerBook();
    await Promise.all([book.load(), jest.advanceTimersByTimeAsync(8000)]);
    expect(notices()).toMatch(/storage is not answering/);
    await Promise.all([book.change(win), jest.advanceTimersByTimeAsync(1000)]);
    silence.mockRestore();
    await book.load();
    expect(await storedWins()).toBe(1);
  });

  test('a read that is aborted is reported, and nothing goes uncaught', async () => {
    await careerBook().change(win);
    const { getAll } = IDBObjectStore.prototype;
    jest.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(function (this: any) {
      queueMicrotask(() => this.transaction.abort());
      return getAll.call(this);
    });
    await expect(STORES.career.list()).rejects.toThrow(/not letting the game use/);
    await new Promise(setImmediate);
  });
});

test('a patrol too long to be opened again does not replace its last save', async () => {
  const playthrough = midAttack();
  const autosave = new Autosave(playthrough);
  await autosave.keep();
  sailHeadless(playthrough.state, CAPTAINS.idle(), 110, undefined, playthrough.recording);
  playthrough.recording.memory.contact = 'x'.repeat(64 * 2 ** 20);
  expect(await autosave.keep()).toBe(false);
  expect(notices()).toMatch(/not being saved: it is larger than the limit/);
  const [{ key, value }] = await saves();
  expect((await takeUpSave(key, value)).state.world.tick).toBe(1000);
});

test('all data exports to one file and imports in another browser, without what cannot be read', async () => {
  const playthrough = midAttack();
  await new Autosave(playthrough).keep();
  await careerBook().change((career) => ({ ...career, patrolsWon: 3 }));
  await putRaw('saves', 'future', { version: 9, value: {} });
  const file = await exportArchive();

  globalThis.indexedDB = new IDBFactory();
  expect(await importArchive(await readArchive(file))).toEqual({ imported: 3, skipped: 1 });
  const [{ key, value }] = await saves();
  expect(encodeSave(await takeUpSave(key, value))).toBe(encodeSave(playthrough));
  expect(await STORES.career.list()).toMatchObject([{ value: { patrolsWon: 3 } }]);
  await expect(readArchive(new Blob(['{"format": "other"}']))).rejects.toThrow(
    /not a whole export/,
  );
});

test('every record stored in version 1 still opens', async () => {
  const archive = await readArchive(new Blob([readFileSync('tests/modes/version-1.data.json.gz')]));
  expect(await importArchive(archive)).toEqual({
    imported: Object.keys(STORES).length,
    skipped: 0,
  });
  expect(await STORES.settings.list()).toMatchObject([
    { value: { keys: { salvo: 'KeyN' }, fovDeg: 70 } },
  ]);
  expect(await STORES.career.list()).toMatchObject([
    { value: { patrolsWon: 1, refits: ['racks'] } },
  ]);
  expect((await readReplay((await readShelf()).entries[0].value.file)).summary.endS).toBe(100);
  const [{ key, value }] = await saves();
  const { state } = await takeUpSave(key, value);
  expect(sailHeadless(state, CAPTAINS.idle(), 400).simSeconds).toBe(400);
});
