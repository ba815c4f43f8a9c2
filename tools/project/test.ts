import { ensureChromium } from '../browser/ensureChromium';
import { jestStep } from './jestStep';
import { LINTERS } from './linters';
import { commandStep, StepRunner } from './steps';

const build = commandStep('production build', 'npm run build');

const runner = new StepRunner();
await runner.run(build, ...LINTERS);
await runner.run(jestStep('unit tests', 'unit'));
if (!runner.hasFailed(build)) {
  await runner.run(jestStep('command-line tests', 'cli'));
  ensureChromium();
  await runner.run(jestStep('browser tests', 'browser'));
}
runner.finish();
