import { degToRad, radToDeg } from '../../core/angles';
import { STATION_IDS, type CrewId, type StationId } from '../../core/stationIds';

/** Metres in the room's frame: +X to starboard, +Y up from the deck, -Z toward the bow. */
export type RoomPoint = readonly [x: number, y: number, z: number];

/**
 * Where a panel's plate hangs. In the plate's own frame the origin is its centre, +X runs to the
 * reader's right, +Y up the plate and +Z out toward the reader. It leans back about its X axis,
 * and then turns about the room's Y axis: unturned, it faces aft.
 */
export interface PanelPlace {
  centreM: RoomPoint;
  turnDeg: number;
  leanDeg: number;
}

export const PANEL_PLACES: Readonly<Record<StationId, PanelPlace>> = {
  sonar: { centreM: [1.72, 1.32, -2.7], turnDeg: -90, leanDeg: 10 },
  'fire-control': { centreM: [1.72, 1.32, -0.6], turnDeg: -90, leanDeg: 10 },
  helm: { centreM: [-1.05, 1.32, -4.05], turnDeg: 0, leanDeg: 10 },
  ballast: { centreM: [-1.72, 1.32, -1.6], turnDeg: 90, leanDeg: 10 },
  'damage-control': { centreM: [-1.72, 1.32, 0.5], turnDeg: 90, leanDeg: 10 },
  radio: { centreM: [-1.72, 1.32, 2.7], turnDeg: 90, leanDeg: 10 },
  plot: { centreM: [1.65, 1.02, 1.9], turnDeg: -90, leanDeg: 68 },
};

/** The pressure hull: a cylinder whose axis runs fore and aft just above the deck. */
export const HULL = { radiusM: 2.7, axisHeightM: 0.15, halfLengthM: 4.5, ribDepthM: 0.11 } as const;

export const ATTACK_PERISCOPE_M: RoomPoint = [0, 0, -1.1];
export const SEARCH_PERISCOPE_M: RoomPoint = [0, 0, 1.25];
export const WELL_RADIUS_M = 0.31;
/** How far the attack periscope sinks into its well. */
export const PERISCOPE_TRAVEL_M = 0.85;
export const LADDER_M: RoomPoint = [0.2, 0, 3.75];
/** The top of the wet locker, a tray on which the mug and the tin slide. */
export const TRAY = { centreM: [1.72, 0.98, 0.65], widthM: 0.4, lengthM: 0.66 } as const;
/** The nodes that slide on the tray: upright cylinders, with their origins underneath. */
export const LOOSE_PROPS = [
  { name: 'prop:mug', radiusM: 0.043, heightM: 0.095 },
  { name: 'prop:tin', radiusM: 0.05, heightM: 0.13 },
] as const;

export const EYE_HEIGHT_M = 1.62;
export const DESK_HEIGHT_M = 0.9;

/** A point on the deck, so far to the reader's right of a plate's centre and so far before it. */
export function beforePanel(station: StationId, rightM: number, outM: number): RoomPoint {
  const { centreM, turnDeg } = PANEL_PLACES[station];
  const [sin, cos] = [Math.sin(degToRad(turnDeg)), Math.cos(degToRad(turnDeg))];
  return [centreM[0] + rightM * cos + outM * sin, 0, centreM[2] - rightM * sin + outM * cos];
}

/** A place on the deck. Yaw is a relative bearing: 0 faces the bow, and 90 faces starboard. */
export interface Stance {
  positionM: RoomPoint;
  yawDeg: number;
}

export interface CrewPost {
  station: StationId;
  working: Stance;
  /** Where he waits while the player has his station. */
  aside: Stance;
  /** How far along the panel he may shuffle, to the right of its centre. */
  roamM: readonly [least: number, most: number];
}

/** `hand` is the side to which he steps: 1 for his right. */
function post(station: StationId, hand: 1 | -1, outM = 0.55): CrewPost {
  const yawDeg = -PANEL_PLACES[station].turnDeg;
  return {
    station,
    // The helm's left end is against the port side.
    roamM: [station === 'helm' ? -0.15 : -0.45, 0.45],
    working: { positionM: beforePanel(station, 0, outM), yawDeg },
    aside: {
      positionM: beforePanel(station, hand * 0.98, outM + 0.03),
      yawDeg: yawDeg - hand * 55,
    },
  };
}

