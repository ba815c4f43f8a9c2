import { readFileSync } from 'node:fs';
import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { openDB } from 'idb';
import { BUILT_IN, embark, NEW_CAREER, startRecording } from '../../src/game';
import type { Career, PatrolState, Playthrough } from '../../src/game';
import { CAPTAINS } from '../../src/game/captains';
import { sailHeadless } from '../../src/game/headless';
import { postNotice } from '../../src/ui/menus/notice';
import { DEFAULT_SETTINGS } from '../../src/ui/settings/settings';
import { exportArchive } from '../../src/ui/storage/archive/export';
import { readArchive } from '../../src/ui/storage/archive/format';
import { importArchive } from '../../src/ui/storage/archive/import';
import { listSaves } from '../../src/ui/storage/saves';
import { StoredValue } from '../../src/ui/storage/storedValue';
import { STORES } from '../../src/ui/storage/stores';
import { UNSTORED } from '../../src/ui/storage/unstored';

jest.mock('../../src/ui/menus/notice');
jest.mock('../../src/ui/menus/plainPages', () => ({ messageOf: (error: Error) => error.message }));

export const notices = () => jest.mocked(postNotice).mock.calls.flat();

function createWebStorage() {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (name: string) => items.get(name) ?? null,
    setItem: (name: string, text: string) => void items.set(name, text),
    removeItem: (name: string) => void items.delete(name),
  };
}

/** Storage stays, and all that the page had in memory goes. */
export const closeTab = () => UNSTORED.clear();

export function openAnotherBrowser() {
  Object.assign(globalThis, { indexedDB: new IDBFactory(), localStorage: createWebStorage() });
  closeTab();
}

export function useEmptyStorage() {
  beforeEach(() => {
    jest.restoreAllMocks();
    jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask', 'Date'] });
    jest.clearAllTimers();
    let nowMs = Date.UTC(2030, 0);
    jest.spyOn(Date, 'now').mockImplementation(() => ++nowMs);
    // The pacer's first wait would be on a timer that never fires.
    Object.assign(globalThis, { document: { hidden: true } });
    jest.mocked(postNotice).mockClear();
    openAnotherBrowser();
  });
}

export const fillStorage = () =>
  jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

export const denyStorage = () =>
  jest.spyOn(IDBFactory.prototype, 'open').mockImplementation(() => {
    throw new DOMException('No', 'SecurityError');
  });

export async function putRaw(store: string, key: string, record: unknown) {
  await STORES.career.list();
  const database = await openDB('flaming-datum');
  await database.put(store, record, key);
  database.close();
}

export function sailOn(
  { state, recording }: Playthrough,
  untilS: number,
  captain = CAPTAINS.idle(),
) {
  return sailHeadless(state, captain, untilS, undefined, recording);
}

export function sailed(state: PatrolState, captain = CAPTAINS.reckless(), untilS = 100) {
  const playthrough = { state, recording: startRecording(state) };
  sailOn(playthrough, untilS, captain);
  return playthrough;
}

export const midAttack = () => sailed(embark(BUILT_IN.convoy, { mode: 'scenario', seed: 2 }));

export const goHome = (playthrough: Playthrough) =>
  sailOn(playthrough, 1000, () => [{ kind: 'turn-for-home' }]);

/** All that a save must bring back. */
export const contentOf = ({ state, recording }: Playthrough) =>
  JSON.parse(JSON.stringify({ state, memory: recording.memory }));

export const careerBook = () => new StoredValue<Career>(STORES.career, NEW_CAREER);

export const onScreen = (career = careerBook()) => ({
  career,
  settings: new StoredValue(STORES.settings, DEFAULT_SETTINGS),
});

export const savedTimes = async () =>
  (await listSaves()).entries.map(({ value }) => value.summary.endS);

export const exported = async (screen = onScreen()) =>
  readArchive((await exportArchive(screen)).files[0]);

export const imported = (entries: Awaited<ReturnType<typeof exported>>, screen = onScreen()) =>
  importArchive(entries, screen);

export const sample = (name: string) => new Blob([readFileSync(`tests/stored/${name}`)]);
