import { Router, type Routes } from '../../src/ui/router';

type Table = { quick: string; slow: string; broken: null };
const settle = () => new Promise(setImmediate);

function createRouter() {
  const log: string[] = [];
  const loads: (() => void)[] = [];
  const start = (name: string, display: string) => () => {
    log.push(`start ${name} on ${display}`);
    return { frame: () => true, dispose: () => log.push(`end ${name}`) };
  };
  const routes: Routes<Table, string> = {
    quick: async (name, display) => start(name, display),
    slow: (name, display) => new Promise((done) => loads.push(() => done(start(name, display)))),
    broken: () => Promise.reject(new Error('offline')),
  };
  const router = new Router(routes, (name, error) => log.push(`${name}: ${error}`));
  return { router, log, loads };
}

test('a scene waits for a display, and ends before the next starts', async () => {
  const { router, log } = createRouter();
  router.go('quick', 'a');
  await settle();
  expect(router.frame(0)).toBe(false);
  router.attach('first');
  await settle();
  router.go('quick', 'b');
  await settle();
  expect([router.frame(0), ...log]).toEqual([
    true,
    'start a on first',
    'end a',
    'start b on first',
  ]);
});

test('one loads at a time, nothing loaded is left undisposed, and the last asked for wins', async () => {
  const { router, log, loads } = createRouter();
  router.attach('first');
  router.go('slow', 'a');
  await settle();
  router.go('slow', 'b');
  router.go('quick', 'c');
  await settle();
  expect([loads.length, log]).toEqual([1, []]);
  loads[0]();
  await settle();
  expect(log).toEqual(['start a on first', 'end a', 'start c on first']);
});

test('a new display does not wait for a load on the old one', async () => {
  const { router, log, loads } = createRouter();
  router.attach('first');
  router.go('slow', 'a');
  await settle();
  router.detach();
  router.attach('second');
  await settle();
  for (const finish of loads.toReversed()) finish();
  await settle();
  expect(log).toEqual(['start a on second']);
});

test('a scene that cannot load is reported, and the one before goes on', async () => {
  const { router, log } = createRouter();
  router.attach('first');
  router.go('quick', 'a');
  await settle();
  router.go('broken', null);
  await settle();
  expect([router.frame(0), ...log]).toEqual([true, 'start a on first', 'broken: Error: offline']);
});
