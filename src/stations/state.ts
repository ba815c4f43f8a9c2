import type { Curve } from '../core/acoustics/medium';
import type { BoatStatus } from '../core/boat';
import type { Optics, Outcome, ShipClass, Weather } from '../core/reports';
import type { Lookout } from '../core/sighting';
import type { DifficultyId } from '../core/tuning/difficulty';
import type { Fit } from '../core/tuning/refits';
import type { Lesson, Mission } from './conn/state';
import { createCrew, type Crew } from './crew/state';
import { createFireControl, type FireControl } from './fire-control/state';
import type { Pilotage } from './helm/state';
import { createPlot, type Plot } from './plot/state';
import { createScore, type Score } from './radio/score';
import { createTeleprinter, type Teleprinter } from './radio/state';
import { createSonar, type Sonar } from './sonar/state';
import { expectWater, type KnownWater } from './sonar/water';

export interface Periscope {
  bearingDeg: number;
  highPower: boolean;
  /** The stadimeter's knobs. An angle on the bow is positive to starboard. */
  split: { isIn: boolean; shipClass: ShipClass; angleDeg: number; bowAngleDeg: number };
  /** Null while the scope is down. */
  optics: Optics | null;
  /** The ships that could be watching us, at the ranges judged by eye at the last clear look. */
  look: {
    tick: number;
    watchers: { lookout: Lookout; rangeM: number }[];
    fireRangeM: number | null;
  } | null;
}

/** All that the crew believes, as plain data. It is built from reports and commands alone. */
export interface Stations {
  tick: number;
  difficulty: DifficultyId;
  fit: Fit;
  mission: Mission;
  /** Null except while the coxswain is teaching. */
  lesson: Lesson | null;
  boat: BoatStatus;
  weather: Weather;
  water: KnownWater;
  pilotage: Pilotage;
  sonar: Sonar;
  fireControl: FireControl;
  periscope: Periscope;
  teleprinter: Teleprinter;
  plot: Plot;
  crew: Crew;
  score: Score;
  /** By the patrol's clock. Null unless Flag has sent the tender, and she has not been met. */
  tenderUntilS: number | null;
  outcome: Outcome | null;
}

/** What players and bots see. It is the live state, so copy whatever must outlast the tick. */
export type View = Readonly<Stations>;

export function createStations(
  { difficulty, fit, mission }: Pick<Stations, 'difficulty' | 'fit' | 'mission'>,
  boat: BoatStatus,
  weather: Weather,
  almanac: Curve,
): Stations {
  return {
    tick: 0,
    difficulty,
    fit,
    mission,
    lesson: null,
    boat,
    weather,
    water: expectWater(almanac),
    pilotage: { soundings: [], hazard: null },
    sonar: createSonar(boat.headingDeg),
    fireControl: createFireControl(boat),
    periscope: {
      bearingDeg: boat.headingDeg,
      highPower: false,
      split: { isIn: false, shipClass: 'freighter', angleDeg: 0.5, bowAngleDeg: 0 },
      optics: null,
      look: null,
    },
    teleprinter: createTeleprinter(weather.place),
    plot: createPlot(),
    crew: createCrew(),
    score: createScore(),
    tenderUntilS: null,
    outcome: null,
  };
}
