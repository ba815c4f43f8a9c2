import type { Curve } from './acoustics/medium';
import type { Place } from './atlas/place';
import type { BoatStatus, BoatSystem, Mast, TorpedoType, TubeIndex } from './boat';
import type { Point } from './geometry';
import type { Refusal } from './orders';

export type ShipClass = 'freighter' | 'tanker' | 'escort' | 'submarine' | 'trawler';

/** What a noise can be taken for. */
export type SoundClass =
  'merchant' | 'warship' | 'submarine' | 'torpedo' | 'noisemaker' | 'whale' | 'trawler';

export interface Sea {
  /** 0 to 7, and not a whole number while the sea builds. */
  seaState: number;
  windFromDeg: number;
}

export interface Weather extends Sea {
  /** Null for a made-up deep sea, with no land. */
  place: Place | null;
  /** 0 dry, 1 a downpour. */
  rain: number;
  /** 0 clear, 1 overcast. */
  cloud: number;
  visibilityM: number;
  /** Local time, in [0, 24). */
  hour: number;
  /** 1 to 12. It sets the height of the sun. */
  month: number;
  /** How much of the moon is lit, from 0 to 1. */
  moon: number;
}

/** One noise on the hydrophones. Its bearing carries the sensor's error. */
export interface Signal {
  bearingDeg: number;
  /** Above the detection threshold, so never negative. */
  excessDb: number;
  /** No sonarman mistakes his own boat's fish and noisemakers, or a whale's song. */
  known?: 'ours' | 'whale';
}

/** One noise as it sounds in the headphones. For the ear only: no station reasons from it. */
export interface Voice {
  sound: SoundClass;
  bladeRateHz: number;
  excessDb: number;
  /** A ship's own. Anything else has those of its kind. */
  screw?: { blades: number; cavitation: number };
}

/** One second's measure of a steady tone. Its power is in standard errors of the noise, which it includes. */
export interface Tone {
  hz: number;
  power: number;
}

/** The lines of the sound itself, and the rates at which its loudness beats. Each list is in order of pitch. */
export interface Tones {
  lines: Tone[];
  beats: Tone[];
}

interface Sighted {
  /** Stays the same only while the thing stays in view. */
  handle: number;
  bearingDeg: number;
  /** For drawing the picture only: the crew takes ranges with the stadimeter. */
  rangeM: number;
}

/** How a torpedoed ship looks. */
export interface Stricken {
  /** 0 on her marks, 1 about to founder. */
  settled: number;
  /** Positive starboard side down, and bow up. */
  listDeg: number;
  trimDeg: number;
  /** How long she has been on fire; zero if she is not. */
  burntS: number;
  isBackBroken: boolean;
  /** How long her last plunge takes. */
  plungeS: number;
}

export interface ShipSighting extends Sighted {
  shipClass: ShipClass;
  /** Which of her class's silhouettes she has; many ships share each. */
  variant: number;
  headingDeg: number;
  speedMps: number;
  /** Her keel's depth if she is a submarine; otherwise zero. */
  depthM: number;
  signalling: boolean;
  /** Null until she is hit. */
  stricken: Stricken | null;
  /** 0 afloat, 1 gone. */
  sinking: number;
}

/** The head of a torpedo's track of bubbles. */
export interface TrackSighting extends Sighted {
  headingDeg: number;
  runM: number;
}

export interface BurstSighting extends Sighted {
  cause: 'torpedo' | 'depth-charge';
  ageS: number;
}

/** All that an all-round look would show. The lists are empty while the lens is covered. */
export interface Optics {
  /** Of the lens above mean sea level. */
  eyeHeightM: number;
  lensDry: boolean;
  ships: ShipSighting[];
  tracks: TrackSighting[];
  bursts: BurstSighting[];
}

export type Transient =
  | 'launch'
  | 'detonation'
  | 'dud'
  | 'flooding'
  | 'breaking-up'
  | 'attack-run'
  | 'splash'
  | 'depth-charge';

export type WireEnd = 'cut' | 'homing' | 'too-fast' | 'paid-out' | 'run-ended';

