import { wrapDeg } from '../core/angles';
import type { Place } from '../core/atlas/place';
import { lonLatOf, pointOf } from '../core/gap';
import { horizontalRangeM, trueBearingDeg } from '../core/geometry';
import { DEFAULT_HEAVENS } from '../core/tuning/sea';
import { capitalised } from '../core/words';
import type { Replay, ReplayEvent, Track, TrackKind } from './replay';
import { cornerIndices, lastSampleS, sampleAt, type Pose } from './samples';

// Tacview's "Technical Reference: ACMI flight recordings 2.2", tacview.net/documentation/acmi.

const TYPES: Readonly<Record<TrackKind, string>> = {
  'own-boat': 'Sea+Watercraft+Submarine',
  submarine: 'Sea+Watercraft+Submarine',
  escort: 'Sea+Watercraft+Warship',
  freighter: 'Sea+Watercraft',
  tanker: 'Sea+Watercraft',
  trawler: 'Sea+Watercraft',
  whale: 'Sea+Biologic',
  torpedo: 'Weapon+Torpedo',
  'depth-charge': 'Weapon+Bomb',
  noisemaker: 'Misc+Decoy',
};

const SIDES: Readonly<Record<Track['side'], string>> = {
  own: 'Coalition=Allies,Color=Blue',
  enemy: 'Coalition=Enemies,Color=Red',
  neutral: 'Coalition=Neutrals,Color=Green',
};

/** The game names only the month. */
const patrolDayMs = (month: number = DEFAULT_HEAVENS.month): number =>
  Date.UTC(1962, month - 1, 23);
const MS_PER_HOUR = 3_600_000;
const BOOKMARKED: readonly ReplayEvent['kind'][] = ['launch', 'hit', 'charges', 'end'];

type EventKinds = Readonly<Partial<Record<TrackKind, ReplayEvent['kind']>>>;
const RELEASES: EventKinds = { torpedo: 'launch', 'depth-charge': 'charges', noisemaker: 'decoy' };
const BURSTS: EventKinds = { torpedo: 'hit', 'depth-charge': 'blast' };
/** A second's run of a torpedo and the reach of its fuze, or the spread of a pattern. */
const SAME_PLACE_M = 100;

/** In hexadecimal, and from 1, since object 0 is the recording itself. */
const objectId = (trackId: number): string => (trackId + 1).toString(16);

/** Commas and line ends take a backslash. Bars, backslashes and control codes have no escape. */
function escaped(text: string): string {
  return text
    .replace(/[\\|]/g, '/')
    .replace(/\r\n?/g, '\n')
    .replace(/(?!\n)\p{Cc}/gu, ' ')
    .replace(/[,\n]/g, '\\$&');
}

/** Longitude, latitude, altitude, roll, pitch, yaw, and then east, north and heading on the flat sea. */
function transform(place: Place | null, pose: Pose): string {
  const [longitudeDeg, latitudeDeg] = lonLatOf(place, pose);
  // Away from the patrol's origin, the flat sea's north is not quite the globe's.
  const yawDeg = wrapDeg(
    pose.headingDeg - trueBearingDeg(pose, pointOf(place, [longitudeDeg, latitudeDeg + 0.01])),
  );
  const onGlobe = [
    longitudeDeg.toFixed(7),
    latitudeDeg.toFixed(7),
    0 - pose.depthM,
    0,
    0,
    yawDeg.toFixed(1),
  ];
  return `T=${[...onGlobe, pose.eastM, pose.northM, pose.headingDeg].join('|')}`;
}

type Line = readonly [timeS: number, text: string];

/** Events by the second whose sample is the first to show what they did. */
type Timetable = ReadonlyMap<number, readonly ReplayEvent[]>;

function timetableOf(events: readonly ReplayEvent[]): Timetable {
  const timetable = new Map<number, ReplayEvent[]>();
  for (const event of events) {
    const atS = Math.ceil(event.timeS);
    const alongside = timetable.get(atS) ?? [];
    alongside.push(event);
    timetable.set(atS, alongside);
  }
  return timetable;
}

/** A replay does not link a weapon to its launch or its hit, but they share a second and a place. */
function eventAt(
  events: readonly ReplayEvent[] = [],
  kind: ReplayEvent['kind'] | undefined,
  place: Pose,
): ReplayEvent | undefined {
  return events
    .filter((event) => event.kind === kind && horizontalRangeM(event, place) < SAME_PLACE_M)
    .sort((first, second) => horizontalRangeM(first, place) - horizontalRangeM(second, place))[0];
}

function parentProperty(track: Track, timetable: Timetable): string {
  const release = eventAt(timetable.get(track.firstS), RELEASES[track.kind], sampleAt(track, 0));
  return release ? `,Parent=${objectId(release.trackId)}` : '';
}

/** When a hull sank or a weapon went off; null for anything else. */
function destroyedAtS(track: Track, timetable: Timetable): number | null {
  if (track.sunkS !== null) return Math.max(track.sunkS, track.firstS);
  const lastPose = sampleAt(track, track.eastM.length - 1);
  const burst = eventAt(timetable.get(lastSampleS(track) + 1), BURSTS[track.kind], lastPose);
  return burst?.timeS ?? null;
}

function trackLines(track: Track, place: Place | null, endS: number, timetable: Timetable): Line[] {
  const id = objectId(track.id);
  const name = track.kind === 'own-boat' ? 'Oberon' : capitalised(track.kind.replace('-', ' '));
  const identity = `,Type=${TYPES[track.kind]},Name=${name},CallSign=${escaped(track.name)},${SIDES[track.side]}${parentProperty(track, timetable)}`;
  const lines = cornerIndices(track).map((index): Line => [
    track.firstS + index,
    `${id},${transform(place, sampleAt(track, index))}${index === 0 ? identity : ''}`,
  ]);
  const goneS = lastSampleS(track) + 1;
  const destroyedS = destroyedAtS(track, timetable);
  if (destroyedS !== null) lines.push([destroyedS, `0,Event=Destroyed|${id}|`]);
  if (goneS > endS) return lines;
  // Without this event, Tacview takes any removal for a kill.
  if (destroyedS === null) lines.push([goneS, `0,Event=LeftArea|${id}|`]);
  return [...lines, [goneS, `-${id}`]];
}

function eventLine({ timeS, kind, trackId, text }: ReplayEvent): Line {
  const type = BOOKMARKED.includes(kind) ? 'Bookmark' : 'Message';
  return [timeS, `0,Event=${type}|${objectId(trackId)}|${escaped(text)}`];
}

export function replayAcmi(replay: Replay): string {
  const { summary, startHour, month, place = null, tracks, events } = replay;
  const referenceMs =
    patrolDayMs(month) + 1000 * Math.round((startHour * MS_PER_HOUR) / 1000 - summary.startS);
  const output = [
    '\uFEFFFileType=text/acmi/tacview',
    'FileVersion=2.2',
    `0,ReferenceTime=${new Date(referenceMs).toISOString().replace('.000', '')}`,
    '0,DataSource=Flaming Datum',
    `0,Title=${escaped(summary.title)}`,
  ];
  const timetable = timetableOf(events);
  const lines = [
    ...tracks.flatMap((track) => trackLines(track, place, summary.endS, timetable)),
    ...events.filter(({ text }) => text !== '').map(eventLine),
  ].sort(([firstS], [secondS]) => firstS - secondS);
  lines.forEach(([timeS, text], index) => {
    if (timeS !== lines[index - 1]?.[0]) output.push(`#${Number(timeS.toFixed(3))}`);
    output.push(text);
  });
  return `${output.join('\n')}\n`;
}
