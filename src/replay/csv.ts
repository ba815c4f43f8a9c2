import Papa from 'papaparse';
import type { Place } from '../core/atlas/place';
import { lonLatOf } from '../core/gap';
import { mpsToKnots } from '../core/units';
import type { Replay, Track } from './replay';
import { sampleAt } from './samples';

const LINE_END = '\r\n';
const ROWS_A_PIECE = 3600;
const FIELDS = [
  'timeS',
  'id',
  'name',
  'kind',
  'side',
  'eastM',
  'northM',
  'depthM',
  'headingDeg',
  'speedKt',
  'longitudeDeg',
  'latitudeDeg',
  'sunk',
];

function rowsOf(track: Track, place: Place | null, from: number): string {
  const { id, name, kind, side, firstS, sunkS } = track;
  // A spreadsheet would run a name that begins like a formula.
  const identity = Papa.unparse([[id, name, kind, side]], { escapeFormulae: /^[=+\-@\t\r]/ });
  const rows = track.eastM.slice(from, from + ROWS_A_PIECE).map((_, nth) => {
    const index = from + nth;
    const pose = sampleAt(track, index);
    const { eastM, northM, depthM, headingDeg } = pose;
    const timeS = firstS + index;
    const speedKt = Number(mpsToKnots(pose.speedMps).toFixed(1));
    const onGlobe = lonLatOf(place, pose).map((angleDeg) => Number(angleDeg.toFixed(6)));
    const isSunk = sunkS !== null && timeS >= sunkS;
    return [timeS, identity, eastM, northM, depthM, headingDeg, speedKt, ...onGlobe, isSunk].join();
  });
  return rows.join(LINE_END) + LINE_END;
}

/** One row for each second of each track, track by track. It comes in pieces, since there can be millions. */
export function* tracksCsv({ tracks, place = null }: Replay): Generator<string> {
  yield FIELDS.join() + LINE_END;
  for (const track of tracks)
    for (let from = 0; from < track.eastM.length; from += ROWS_A_PIECE)
      yield rowsOf(track, place, from);
}
