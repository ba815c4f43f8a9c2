import { json, refusal, run } from './command';

const SMALL = ['--seeds', '1-8', '--particles', '1000'];

test('hunt reports a run of seeds as JSON, the same each time', () => {
  const [first, second] = [0, 1].map(() => json('hunt', '--player', 'greedy', ...SMALL));
  expect({ ...first, wallSeconds: 0 }).toEqual({ ...second, wallSeconds: 0 });
  expect(first.hunts).toBe(8);
  expect(first.wins + first.escapes + first.outOfAttacks + first.outOfTime).toBe(8);
  expect(first.wallSeconds).toBeGreaterThan(0);
  expect(first.coverage90).toBeGreaterThan(first.coverage50);
});

test('hunt prints win rates by habit, with intervals', () => {
  expect(run('hunt', '--player', 'planner', ...SMALL).stdout).toMatch(
    /^All +8 +\d +[\d.]+% \([\d.]+–[\d.]+\)$/m,
  );
});

test('hunt gives no hit rate where nothing was fired', () => {
  const { stdout } = run('hunt', '--player', 'random', '--seeds', '2', '--particles', '500');
  expect(stdout).toMatch(/^Attacks: none\.$/m);
});

test('hunt refuses what it cannot play', () => {
  expect(refusal('hunt', '--player', 'toString', ...SMALL)).toMatch('Choose from: random, datum');
  expect(refusal('hunt', '--player', 'greedy', '--seeds', '9-3')).toMatch('first and a last seed');
  expect(refusal('hunt', '--player', 'greedy', '--seeds', '1', '--particles', '0')).toMatch(
    'at least 100',
  );
  expect(refusal('hunt', '--seeds', '1')).toMatch('--player');
});
