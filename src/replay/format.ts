import { checksumOf, unaltered } from '../core/checksum';
import {
  FORMAT_VERSION,
  isReadableVersion,
  lift,
  liftRerunnable,
  type Rerunnable,
} from '../migrations/chain';
import { parseToFirstFault } from './schemas';
import {
  FURTHEST_M,
  REPLAY_FORMAT,
  replaySchema,
  type HuntFrame,
  type Replay,
  type Samples,
} from './replay';
import { COLUMNS, lastSampleS } from './samples';

/** Nothing in the sea comes near these. */
const FURTHEST: Readonly<Record<(typeof COLUMNS)[number], number>> = {
  eastM: FURTHEST_M,
  northM: FURTHEST_M,
  depthDm: 1_000_000,
  headingDeg: 360,
  speedDmps: 10_000,
};

function mapColumns<Columns extends Samples>(
  samples: Columns,
  change: (column: number[]) => number[],
): Columns {
  const changed = { ...samples };
  for (const name of COLUMNS) changed[name] = change(samples[name]);
  return changed;
}

function mapSamples(replay: Replay, change: (column: number[]) => number[]): Replay {
  return {
    ...replay,
    tracks: replay.tracks.map((track) => mapColumns(track, change)),
    beliefs: replay.beliefs.map((belief) => mapColumns(belief, change)),
  };
}

const toSteps = (column: number[]): number[] =>
  column.map((value, at) => value - (column[at - 1] ?? 0));

function fromSteps(steps: number[]): number[] {
  let total = 0;
  return steps.map((step) => (total += step));
}

/** The file holds each sample as its step from the last, which zips to a tenth of the size. */
export function encodeReplay(replay: Replay): string {
  return JSON.stringify({
    format: REPLAY_FORMAT,
    version: FORMAT_VERSION,
    ...mapSamples(replay, toSteps),
    checksum: checksumOf(JSON.stringify([replay.commands, replay.snapshots])),
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const isOurs = text.slice(0, 200).includes(REPLAY_FORMAT);
    throw new Error(
      isOurs ? 'the replay is cut short or damaged.' : 'it is not a Flaming Datum replay.',
      { cause },
    );
  }
}

/** What the schema cannot say: that the parts agree with each other. */
function disagreement({ summary, tracks, beliefs, hunts, events }: Replay): string | null {
  const isRagged = (samples: Samples): boolean =>
    samples.eastM.length === 0 ||
    COLUMNS.some((name) => samples[name].length !== samples.eastM.length);
  if ([...tracks, ...beliefs].some(isRagged)) return 'a track has lost some of its samples';
  const [own] = tracks;
  const isCovered = own.firstS === summary.startS && Math.floor(summary.endS) === lastSampleS(own);
  if (own.kind !== 'own-boat' || !isCovered)
    return "our own boat's track does not cover the patrol";
  const isWild = (samples: Samples): boolean =>
    COLUMNS.some((name) => samples[name].some((value) => Math.abs(value) > FURTHEST[name]));
  if ([...tracks, ...beliefs].some(isWild)) return 'a track has an impossible place or speed';
  if (new Set(tracks.map(({ id }) => id)).size < tracks.length)
    return 'two tracks have the same id';
  const isOutside = (samples: Samples): boolean =>
    samples.firstS < own.firstS || lastSampleS(samples) > summary.endS;
  if ([...tracks, ...beliefs].some(isOutside)) return 'a track lies outside the time of the patrol';
  const hasLostGuesses = ({ east, north, depth }: HuntFrame): boolean =>
    east.length === 0 || north.length !== east.length || depth.length !== east.length;
  if (hunts.some(hasLostGuesses)) return "the escorts' belief has lost some of its guesses";
  const timesS = [...events, ...hunts].map(({ timeS }) => timeS);
  if (timesS.some((timeS) => timeS < summary.startS || timeS > summary.endS))
    return 'an event lies outside the time of the patrol';
  if (tracks.some(({ sunkS }) => sunkS !== null && sunkS > summary.endS))
    return 'a ship sinks after the end of the patrol';
  const isUnordered = (timed: { timeS: number }[]): boolean =>
    timed.some(({ timeS }, at) => timeS < timed[at - 1]?.timeS);
  return isUnordered(events) || isUnordered(hunts) ? 'its events are out of order' : null;
}

/** The commands and snapshots as they were written, lifted to today's shape, or else none. */
function rerunnableIn(document: Record<string, unknown>, version: number): Rerunnable {
  try {
    const written = [document.commands, document.snapshots] as const;
    const [commands, snapshots] = unaltered(written, document.checksum);
    return liftRerunnable({ commands, snapshots } as Rerunnable, version);
  } catch {
    return { commands: [], snapshots: [] };
  }
}

function lifted(document: Record<string, unknown>, version: number): object {
  const rerunnable = rerunnableIn(document, version);
  try {
    return { ...(lift('recording', document, version) as object), ...rerunnable };
  } catch (cause) {
    throw new Error('the replay is damaged.', { cause });
  }
}

/** Throws an error that names the cause, worded to follow "Cannot open this file:". */
export function decodeReplay(text: string): Replay {
  const document = parseJson(text) as Record<string, unknown> | null;
  if (document?.format !== REPLAY_FORMAT) throw new Error('it is not a Flaming Datum replay.');
  const { version } = document;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new Error(
      `it is a version ${version} replay, from a newer game. This one reads up to version ${FORMAT_VERSION}.`,
    );
  }
  if (!isReadableVersion(version)) throw new Error('the replay is damaged at "version".');
  const parsed = parseToFirstFault(replaySchema, lifted(document, version));
  if (!parsed.success)
    throw new Error(`the replay is damaged at "${parsed.error.issues[0].path.join('.')}".`);
  const replay = mapSamples(parsed.data, fromSteps);
  const fault = disagreement(replay);
  if (fault) throw new Error(`the replay is damaged: ${fault}.`);
  return replay;
}
