import { exec } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { from, lastValueFrom, mergeMap } from 'rxjs';

export interface StepResult {
  passed: number;
  failed: number;
  /** What the step has to say, held back so that steps which run together do not mix their lines. */
  output?: string;
}

export interface Step {
  name: string;
  run(): Promise<StepResult>;
}

/** A step that is one check. npm has put the project's own programs on the PATH. */
export function commandStep(name: string, command: string): Step {
  const run = (): Promise<StepResult> =>
    new Promise((resolve) => {
      exec(command, { maxBuffer: Infinity }, (failure, stdout, stderr) =>
        resolve(
          failure ? { passed: 0, failed: 1, output: stdout + stderr } : { passed: 1, failed: 0 },
        ),
      );
    });
  return { name, run };
}

const secondsSince = (startMs: number): string =>
  `${((performance.now() - startMs) / 1000).toFixed(1)} s`;

/** Runs steps, times them and adds up their results. One that fails does not stop the others. */
export class StepRunner {
  private readonly startMs = performance.now();
  private readonly total = { passed: 0, failed: 0 };
  private readonly failures: Step[] = [];

  /** Starts them in order, one on each core. */
  async run(...steps: Step[]): Promise<void> {
    const finished$ = from(steps).pipe(
      mergeMap((step) => this.runOne(step), availableParallelism()),
    );
    await lastValueFrom(finished$);
  }

  hasFailed(step: Step): boolean {
    return this.failures.includes(step);
  }

  finish(): void {
    const { total, failures } = this;
    if (failures.length > 0)
      console.log(`\nFailed: ${failures.map(({ name }) => name).join('; ')}`);
    console.log(`\nTook ${secondsSince(this.startMs)}`);
    console.log(`${total.passed} passed, ${total.failed} failed`);
    process.exitCode = total.failed > 0 ? 1 : 0;
  }

  private async runOne(step: Step): Promise<void> {
    const startMs = performance.now();
    const { passed, failed, output } = await step
      .run()
      .catch((error: Error) => ({ passed: 0, failed: 1, output: error.message }));
    this.total.passed += passed;
    this.total.failed += failed;
    if (failed > 0) this.failures.push(step);
    console.log(`${failed > 0 ? '✗' : '✓'} ${step.name}: ${secondsSince(startMs)}`);
    if (output) console.log(output);
  }
}
