/** Leaves most of an 8 ms allowance for the step that overruns it. */
const SLICE_MS = 2;

/** Spreads background work over many short tasks, so that it never holds up a frame. */
export class Pacer {
  /** While the player waits for the work, it runs straight through. */
  isHurried = false;
  private sliceBeganMs = -Infinity;

  readonly pause = async (): Promise<void> => {
    // A hidden page draws nothing, and its timers are slowed to a crawl.
    if (this.isHurried || globalThis.document?.hidden) return;
    if (performance.now() - this.sliceBeganMs < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    this.sliceBeganMs = performance.now();
  };

  async run<Result>(steps: Generator<void, Result>): Promise<Result> {
    for (;;) {
      await this.pause();
      const step = steps.next();
      if (step.done) return step.value;
    }
  }
}