/** Something that happened aboard. */
export type Notice =
  | { what: 'fired'; tube: TubeIndex; fish: number; type: TorpedoType }
  | { what: 'tube-ready'; tube: TubeIndex }
  | { what: 'stores-taken' }
  | { what: 'wire-ended'; fish: number; why: WireEnd }
  | { what: 'pinged' }
  | { what: 'sounded'; underKeelM: number }
  | { what: 'bottomed' }
  | { what: 'no-bottom' }
  /** With no water to rise in, she is worked round toward the deep. */
  | { what: 'lifting-off'; isBackingOff: boolean }
  | { what: 'noisemaker-away' }
  | { what: 'probe-away' }
  | { what: 'mast-struck'; mast: Mast }
  | { what: 'head-valve-shut' }
  | { what: 'snorkel-flooded' }
  | { what: 'hull-creak' }
  | { what: 'repaired'; system: BoatSystem };

export type DamageCause =
  'torpedo' | 'depth-charge' | 'collision' | 'grounding' | 'pressure' | 'flooding' | 'bent-scope';

export interface Sinking {
  name: string;
  shipClass: ShipClass;
  /** Negative for a neutral, which counts against the patrol. */
  tonnageGrt: number;
  /** When she broke up, or will, by the patrol's clock. It tells which claim was hers. */
  brokeUpAtS: number;
}

/** Late and rough: it points the way, and is no firing solution. */
export interface ConvoyReport extends Point {
  /** She was within this distance of the place, at this time by the patrol's clock. */
  radiusM: number;
  seenAtS: number;
  courseDeg: number;
  speedMps: number;
}

/** A signal from Flag. */
export type FlagSignal =
  | { what: 'convoy'; wave: number; ships: number; report: ConvoyReport }
  | { what: 'sinking'; sinking: Sinking }
  /** The tender's time is by the patrol's clock, and null if none is sent. */
  | { what: 'wave-over'; wave: number; tenderUntilS: number | null };

/** What the patrol really did, which is told only when it is over. */
export interface Reckoning {
  sinkings: Sinking[];
  /** Hit, and still afloat. */
  damaged: Pick<Sinking, 'name' | 'shipClass'>[];
}

export type Outcome = { result: 'lost'; cause: DamageCause | 'suffocation' } | { result: 'home' };

/** What the sensors tell the stations. Bearings are true, and nothing carries an entity's id. */
export type Report =
  /** Every tick, first. */
  | { kind: 'boat'; boat: BoatStatus }
  /** Every tick, in order of bearing. */
  | { kind: 'passive'; signals: Signal[] }
  /** Once a second: what lies under the hydrophone dial, in decibels above the background. */
  | { kind: 'spectrum'; levelsDb: number[]; voices: Voice[] }
  /** Once a second, from the same beam. */
  | { kind: 'tones'; tones: Tones }
  /** Once a second. */
  | { kind: 'weather'; weather: Weather }
  /** Once, at the start: the water that the crew is told to expect. */
  | { kind: 'almanac'; soundSpeed: Curve }
  /** Once a second: the bathythermograph's reading at the boat's own depth. A probe reads them all. */
  | { kind: 'sound-speed'; readings: Curve }
  /** Every tick while the scope is raised. */
  | { kind: 'optics'; optics: Optics }
  /** Where the target lay from `from` when the ping struck it, `ageS` ago. Doppler: + closing. */
  | {
      kind: 'echo';
      from: Point;
      bearingDeg: number;
      rangeM: number;
      ageS: number;
      dopplerMps: number;
    }
  | { kind: 'reverberation' }
  | { kind: 'enemy-ping'; bearingDeg: number; excessDb: number }
  /** Loudness runs from 0, barely heard, to 1, right alongside. */
  | { kind: 'transient'; sound: Transient; bearingDeg: number; loudness: number }
  | { kind: 'stadimeter'; bearingDeg: number; rangeM: number; shipClass: ShipClass }
  | { kind: 'notice'; notice: Notice }
  | { kind: 'damage'; cause: DamageCause; hullLostPercent: number; systems: BoatSystem[] }
  | { kind: 'refusal'; refusal: Refusal }
  | { kind: 'signal'; signal: FlagSignal }
  /** The periscope has shown her going down. */
  | { kind: 'sinking-seen'; sinking: Sinking }
  | { kind: 'patrol-over'; outcome: Outcome; reckoning: Reckoning };

export type ReportOf<Kind extends Report['kind']> = Extract<Report, { kind: Kind }>;
