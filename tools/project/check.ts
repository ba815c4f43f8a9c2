import { jestStep } from './jestStep';
import { LINTERS } from './linters';
import { StepRunner } from './steps';

const runner = new StepRunner();
await runner.run(...LINTERS);
await runner.run(jestStep('unit tests', 'unit'));
runner.finish();
