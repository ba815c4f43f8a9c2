import { horizontalRangeM, type Position } from '../geometry';
import type { Weather } from '../reports';
import { BOTTOMS } from '../tuning/sound';
import { windOfSeaMps } from '../waves';
import { layerDepthOfM } from './duct';
import type { Bottom, Curve, Medium } from './medium';
import { levelSection, sectionBetween, type Section } from './section';
import { LossTable } from './table';

/** What sound travels through: the truth, or what somebody supposes of it. */
export interface Waters {
  /** Its tables are kept for as long as this very list is, so a change makes a new one. */
  soundSpeed: Curve;
  weather: Pick<Weather, 'place' | 'seaState' | 'rain'>;
  /** Takes the seabed as level at this depth, in place of the true one. */
  levelDepthM?: number;
}

/** A ship's screws and sonar are this far under her waterline. */
export const KEEL_DEPTH_M = 6;
/** Tables for a deeper source lie this far apart, evenly above and below the layer. */
const SOURCE_STEP_M = 20;
const BANDS_PER_OCTAVE = 3;
const MIDDLE_BAND = { index: 32, frequencyHz: 1000 } as const;
/** Most questions are about short ranges, whose tables are quicker to trace. */
const REACH_M = { near: 8000, far: 64_000 } as const;
/** Some tens of megabytes. */
const MOST_TABLES_KEPT = 2000;

interface Shelf {
  layerDepthM: number;
  bySection: Map<number, Map<number, LossTable>>;
  count: number;
}

const SHELVES = new WeakMap<Curve, Shelf>();

function shelfOf(soundSpeed: Curve): Shelf {
  let shelf = SHELVES.get(soundSpeed);
  if (shelf === undefined || shelf.count > MOST_TABLES_KEPT) {
    shelf = { layerDepthM: layerDepthOfM(soundSpeed), bySection: new Map(), count: 0 };
    SHELVES.set(soundSpeed, shelf);
  }
  return shelf;
}

function bottomAt(depthM: number): Bottom {
  return BOTTOMS.find(({ downToM }) => depthM <= downToM) ?? BOTTOMS[BOTTOMS.length - 1];
}

/** The game's sea along one section, as the ray tracer takes it. */
export function mediumOf(soundSpeed: Curve, seabed: Curve, seaState: number): Medium {
  const bottom = bottomAt(Math.min(...seabed.map(([, depthM]) => depthM)));
  return { soundSpeed, seabed, bottom, windMps: windOfSeaMps(seaState), ductLeaks: true };
}

function tracedDepthM(depthM: number, layerDepthM: number, seabedM: number): number {
  const step = Math.floor((depthM - layerDepthM) / SOURCE_STEP_M);
  const steppedM = depthM <= 2 * KEEL_DEPTH_M ? 0 : layerDepthM + SOURCE_STEP_M * (step + 0.5);
  return Math.floor(Math.max(KEEL_DEPTH_M, Math.min(steppedM, seabedM - 2)));
}

/** In steps from the middle band, which is what nearly every question is about. */
function bandOf(frequencyHz: number): number {
  const ratio = frequencyHz / MIDDLE_BAND.frequencyHz;
  return ratio === 1 ? 0 : Math.round(BANDS_PER_OCTAVE * Math.log2(ratio));
}

/** All that a table depends on is in its keys, so it is the same whenever it is traced. */
function tableFor(
  { soundSpeed, weather }: Waters,
  section: Section,
  sourceDepthM: number,
  rangeM: number,
  frequencyHz: number,
): LossTable {
  const shelf = shelfOf(soundSpeed);
  const depthM = tracedDepthM(sourceDepthM, shelf.layerDepthM, section.seabed[0][1]);
  const band = bandOf(frequencyHz);
  const seaState = Math.round(weather.seaState);
  const isFar = rangeM > REACH_M.near;
  const key = ((depthM * 64 + MIDDLE_BAND.index + band) * 8 + seaState) * 2 + Number(isFar);

  let tables = shelf.bySection.get(section.id);
  if (tables === undefined) shelf.bySection.set(section.id, (tables = new Map()));
  let table = tables.get(key);
  if (table === undefined) {
    table = new LossTable(
      mediumOf(soundSpeed, section.seabed, seaState),
      { depthM, frequencyHz: MIDDLE_BAND.frequencyHz * 2 ** (band / BANDS_PER_OCTAVE) },
      REACH_M[isFar ? 'far' : 'near'],
      section.endDepthM,
    );
    tables.set(key, table);
    shelf.count++;
  }
  return table;
}

function sectionOf({ weather, levelDepthM }: Waters, from: Position, to: Position): Section | null {
  return levelDepthM === undefined
    ? sectionBetween(weather.place, from, to)
    : levelSection(levelDepthM);
}

/** The loss between two points, which is the same either way. Infinite if land lies between. */
export function lossDb(
  waters: Waters,
  first: Position,
  second: Position,
  frequencyHz: number,
): number {
  // Traced from the shallower end, one table serves every ship on the surface.
  const upper = first.depthM <= second.depthM ? first : second;
  const lower = upper === first ? second : first;
  const section = sectionOf(waters, upper, lower);
  if (section === null) return Infinity;
  const rangeM = horizontalRangeM(upper, lower);
  const table = tableFor(waters, section, upper.depthM, rangeM, frequencyHz);
  return table.lossDb(upper.depthM, Math.max(KEEL_DEPTH_M, lower.depthM), rangeM);
}

/** The loss to the seabed that lies as far from a sonar as a target does, and how steeply below. */
export function seabedAsFarAs(
  waters: Waters,
  sonar: Position,
  target: Position,
  frequencyHz: number,
): { lossDb: number; sine: number; isSand: boolean } | null {
  const section = sectionOf(waters, sonar, target);
  if (section === null) return null;
  const slantM = Math.hypot(horizontalRangeM(sonar, target), target.depthM - sonar.depthM);
  const fallM = Math.max(0, section.endDepthM - sonar.depthM);
  if (fallM >= slantM) return null;
  const rangeM = Math.sqrt(slantM * slantM - fallM * fallM);
  const table = tableFor(waters, section, sonar.depthM, rangeM, frequencyHz);
  const isSand = bottomAt(section.endDepthM) === BOTTOMS[0];
  return { lossDb: table.seabedLossDb(rangeM), sine: fallM / slantM, isSand };
}