export const CREW_POSTS: Readonly<Record<CrewId, CrewPost>> = {
  sonar: post('sonar', -1),
  'fire-control': post('fire-control', 1),
  helm: post('helm', 1),
  ballast: post('ballast', 1),
  'damage-control': post('damage-control', 1),
  radio: post('radio', -1),
  coxswain: post('plot', 1, 0.64),
};

/** Yaw is as in `Stance`, pitch is positive upward, and the field of view is vertical. */
export interface Eye {
  positionM: RoomPoint;
  yawDeg: number;
  pitchDeg: number;
  fovDeg: number;
}

function view(xM: number, zM: number, yawDeg: number, pitchDeg: number): Eye {
  return { positionM: [xM, EYE_HEIGHT_M, zM], yawDeg, pitchDeg, fovDeg: 62 };
}

/** Where the captain stands when a patrol begins. */
export const CONN = view(0.3, 0.66, 0, -5);

export const VIEWPOINTS = {
  conn: CONN,
  'looking-aft': view(0.7, -2.95, 188, -3),
  'attack-team': view(-0.75, 0.9, 42, -3),
  'diving-team': view(0.75, -2.05, -42, -3),
  'plot-and-tower': view(-0.8, 2.35, 108, 0),
  'whole-room': view(-0.72, 3.1, 12, -3),
  crewman: { ...view(0.3, -1.9, 54, -3), fovDeg: 38 },
} as const satisfies Record<string, Eye>;

/** Floor plans of what a walker cannot enter. Each reaches from the deck to the overhead. */
export type Obstacle =
  | { kind: 'box'; centreM: RoomPoint; widthM: number; lengthM: number }
  | { kind: 'post'; centreM: RoomPoint; radiusM: number };

function block(leftM: number, rightM: number, foreM: number, aftM: number): Obstacle {
  const centreM: RoomPoint = [(leftM + rightM) / 2, 0, (foreM + aftM) / 2];
  return { kind: 'box', centreM, widthM: rightM - leftM, lengthM: aftM - foreM };
}

/** The sides are smooth walls along the desks' edges, so that there is no nook to catch in. */
export const OBSTACLES: readonly Obstacle[] = [
  block(-4, -1.4, -6, 6),
  block(1.4, 4, -6, 6),
  block(-4, 4, -6, -4.22),
  block(-4, 4, 4.22, 6),
  block(-4, -0.25, -6, -3.73),
  block(1.27, 4, 1.1, 2.7),
  block(LADDER_M[0] - 0.22, LADDER_M[0] + 0.22, LADDER_M[2] - 0.04, 6),
  { kind: 'post', centreM: ATTACK_PERISCOPE_M, radiusM: WELL_RADIUS_M },
  { kind: 'post', centreM: SEARCH_PERISCOPE_M, radiusM: WELL_RADIUS_M },
];

/** The stations that have an upright console and a screen. */
export const CONSOLE_STATIONS = STATION_IDS.filter((station) => station !== 'plot');

/** The bulbs of the main lighting: white by day, and red by night. */
export const LAMPS_M: readonly RoomPoint[] = [
  [-0.62, 2.14, -3.2],
  [0.76, 2.16, -3.2],
  [-0.82, 2.12, -1.3],
  [0.76, 2.16, -0.3],
  [-0.82, 2.12, 0.95],
  [-0.72, 2.12, 3.4],
  [0.86, 2.1, 3.1],
];
/** Lamps that hang on a flex from these hooks, and swing. */
export const PENDANT_HOOKS_M: readonly RoomPoint[] = [
  [0.1, 2.72, -2.4],
  [0.3, 2.72, 2.2],
];
export const PENDANT_DROP_M = 0.6;
/** Battery lanterns, which light when the mains fail. */
export const LANTERNS_M: readonly RoomPoint[] = [
  [0.05, 2.1, -4.28],
  [1.5, 1.98, -1.65],
  [-1.5, 1.98, -0.55],
  [1.5, 1.98, 0.85],
  [-0.1, 2.0, 4.28],
];
/** Flanges that give way, in the order in which they do. */
export const LEAKS_M: readonly RoomPoint[] = [
  [-1.42, 2.12, -0.6],
  [1.05, 2.36, -1.8],
  [-1.42, 2.12, -3],
  [1.05, 2.36, 3],
  [-1.42, 2.12, 1.8],
  [1.05, 2.36, 0.6],
];

/** A relative bearing from one place in the room to another, like a stance's yaw. */
export function roomBearingDeg(fromM: RoomPoint, toM: RoomPoint): number {
  return radToDeg(Math.atan2(toM[0] - fromM[0], fromM[2] - toM[2]));
}
