import {
  CRIPPLE_AND_FINISH,
  FIRST_SHOT,
  PERISCOPE,
  SONAR_ATTACK,
  STATION_DRILL,
  THE_ROOM,
} from './drills';
import type { Exercise } from './exercise';
import { LIVE_EXERCISES } from './liveExercises';
import { COUNTING_TURNS, NAMING_A_SHIP } from './sonarDrills';
import { SPLITTING_THE_IMAGE, WORKING_THE_PLOT } from './plotDrills';
import { READING_THE_WATER } from './waterDrill';

export interface Chapter {
  title: string;
  teaches: string;
  exercises: readonly Exercise[];
}

export const CHAPTERS = {
  'first-shot': {
    title: 'First shot',
    teaches: 'An easy shot, already set up.',
    exercises: [FIRST_SHOT],
  },
  room: {
    title: 'The room',
    teaches: 'Walking, stations, spoken orders and the wheel.',
    exercises: [THE_ROOM],
  },
  stations: {
    title: 'Station drill',
    teaches: 'Telegraph, helm, depth, masts, blow and air.',
    exercises: [STATION_DRILL],
  },
  sonar: {
    title: 'Sonar and fire control',
    teaches: 'Lock, classify, two legs, ping, solve, fire and steer.',
    exercises: [SONAR_ATTACK],
  },
  periscope: {
    title: 'The periscope',
    teaches: 'Depth, power, stadimeter, exposure, and finishing a cripple.',
    exercises: [PERISCOPE, CRIPPLE_AND_FINISH],
  },
  live: {
    title: 'Live exercises',
    teaches: 'Weather, an escort, damage, a torpedo and a submarine.',
    exercises: LIVE_EXERCISES,
  },
  water: {
    title: 'Reading the water',
    teaches: 'The trace, a probe, and the best depths to listen and to hide.',
    exercises: [READING_THE_WATER],
  },
  lines: {
    title: 'Naming a ship',
    teaches: 'Narrowband lines, and the recognition book.',
    exercises: [NAMING_A_SHIP],
  },
  turns: {
    title: 'Counting turns',
    teaches: 'Shaft, blades, and her speed for the TDC.',
    exercises: [COUNTING_TURNS],
  },
  plot: {
    title: 'Working the plot',
    teaches: 'Dividers, waypoints, every contact at once, and an intercept.',
    exercises: [WORKING_THE_PLOT],
  },
  split: {
    title: 'The split image',
    teaches: 'Her class, her range by your own eye, and her angle on the bow.',
    exercises: [SPLITTING_THE_IMAGE],
  },
} as const satisfies Record<string, Chapter>;

export type ChapterId = keyof typeof CHAPTERS;
/** A newcomer can do without these, so they are no part of the first watch. */
const CRAFTS: readonly ChapterId[] = ['water', 'lines', 'turns', 'plot', 'split'];
export const FIRST_WATCH = (Object.keys(CHAPTERS) as ChapterId[]).filter(
  (id) => !CRAFTS.includes(id),
);
export const DRILLS = [...FIRST_WATCH.slice(1), ...CRAFTS];
