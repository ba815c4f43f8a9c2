import { ensureChromium } from '../browser/ensureChromium';
import { warmProfile } from '../browser/profile';
import { jestStep } from './jestStep';
import { LINTERS } from './linters';
import { commandStep, StepRunner, type Step } from './steps';

const build = commandStep('production build', 'npm run build');

const browser: Step = {
  name: 'browser and its warm profile',
  async run() {
    ensureChromium();
    await warmProfile();
    return { passed: 1, failed: 0 };
  },
};

const runner = new StepRunner();
await runner.run(build, ...LINTERS);
if (runner.hasFailed(build)) {
  await runner.run(jestStep('unit tests', 'unit', 'players'));
} else {
  await runner.run(browser);
  await runner.run(
    jestStep('browser, command-line and unit tests', 'browser', 'cli', 'players', 'unit'),
  );
}
runner.finish();
