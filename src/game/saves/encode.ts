// A save is lines of JSON: patches that build its document, and last a seal with their checksum.
// The recording's lines come first and never change, so they are stored once, in pieces.
import { checksumOf } from '../../core/checksum';
import { FORMAT_VERSION } from '../../migrations/chain';
import type { PatrolState } from '../patrolState';
import type { Playthrough } from '../playthrough';
import { listPatches, type Patch } from './patches';
import { extentOf, recordingPatches, type Extent } from './recordingPatches';

/** Less than this is not worth a piece of its own, and is written again with the next save. */
const SMALLEST_PIECE_CHARS = 100_000;
const WATERFALL_LINES_EACH = 25;

/** What the pieces stored so far hold. */
export interface SaveMark {
  extent: Extent | null;
  pieces: number;
  chars: number;
  checksum: number;
}

export const NOTHING_SAVED: Readonly<SaveMark> = { extent: null, pieces: 0, chars: 0, checksum: 0 };

export interface SaveDraft {
  /** The lines of one more piece; often there are none. */
  piece: string[];
  /** The lines that follow the pieces, in place of the last save's. */
  ending: string[];
  /** Where the next draft starts, once this one is stored. */
  mark: SaveMark;
  /** The length of the whole save. */
  chars: number;
}

/** The waterfall is most of a state. Its lines never change, so they can wait to be written. */
function statePatches({ state, recording }: Playthrough): [now: string[], later: Patch[]] {
  const { sonar } = state.stations;
  const { rolls } = sonar.waterfall;
  const waterfall = { ...sonar.waterfall, rolls: rolls.map((roll) => ({ ...roll, lines: [] })) };
  const bare: PatrolState = {
    ...state,
    stations: { ...state.stations, sonar: { ...sonar, waterfall } },
  };
  const now: Patch[] = [
    [[], { state: bare }],
    [['memory'], { ...recording.memory, record: undefined }],
  ];
  const later = rolls.flatMap(({ lines }, index) => {
    const path = ['state', 'stations', 'sonar', 'waterfall', 'rolls', index, 'lines'];
    return [...listPatches(path, lines, [0, lines.length], WATERFALL_LINES_EACH)];
  });
  return [now.map((patch) => JSON.stringify(patch)), later];
}

/**
 * The patrol as it is at this call, as what must be added to a mark. The work is done in short steps,
 * between which the patrol may go on.
 */
export function draftSave(playthrough: Playthrough, from: SaveMark): Generator<void, SaveDraft> {
  const { record } = playthrough.recording.memory;
  const extent = extentOf(record);
  const recorded = recordingPatches(record, from.extent);
  const [stateLines, waterfall] = statePatches(playthrough);
  let { chars, checksum } = from;

  function* write(patches: Iterable<Patch | string>): Generator<void, string[]> {
    const lines: string[] = [];
    for (const patch of patches) {
      yield;
      const line = typeof patch === 'string' ? patch : JSON.stringify(patch);
      checksum = checksumOf(line, checksum);
      chars += line.length + 1;
      lines.push(`${line}\n`);
    }
    return lines;
  }

  function* steps(): Generator<void, SaveDraft> {
    const added = yield* write(recorded);
    const isPiece = chars - from.chars >= SMALLEST_PIECE_CHARS;
    const mark = isPiece ? { extent, pieces: from.pieces + 1, chars, checksum } : from;
    const rest = yield* write([
      ...stateLines,
      ...waterfall,
      [[], { mark, version: FORMAT_VERSION }],
    ]);
    rest.push(JSON.stringify({ checksum }));
    if (isPiece) return { piece: added, ending: rest, mark, chars };
    return { piece: [], ending: [...added, ...rest], mark, chars };
  }
  return steps();
}

/** A whole save, at once. */
export function encodeSave(playthrough: Playthrough): string {
  const steps = draftSave(playthrough, NOTHING_SAVED);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return [...step.value.piece, ...step.value.ending].join('');
}
