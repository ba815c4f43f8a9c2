/** Adds to a document at a path: items to the end of a list, or fields to an object. */
export type Patch = [path: (string | number)[], addition: object];

export function applyPatch(document: object, [path, addition]: Patch): void {
  let target = document;
  for (const step of path) {
    if (!Object.hasOwn(target, step)) throw new RangeError(`Nothing lies at ${path.join('.')}.`);
    target = (target as Record<string | number, object>)[step];
  }
  if (Array.isArray(target)) for (const item of addition as unknown[]) target.push(item);
  else Object.assign(target, addition);
}

/** Part of a list, a few items to a patch, so that no one patch takes long to write. */
export function* listPatches(
  path: Patch[0],
  list: readonly unknown[],
  [from, to]: readonly [number, number],
  itemsEach: number,
): Generator<Patch> {
  for (let at = from; at < to; at += itemsEach)
    yield [path, list.slice(at, Math.min(to, at + itemsEach))];
}
