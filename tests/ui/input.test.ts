import fc from 'fast-check';
import { readAddress } from '../../src/ui/address';
import { BINDABLES, Bindings, canBind } from '../../src/ui/input/bindings';
import { HeldKeys } from '../../src/ui/input/heldKeys';

test("keys bind by their place, and are named by the player's layout", () => {
  const french = new Bindings(
    new Map([
      ['KeyQ', 'a'],
      ['KeyZ', 'w'],
      ['Digit1', '&'],
      ['KeyM', ','],
    ]),
  );
  expect(french.idFor('KeyZ', 'walking')).toBe('engine-down');
  expect(
    ['engine-down', 'scope-power', 'go-sonar', 'mark', 'ping', 'steady'].map(french.keyName),
  ).toEqual(['W', 'A', '1', 'Comma', 'Space', null]);
});

test('choosing a key in use swaps the two, and hints follow', () => {
  const bindings = new Bindings(new Map());
  const { keys, swapped } = bindings.rebound('salvo', 'KeyN');
  expect({ keys, swapped }).toEqual({
    keys: { salvo: 'KeyN', noisemaker: 'KeyF' },
    swapped: ['Noisemaker'],
  });
  bindings.adopt(keys);
  expect([bindings.keyName('salvo'), bindings.idFor('KeyF', 'station')]).toEqual([
    'N',
    'noisemaker',
  ]);
  expect(['Escape', 'F1', 'KeyP', 'F5', 'Tab', 'ShiftLeft', ''].filter(canBind)).toEqual([]);
});

test('no run of rebindings, and no stored set of keys, leaves an action without its own key', () => {
  const codes = [...new Set(BINDABLES.map(({ key }) => key)), 'Numpad1', 'IntlRo'];
  const choices = fc.array(
    fc.tuple(fc.constantFrom(...BINDABLES.map(({ id }) => id)), fc.constantFrom(...codes)),
    { maxLength: 12 },
  );
  function expectAllReachable(bindings: Bindings) {
    const lost = BINDABLES.filter(({ id, contexts }) =>
      contexts.some((context) => !codes.some((code) => bindings.idFor(code, context) === id)),
    );
    expect(lost).toEqual([]);
  }
  fc.assert(
    fc.property(choices, (run) => {
      const bindings = new Bindings(new Map());
      for (const [id, code] of run) {
        bindings.adopt(bindings.rebound(id, code).keys);
        expect(bindings.keyName(id)).toBe(bindings.nameOf(code));
      }
      expectAllReachable(bindings);
      bindings.adopt(Object.fromEntries(run));
      expectAllReachable(bindings);
    }),
    { numRuns: 40 },
  );
});

test('a key with no name keeps its code', () => {
  expect(new Bindings(new Map([['IntlRo', '']])).nameOf('IntlRo')).toBe('IntlRo');
});

test('a held key runs on by the same amount at 4 and at 64 frames a second', () => {
  const totals = [4, 64].map((framesPerS) => {
    const keys = new HeldKeys();
    let total = 0;
    keys.press('ArrowUp', 0, (steps) => (total += steps));
    for (let frame = 0; frame < 2 * framesPerS; frame++)
      keys.advance(1 / framesPerS, (frame + 1) / framesPerS);
    keys.releaseAll();
    keys.advance(1, 3);
    return total;
  });
  expect(totals[0]).toBe(totals[1]);
  expect(totals[0]).toBeGreaterThan(50);
});

test('a tap at the end of a long frame does not repeat, and counts for only as long as it has lasted', () => {
  const keys = new HeldKeys();
  const repeat = jest.fn();
  keys.press('ArrowUp', 9.875, repeat);
  expect([...keys.advance(0.5, 10)]).toEqual([['ArrowUp', 0.125]]);
  expect(repeat).not.toHaveBeenCalled();
});

test("the numpad's keys do as their twins do, unless they are bound themselves", () => {
  const bindings = new Bindings(new Map());
  const ids = () =>
    ['NumpadAdd', 'NumpadSubtract', 'Numpad1'].map((code) => bindings.idFor(code, 'station'));
  expect(ids()).toEqual(['time-faster', 'time-slower', 'go-sonar']);
  expect(bindings.idFor('NumpadAdd', 'table')).toBe(bindings.idFor('Equal', 'table'));
  bindings.adopt({ salvo: 'NumpadAdd' });
  expect(ids()[0]).toBe('salvo');
});

test('the address is read as people type it', () => {
  expect(readAddress('?open=Fire-Control&seed=007&hour=5.5')).toMatchObject({
    open: 'fire-control',
    seed: 7,
    hour: 5.5,
    weather: null,
    difficulty: 'cadet',
    quality: null,
  });
});

test.each([
  ['?open=bridge', /"open=bridge" is not known. Use one of: room, sonar/],
  ['?seed=-1', /"seed=-1" is not a whole number/],
  ['?seed=1e3', /not a whole number/],
  ['?seed=99999999999', /not a whole number from 0 to 4294967295/],
])('%s is refused with its cause', (search, message) => {
  expect(() => readAddress(search)).toThrow(message);
});

test('a key that was bound before the game had a use for it stays as the player set it', () => {
  const bindings = new Bindings(new Map());
  bindings.adopt({ salvo: 'Backspace', noisemaker: 'Delete' });
  expect(['Backspace', 'Delete'].map((code) => bindings.idFor(code, 'station'))).toEqual([
    'salvo',
    'noisemaker',
  ]);
  expect(bindings.keyName('run-on')).not.toBeNull();
});
