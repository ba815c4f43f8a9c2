import { PatrolClock, SCENARIOS } from '../../src/game';
import { actionById, commandFrom } from '../../src/stations/actions';
import type { CrewCall, Tone } from '../../src/stations/crew/state';
import { CaptionQueue } from '../../src/stations/crew/captionQueue';
import { printSignal } from '../../src/stations/radio/teleprinter';
import { standWatch } from './watch';

test.each([
  ['cadet', 0.6],
  ['commander', 1.2],
  ['iron', 2],
] as const)('on %s a spoken order is acknowledged and obeyed after %f s', (difficulty, delayS) => {
  const { view, give, wait, said } = standWatch({ difficulty });
  give({ kind: 'call', command: { kind: 'ring', by: 1 } });
  wait(delayS - 0.1);
  expect(view.boat.telegraph).toBe('slow');
  wait(0.1);
  expect(view.boat.telegraph).toBe('half');
  expect(said).toContain('Half ahead, aye.');
});

test('a key is done by hand at its own station, and called anywhere else', () => {
  const { view } = standWatch();
  const action = actionById('engine-up') as any;
  expect(commandFrom(action, 'helm', view, 1).kind).toBe('ring');
  expect(commandFrom(action, 'sonar', view, 1).kind).toBe('call');
  expect(commandFrom(action, null, view, 1).kind).toBe('call');
});

test('orders given within one tick add up', () => {
  const { view, give } = standWatch();
  const twice = (command: any) => [command, command];
  give(
    ...twice({ kind: 'ring', by: 1 }),
    ...twice({ kind: 'depth-by', byM: 10 }),
    ...twice({ kind: 'rudder-by', byDeg: -5 }),
  );
  expect(view.boat).toMatchObject({ telegraph: 'full', orderedDepthM: 35, orderedRudderDeg: -10 });
});

test('a refusal gives its true reason', () => {
  const { give, wait, said } = standWatch();
  const reasonFor = (command: any) => (give(command), said.at(-1));
  expect(reasonFor({ kind: 'cut-wire' })).toBe('No fish on the wire, sir.');
  give({ kind: 'depth', depthM: 60 });
  wait(40);
  expect(reasonFor({ kind: 'mast', mast: 'scope', raised: true })).toBe('Too deep for masts, sir.');
  expect(reasonFor({ kind: 'scope-mark' })).toBe('The scope is down, sir.');
  give({ kind: 'ping' });
  expect(reasonFor({ kind: 'ping' })).toBe('The transmitter is still charging, sir.');
});

test.each([
  ['cadet', true],
  ['commander', false],
] as const)('on %s, whether the crew warns of cavitation is %s', (difficulty, warns) => {
  const { view, give, wait, said } = standWatch({ difficulty });
  give({ kind: 'telegraph', setting: 'full' });
  wait(40);
  expect(view.boat.cavitating).toBe(true);
  expect(said.some((text) => text.includes('cavitating'))).toBe(warns);
});

test('the teleprinter prints 34 characters a second', () => {
  const { state, view, wait } = standWatch({ scenario: { ships: [] } });
  wait(20);
  const before = view.teleprinter.printed.length;
  printSignal(state.stations, 'Flag', 'word '.repeat(40));
  wait(3);
  const finished = view.teleprinter.printed.slice(before).join('').length;
  expect(finished + view.teleprinter.column).toBeCloseTo(102);
});

test.each([{ kind: 'blow' }, { kind: 'call', command: { kind: 'blow' } }] as const)(
  'a blow is called out once, whether by hand or by order',
  (command) => {
    const { give, wait, said } = standWatch({});
    give(command);
    wait(3);
    expect(said.filter((text) => text.startsWith('Blowing'))).toHaveLength(1);
  },
);

test('turning for home is no way out of an attack', () => {
  const { view, give, wait, said } = standWatch({
    scenario: { boat: { ...SCENARIOS.convoy.boat, depthM: 262 } },
  });
  while (view.boat.hullPercent === 100 || view.crew.threatTick === null) wait(1);
  give({ kind: 'turn-for-home' }, { kind: 'depth', depthM: 100 });
  expect(view.outcome).toBeNull();
  expect(said).toContainEqual(expect.stringMatching(/^We're still at action stations/));
  wait(150);
  give({ kind: 'turn-for-home' });
  expect(view.outcome).toEqual({ result: 'home' });
});

describe('captions', () => {
  const call = (text: string, tone: Tone = 'routine'): CrewCall => ({
    serial: 0,
    tick: 0,
    speaker: 'helm',
    tone,
    text,
  });
  const shown = (queue: CaptionQueue) => queue.showing.map((caption) => caption.call.text);

  test('an urgent report cuts ahead, and those that it displaced come back', () => {
    const queue = new CaptionQueue();
    for (const each of [call('one'), call('two'), call('Torpedo!', 'urgent')]) queue.add(each);
    expect(shown(queue)).toEqual(['Torpedo!', 'one']);
    queue.advance(3, 0);
    expect(shown(queue)).toEqual(['two']);
  });

  test("repeats merge, and a man's newest reply replaces his last", () => {
    const queue = new CaptionQueue();
    for (const each of [
      call('same'),
      call('same'),
      call('Port 5', 'answer'),
      call('Port 10', 'answer'),
    ])
      queue.add(each);
    expect(shown(queue)).toEqual(['Port 10', 'same']);
    expect(queue.showing[1].repeats).toBe(2);
  });

  test('routine news that compression has left behind is dropped, and urgent news is not', () => {
    const queue = new CaptionQueue();
    for (const text of ['Torpedo!', 'Splashes!', 'Hit!']) queue.add(call(text, 'urgent'));
    queue.add(call('old'));
    queue.add({ ...call('new'), tick: 550 });
    queue.advance(3, 600);
    expect(shown(queue)).toEqual(['Hit!', 'new']);
  });

  test('a flood of chatter leaves a short backlog, and loses nothing urgent', () => {
    const queue = new CaptionQueue();
    for (let index = 0; index < 100; index++)
      queue.add(call(`call ${index}`, index % 25 === 0 ? 'urgent' : 'routine'));
    const read: string[] = [];
    for (; queue.showing.length > 0; queue.advance(10, 0)) read.push(...shown(queue));
    expect(read).toEqual([0, 25, 50, 75, 96, 97, 98, 99].map((index) => `call ${index}`));
  });
});

describe('the clock', () => {
  function atFullPace(watch: ReturnType<typeof standWatch>) {
    const clock = new PatrolClock(watch.patrol);
    for (let press = 0; press < 9; press++) clock.compress(1);
    return clock;
  }

  test('drops from ×32 to ×1 on the very tick of a new contact', () => {
    const watch = standWatch();
    const clock = atFullPace(watch);
    expect(clock.compression).toBe(32);
    clock.advance(0.4);
    expect(clock.compression).toBe(1);
    expect(watch.view.sonar.log.at(-1)).toMatchObject({
      tick: watch.view.tick,
      text: expect.stringMatching(/^NEW/),
    });
  });

  test('does not make up the minutes that a hidden tab missed', () => {
    const watch = standWatch();
    new PatrolClock(watch.patrol).advance(600);
    expect(watch.view.tick).toBeLessThanOrEqual(6);
  });
});

test('a command given from inside a report waits for the next tick', () => {
  const { patrol, commands$, view } = standWatch();
  patrol.reports$.subscribe(() => commands$.next({ kind: 'telegraph', setting: 'stop' }));
  patrol.tick();
  expect([view.tick, view.boat.telegraph]).toEqual([2, 'slow']);
  patrol.tick();
  expect(view.boat.telegraph).toBe('stop');
});
