import { IDBFactory, IDBObjectStore, IDBOpenDBRequest } from 'fake-indexeddb';
import { openDB } from 'idb';
import { careerBook, denyStorage, fillStorage, notices, putRaw, useEmptyStorage } from './harness';
import type { Career } from '../../src/game';
import { rawRecords } from '../../src/ui/storage/records';
import { STORES } from '../../src/ui/storage/stores';

useEmptyStorage();

const win = (career: Career) => ({ ...career, patrolsWon: career.patrolsWon + 1 });
const storedWins = async () => ((await STORES.career.list())[0] as any)?.value.patrolsWon;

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

test('a career from a newer version is reported and left, and play goes on', async () => {
  const record = { version: 99, value: { admiral: true } };
  await putRaw('career', 'career', record);
  const book = careerBook();
  await book.change(win);
  expect(book.value.patrolsWon).toBe(1);
  expect(notices()).toEqual([expect.stringContaining('from a newer version')]);
  expect(await rawRecords('career')).toMatchObject([{ record }]);
});

test.each([{ version: 1, value: { patrolsWon: 'six' } }, { version: 0, value: {} }, null])(
  'the damaged career %j is reported and set aside, and a new one is stored',
  async (record) => {
    await putRaw('career', 'career', record);
    await careerBook().change(win);
    expect(notices()).toEqual([expect.stringMatching(/damaged, and has been set aside/)]);
    expect(await storedWins()).toBe(1);
    expect(await rawRecords('set-aside')).toMatchObject([{ record }]);
  },
);

test('a database that a newer game has upgraded is named as the cause', async () => {
  (await openDB('flaming-datum', 99)).close();
  await careerBook().load();
  expect(notices()).toEqual([expect.stringMatching(/a newer version of the game has upgraded/)]);
});

test.each([fillStorage, denyStorage])(
  'a career that cannot be stored says so (%#)',
  async (fail) => {
    fail();
    expect(await careerBook().change(win)).toBe(false);
    expect(notices()).toEqual([expect.stringMatching(/^Your career will last only/)]);
  },
);

describe('when storage fails for a while', () => {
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
    expect(notices()).toEqual([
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
    for (let looks = 0; looks < 5 && !(await storedWins()); looks++);
    expect(await storedWins()).toBe(1);
  });

  test('a database that never answers holds play up once, and then only briefly', async () => {
    const silence = jest
      .spyOn(IDBFactory.prototype, 'open')
      .mockImplementation(() => new IDBOpenDBRequest());
    const book = careerBook();
    await Promise.all([book.load(), jest.advanceTimersByTimeAsync(8000)]);
    expect(notices().join()).toMatch(/storage is not answering/);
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
