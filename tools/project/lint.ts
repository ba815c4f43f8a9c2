import { LINTERS } from './linters';
import { StepRunner } from './steps';

const runner = new StepRunner();
await runner.run(...LINTERS);
runner.finish();
