import 'fake-indexeddb/auto';
import { cacheModel, readCachedModel } from '../../src/scenes/models/modelCache';

const BYTES = new Uint8Array([1, 2, 3]);

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'performance', 'Date'] });
  globalThis.indexedDB = new IDBFactory();
});
afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test('a model comes back until a new version replaces them all', async () => {
  await cacheModel('one', 'room', BYTES);
  await cacheModel('one', 'crew', BYTES);
  expect([...(await readCachedModel('one', 'room'))!]).toEqual([1, 2, 3]);
  expect(await readCachedModel('two', 'room')).toBeUndefined();
  await cacheModel('two', 'room', BYTES);
  expect(await readCachedModel('one', 'crew')).toBeUndefined();
});

test.each([
  ['denied', () => jest.spyOn(indexedDB, 'open'), 'SecurityError'],
  ['full', () => jest.spyOn(IDBObjectStore.prototype, 'put'), 'QuotaExceededError'],
])('storage that is %s is only a miss', async (_name, spy, error) => {
  spy().mockImplementation(() => {
    throw new DOMException('refused', error);
  });
  await cacheModel('one', 'room', BYTES);
  expect(await readCachedModel('one', 'room')).toBeUndefined();
});

test('storage that never opens is only a miss', async () => {
  jest.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
  const reading = readCachedModel('one', 'room');
  jest.advanceTimersByTime(10_000);
  expect(await reading).toBeUndefined();
});
