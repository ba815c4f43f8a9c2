import type { RecorderMemory } from '../../replay/recorder';
import type { Samples } from '../../replay/replay';
import { COLUMNS, emptySamples, lastSampleS } from '../../replay/samples';
import { listPatches, type Patch } from './patches';

type Recorded = RecorderMemory['record'];
type ListName = {
  [Name in keyof Recorded]-?: Recorded[Name] extends unknown[] ? Name : never;
}[keyof Recorded];

/** These lists' items gain a sample each second for as long as they last. */
const SAMPLED = ['tracks', 'beliefs'] as const;
const SAMPLES_EACH = 4000;
/** The others' items never change once they are recorded. With each, how many make a patch. */
const FINISHED: Readonly<Record<Exclude<ListName, (typeof SAMPLED)[number]>, number>> = {
  hunts: 20,
  events: 100,
  commands: 200,
  snapshots: 1,
};

/** How far a recording had got. Its lists only grow, so this is all it takes to find what is new. */
export interface Extent {
  timeS: number;
  counts: Record<ListName, number>;
}

const PATH = ['memory', 'record'];

export function extentOf(record: Recorded): Extent {
  const lists = [...SAMPLED, ...Object.keys(FINISHED)] as ListName[];
  const counts = Object.fromEntries(lists.map((list) => [list, record[list].length]));
  return { timeS: lastSampleS(record.tracks[0]), counts: counts as Extent['counts'] };
}

/** All but the samples, copied now, since such a field as `sunkS` may yet change. */
function headingOf(samples: Samples): object {
  const heading: Partial<Samples> = { ...samples };
  for (const column of COLUMNS) heading[column] = undefined;
  return heading;
}

function* samplePatches(
  path: Patch[0],
  samples: Samples,
  fromS: number,
  toS: number,
): Generator<Patch> {
  const from = Math.max(0, fromS + 1 - samples.firstS);
  const to = Math.min(samples.eastM.length, toS + 1 - samples.firstS);
  for (const column of COLUMNS)
    yield* listPatches([...path, column], samples[column], [from, to], SAMPLES_EACH);
}

/**
 * What has been recorded since an extent, or with none, all of it. The patches come one by one, and
 * show the recording as it was at this call, even if the patrol goes on meanwhile.
 */
export function recordingPatches(record: Recorded, since: Extent | null): Iterable<Patch> {
  const now = extentOf(record);
  const sinceS = since?.timeS ?? -Infinity;
  const growing = SAMPLED.flatMap((list) =>
    (record[list] as Samples[]).flatMap((samples, index) =>
      lastSampleS(samples) < sinceS ? [] : [{ list, index, samples, heading: headingOf(samples) }],
    ),
  );

  function* patches(): Generator<Patch> {
    if (!since) {
      const emptied = Object.fromEntries(Object.keys(now.counts).map((list) => [list, []]));
      yield [[], { memory: { record: { ...record, ...emptied } } }];
    }
    for (const { list, index, samples, heading } of growing) {
      const path = [...PATH, list, index];
      if (index < (since?.counts[list] ?? 0)) yield [path, heading];
      else yield [[...PATH, list], [{ ...heading, ...emptySamples(samples.firstS) }]];
      yield* samplePatches(path, samples, sinceS, now.timeS);
    }
    for (const list of Object.keys(FINISHED) as (keyof typeof FINISHED)[]) {
      const span = [since?.counts[list] ?? 0, now.counts[list]] as const;
      yield* listPatches([...PATH, list], record[list], span, FINISHED[list]);
    }
  }
  return patches();
}
