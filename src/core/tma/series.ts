// What bearings and frequencies have in common: each is a smooth curve under noise, with a few wild values.

const MAX_RUNS = 25;
/** How many readings the typical noise is worth, when few have been taken. */
const TYPICAL_NOISE_COUNT = 2;
const WILD_ERRORS = 4.5;
const NEIGHBOURS = 3;
/** Chance seldom makes the averages scatter this much more than single readings imply. */
const LINGERING_RATIO = 1.35;
/** Lingering errors also tie neighbouring averages together, which hides part of their scatter. */
const LINGERING_MARGIN = 1.15;
/** The median of a normal variable's magnitude, in standard deviations. */
const MEDIAN_DEVIATION = 0.6745;

/** One reading, or the average of a run of them, and its place on the curve. */
export interface Sampled<Reading = { timeS: number; count: number }> {
  reading: Reading;
  value: number;
}

/** By insertion for the short lists that are nearly all of the work. Reorders the list. */
export function quickMedian(values: number[]): number {
  if (values.length > 16) return Float64Array.from(values).sort()[values.length >> 1];
  for (let end = 1; end < values.length; end++) {
    const value = values[end];
    let index = end;
    for (; index > 0 && values[index - 1] > value; index--) values[index] = values[index - 1];
    values[index] = value;
  }
  return values[values.length >> 1] ?? 0;
}

/** Splits into runs of like length, none of which bridges a long silence. */
export function splitIntoRuns<Item>(
  items: readonly Item[],
  timeOf: (item: Item) => number,
): Item[][] {
  const length = Math.ceil(items.length / MAX_RUNS);
  const longestS = (2 * (timeOf(items[items.length - 1]) - timeOf(items[0]))) / MAX_RUNS;
  const runs: Item[][] = [[items[0]]];
  for (let index = 1; index < items.length; index++) {
    const run = runs[runs.length - 1];
    const fits = run.length < length && timeOf(items[index]) - timeOf(run[0]) <= longestS;
    if (fits) run.push(items[index]);
    else runs.push([items[index]]);
  }
  return runs;
}

/** The furthest that noise takes a value from its neighbours. */
export function wildLimit(series: readonly Sampled[], typicalNoise: number): number {
  const steps = series.slice(1).map(({ value }, index) => Math.abs(value - series[index].value));
  const noise = quickMedian(steps) / (MEDIAN_DEVIATION * Math.SQRT2);
  return WILD_ERRORS * Math.max(noise, typicalNoise / 2);
}

/** Each value is held against the median of its neighbours, so that a zig does not count. */
export function withoutWild<Item extends Sampled>(series: readonly Item[], limit: number): Item[] {
  const width = Math.min(series.length, 2 * NEIGHBOURS + 1);
  const window = new Array<number>(width).fill(0);
  return series.filter(({ value }, index) => {
    const first = Math.min(Math.max(0, index - NEIGHBOURS), series.length - width);
    for (let offset = 0; offset < width; offset++) window[offset] = series[first + offset].value;
    return Math.abs(value - quickMedian(window)) <= limit;
  });
}

/** From second differences, which a wrong track barely changes. */
function scatter(series: readonly Sampled[], typicalNoise: number, stepLimit: number): number {
  let sum = TYPICAL_NOISE_COUNT * typicalNoise ** 2;
  let count = TYPICAL_NOISE_COUNT;
  for (let index = 2; index < series.length; index++) {
    const [first, middle, last] = [series[index - 2], series[index - 1], series[index]];
    const bend = first.value - 2 * middle.value + last.value;
    const counts = 1 / first.reading.count + 4 / middle.reading.count + 1 / last.reading.count;
    sum += Math.min((bend * bend) / counts, stepLimit * stepLimit);
    count++;
  }
  return Math.sqrt(sum / count);
}

/** The standard error of one reading. A bend past `stepLimit` is a real step in the curve. */
export function noiseOf(
  singles: readonly Sampled[],
  averages: readonly Sampled[],
  typicalNoise: number,
  stepLimit = Infinity,
): number {
  // Errors that linger, as a tracking dial's do, show only in the scatter of the averages.
  const singly = scatter(singles, typicalNoise, stepLimit);
  const inRuns = scatter(averages, typicalNoise, stepLimit);
  return inRuns > LINGERING_RATIO * singly ? inRuns * LINGERING_MARGIN : singly;
}
