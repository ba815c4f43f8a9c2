import type { TorpedoType } from '../boat';
import type { ShipClass } from '../reports';

/** From bow to stern. Water is measured in compartments, as if all five were of a size. */
export const COMPARTMENTS = ['bow', 'fore hold', 'midships', 'after hold', 'stern'] as const;
export type Compartment = (typeof COMPARTMENTS)[number];

interface Build {
  /** How much water sinks a ship of her class's typical tonnage. */
  reserve: number;
  engineRoom: Compartment;
  fireChance: number;
  /** From a heavy hit amidships. */
  backBreaksChance: number;
}

export const BUILDS: Readonly<Record<ShipClass, Build>> = {
  freighter: { reserve: 1.5, engineRoom: 'midships', fireChance: 0.35, backBreaksChance: 0.45 },
  tanker: { reserve: 2.1, engineRoom: 'stern', fireChance: 0.8, backBreaksChance: 0.15 },
  escort: { reserve: 1.05, engineRoom: 'midships', fireChance: 0.4, backBreaksChance: 0.7 },
  submarine: { reserve: 0, engineRoom: 'stern', fireChance: 0, backBreaksChance: 0 },
  trawler: { reserve: 0.3, engineRoom: 'stern', fireChance: 0.2, backBreaksChance: 1 },
};

interface Warhead {
  /** The water that it lets in at once, and that seeps through strained bulkheads afterwards. */
  breach: { least: number; most: number };
  seepage: { least: number; most: number };
  isHeavy: boolean;
}

export const WARHEADS: Readonly<Record<TorpedoType, Warhead>> = {
  straight: { breach: { least: 1.1, most: 1.6 }, seepage: { least: 0, most: 0.7 }, isHeavy: true },
  homing: { breach: { least: 0.6, most: 0.9 }, seepage: { least: 0, most: 0.5 }, isHeavy: false },
};

export const FLOODING = {
  /** Reserve goes with this power of her tonnage. */
  reservePower: 0.8,
  mostReserve: 4,
  /** Her ends are fine, and take this share of a breach. */
  endShare: 0.8,
  /** A second hit in a flooded compartment lets in this share of what the first did. */
  floodedShare: 0.55,
  /** Each kind of inflow falls to about a third in this time. */
  breachS: 25,
  seepageS: 1500,
  /** A fire eats through her in the end, as if by so much more seepage. */
  fireSeepage: 0.3,
  /** With less than this to come beyond her reserve, her end is hours off, and she is taken to be saved. */
  margin: 0.01,
  /** A light warhead amidships or aft starts a fire this much less often. */
  lightFireShare: 0.5,
  /** When she is about to founder. */
  listDeg: 14,
  trimDeg: 5,
} as const;

export const CRIPPLE = {
  /** To spare her bulkheads, she makes no more than this share of her cruising speed. */
  fastestShare: 0.7,
  /** A hit on her screws stops her, or else leaves her this share of her speed. */
  stopsChance: 0.55,
  limpShare: 0.35,
  /** Left alone for this long, her engineers get her under way again. */
  repairsS: 1200,
  /** Just afloat, she has lost this share of what speed is left to her. */
  dragShare: 0.7,
  dragMps2: 0.02,
  /** A bent screw is this much louder. With her engines dead, only her pumps are heard. */
  limpingAddsDb: 5,
  pumpsDb: 123,
  /** Water is heard working in her this often. */
  groansEveryS: 120,
  /** As her water passes this share of her reserve, a bulkhead may go, which sounds like her end. */
  bulkheadShare: 0.85,
  bulkheadChance: 0.3,
} as const;

/** Her last plunge takes from the first time, for a coaster, to the second. */
export const PLUNGE = { leastS: 50, mostS: 150, mostAtGrt: 11_000 } as const;
