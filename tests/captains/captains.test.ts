import type { CaptainId } from '../../src/game/captains';
import { SCENARIOS } from '../../src/world';
import { soak } from '../../tools/bench/soak';
import { mean, seeds } from '../world/harness';

// A small sample. `npm run bench` sails a hundred seeds on each difficulty.
const sail = (captain: CaptainId) =>
  seeds(5).map((seed) =>
    soak({ seed, difficulty: 'commander', scenario: SCENARIOS.endless }, captain, 2700),
  );
type Patrols = ReturnType<typeof sail>;
const losses = (patrols: Patrols) => patrols.filter(({ outcome }) => outcome === 'lost').length;
const tons = (patrols: Patrols) => mean(patrols.map(({ tonnage }) => tonnage));

const ace = sail('ace');

test('the ace sinks ships and lives, where the reckless captain is sunk', () => {
  expect(ace.map(({ fault }) => fault)).toEqual(ace.map(() => null));
  expect(ace.filter(({ shipsSunk }) => shipsSunk > 0).length).toBeGreaterThanOrEqual(4);
  expect(losses(sail('reckless'))).toBeGreaterThanOrEqual(Math.max(2, 2 * losses(ace)));
});

test.each([
  ['deaf', 1 / 4],
  ['lazy', 1 / 2],
] as const)('the %s captain, who skips the craft, sinks far less', (captain, share) => {
  expect(tons(sail(captain))).toBeLessThanOrEqual(share * tons(ace));
});

test('the ace wins the first attack', () => {
  const patrol = soak({ seed: 1, difficulty: 'cadet', scenario: SCENARIOS.convoy }, 'ace', 600);
  expect(patrol.tonnage).toBeGreaterThan(3500);
});
