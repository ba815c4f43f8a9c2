import { newKey, STORES, type FaultReport } from './stores';

const FAULTS_KEPT = 20;

export async function storeFault(report: FaultReport, key = newKey()): Promise<void> {
  await STORES.faults.update(key, () => report);
  await STORES.faults.prune((found) =>
    found
      .toSorted((first, second) => second.value.atMs - first.value.atMs)
      .slice(FAULTS_KEPT)
      .map((each) => each.key),
  );
}
