import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Step, StepResult } from './steps';

const RESULTS = 'dist/test-results.json';
/** One to spare, since a browser test spends much of its time waiting on the game's clock. */
const WORKERS = Math.min(8, availableParallelism() + 1);

/** Runs projects of jest.config.js on every core. Jest prints as it goes, so run this step alone. */
export function jestStep(name: string, ...projects: string[]): Step {
  async function run(): Promise<StepResult> {
    mkdirSync(path.dirname(RESULTS), { recursive: true });
    rmSync(RESULTS, { force: true });
    const flags = `--maxWorkers ${WORKERS} --json --outputFile ${RESULTS}`;
    const command = `jest --selectProjects ${projects.join(' ')} ${flags}`;
    const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
    const results = JSON.parse(readFileSync(RESULTS, 'utf8'));
    // A file that cannot even load has no failed tests, but has still failed.
    const failed = results.numFailedTests + results.numRuntimeErrorTestSuites;
    return { passed: results.numPassedTests, failed: Math.max(failed, status === 0 ? 0 : 1) };
  }
  return { name, run };
}
