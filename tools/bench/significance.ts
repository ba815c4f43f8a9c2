/** Two equally good methods differ by this many standard errors, one way, once in 100 comparisons. */
export const CONVINCING_ERRORS = 2.33;

/**
 * How far one count of successes exceeds another, in standard errors of their difference (the pooled
 * two-proportion z-test). Giving both the same seeds only makes this cautious.
 */
export function gainInErrors(successes: number, baseline: number, trials: number): number {
  const pooled = (successes + baseline) / (2 * trials);
  const error = Math.sqrt(2 * trials * pooled * (1 - pooled));
  return error === 0 ? 0 : (successes - baseline) / error;
}
