export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at one value and 1 at the other, easing between them. */
export function smoothstep(value: number, zeroAt = 0, oneAt = 1): number {
  const share = clamp((value - zeroAt) / (oneAt - zeroAt), 0, 1);
  return share * share * (3 - 2 * share);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Moves toward a goal by at most one step, and lands on it exactly. */
export function approach(value: number, goal: number, maxStep: number): number {
  if (Math.abs(goal - value) <= maxStep) return goal;
  return value + Math.sign(goal - value) * maxStep;
}

export function roundToStep(value: number, step: number): number {
  // Adding zero turns -0 into 0, which is what JSON would store.
  return Math.round(value / step) * step + 0;
}

/** Reads between the entries of a table, and holds its end values beyond them. */
export function lerpTable(table: readonly number[], index: number): number {
  const within = clamp(index, 0, table.length - 1);
  const below = Math.min(Math.floor(within), table.length - 2);
  return lerp(table[below], table[below + 1], within - below);
}

/** The item that is least far off, if any is within the limit. Of equals, the last. */
export function nearestWithin<Item>(
  items: readonly Item[],
  limit: number,
  distanceOf: (item: Item) => number,
): Item | undefined {
  let nearest: Item | undefined;
  let least = limit;
  for (const item of items) {
    const distance = distanceOf(item);
    if (distance > least) continue;
    nearest = item;
    least = distance;
  }
  return nearest;
}
