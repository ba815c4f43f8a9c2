import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { minVersion, satisfies, subset } from 'semver';

const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const lowest = minVersion(engines.node)!;

// A package for one processor alone is optional, and npm leaves it out where it does not fit.
const required = Object.entries<any>(packages).filter(
  ([folder, locked]) => folder !== '' && !locked.optional && locked.engines?.node,
);

test('every locked package runs on every Node that `engines` allows', () => {
  const narrower = required.filter(([, locked]) => !subset(engines.node, locked.engines.node));
  expect(narrower.map(([folder, locked]) => `${folder}: ${locked.engines.node}`)).toEqual([]);
});

test('`engines` shuts out no Node below it that the packages would all run on', () => {
  const justBelow = `${lowest.major}.${lowest.minor - 1}.99`;
  expect(required.some(([, locked]) => !satisfies(justBelow, locked.engines.node))).toBe(true);
});

describe('the npm scripts', () => {
  function launchOn(version: string) {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const flags = ['--import', `data:text/javascript,${pretend}`];
    const script = ['tools/project/launch.js', 'src/core/numbers.ts'];
    return spawnSync(process.execPath, [...flags, ...script], { encoding: 'utf8' });
  }

  test.each(['18.20.4', '20.9.0', '20.18.3'])('refuse Node %s, and name the need', (version) => {
    expect(launchOn(version)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`needs Node.js ${lowest} or later, and this is ${version}`),
    });
  });

  test.each([
    ['21.7.3', '22.13.0'],
    ['22.12.0', '22.13.0'],
    ['23.11.0', '24'],
  ])('warn of Node %s, which `engines` leaves out, and name the next', (version, next) => {
    expect(launchOn(version)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining(`Node.js ${next} or later, and this is ${version}`),
    });
  });

  test.each([String(lowest), '22.13.0', '24.0.0', '26.1.0'])('start on Node %s', (version) => {
    expect(launchOn(version)).toMatchObject({ status: 0, stderr: '' });
  });
});
