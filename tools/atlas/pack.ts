import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { PackedAtlas } from '../../src/core/atlas/atlas';
import { clipCoasts } from '../../src/core/atlas/clipCoasts';
import { strideOf, type Axis, type PackedGrid } from '../../src/core/atlas/grid';
import { packIntegers } from '../../src/core/atlas/packing';
import { CHARTED } from '../../src/core/atlas/place';
import { fillLevels, fillSheet, type Sheet } from './fillGaps';

// Writes the game's atlas. docs/ocean.md describes the two files that it reads.

const OUTPUT = 'src/core/atlas/packed.json';
const DEEPEST_M = 4000;
const FREEZING_C = -1.9;
/** A month's mean that is lower than this comes of a few ships' logs, at the edge of the ice. */
const LEAST_WIND_MPS = 3;
/** The coasts are cut off this far outside the atlas, so that no cut is taken for a shore. */
const COAST_MARGIN_DEG = 0.2;
const COAST_STEP_DEG = 0.004;
const QUANTA = { rootHeight: 1 / 8, celsius: 0.02, ppt: 0.01, mps: 0.1, coastDeg: 0.001 };

interface Axes {
  lonDeg: number[];
  latDeg: number[];
}

interface Seabed extends Axes {
  heightM: number[][];
}

interface Climate {
  monthlyTemperatureC: Axes & { depthM: number[]; values: Sheet[][] };
  annualTemperatureC: Axes & { depthM: number[]; values: Sheet[] };
  annualSalinityPpt: Axes & { depthM: number[]; values: Sheet[] };
  monthlyWindMps: Axes & { values: Sheet[] };
}

const read = (path: string): unknown => JSON.parse(gunzipSync(readFileSync(path)).toString());

function axisOf(degrees: number[]): Axis {
  const [firstDeg, count] = [degrees[0], degrees.length];
  return { firstDeg, stepDeg: (degrees[count - 1] - firstDeg) / (count - 1), count };
}

function packGrid({ lonDeg, latDeg }: Axes, sheets: number[][][], quantum: number): PackedGrid {
  const layout = { lon: axisOf(lonDeg), lat: axisOf(latDeg), layers: sheets.length };
  const values = latDeg.flatMap((_lat, row) =>
    lonDeg.flatMap((_lon, column) => sheets.map((sheet) => sheet[row][column])),
  );
  const whole = values.map((value) => Math.round(value / quantum));
  return { ...layout, quantum, text: packIntegers(whole, strideOf(layout)) };
}

const mapSheet = <From, To>(sheet: From[][], change: (value: From) => To): To[][] =>
  sheet.map((row) => row.map(change));

const unfrozen = (sheet: number[][]): number[][] =>
  mapSheet(sheet, (celsius) => Math.max(FREEZING_C, celsius));

function packCoasts(): PackedAtlas['coasts'] {
  const bounds = {
    westDeg: CHARTED.westDeg - COAST_MARGIN_DEG,
    eastDeg: CHARTED.eastDeg + COAST_MARGIN_DEG,
    southDeg: CHARTED.southDeg - COAST_MARGIN_DEG,
    northDeg: CHARTED.northDeg + COAST_MARGIN_DEG,
  };
  const rings = clipCoasts(bounds, COAST_STEP_DEG);
  const [lon, lat] = [0, 1].map((axis) => {
    const whole = rings.flat().map((point) => Math.round(point[axis] / QUANTA.coastDeg));
    return packIntegers(whole, Infinity);
  });
  return { quantumDeg: QUANTA.coastDeg, lengths: rings.map((ring) => ring.length), lon, lat };
}

function packAtlas(seabed: Seabed, climate: Climate): PackedAtlas {
  const { monthlyTemperatureC: monthly, annualTemperatureC: annual } = climate;
  const { annualSalinityPpt: salinity, monthlyWindMps: wind } = climate;
  const annualDepthsM = annual.depthM.filter((depthM) => depthM <= DEEPEST_M);
  const filledAnnual = (levels: Sheet[]): number[][][] =>
    fillLevels(levels.slice(0, annualDepthsM.length), annualDepthsM);
  const roots = mapSheet(seabed.heightM, (m) => Math.sign(m) * Math.sqrt(Math.abs(m)));
  const months = monthly.values.flatMap((levels) => fillLevels(levels, monthly.depthM));
  const winds = wind.values.map((sheet) =>
    fillSheet(mapSheet(sheet, (mps) => (mps !== null && mps >= LEAST_WIND_MPS ? mps : null))),
  );
  return {
    rootHeight: packGrid(seabed, [roots], QUANTA.rootHeight),
    monthlyDepthsM: monthly.depthM,
    monthlyTemperatureC: packGrid(monthly, months.map(unfrozen), QUANTA.celsius),
    annualDepthsM,
    annualTemperatureC: packGrid(annual, filledAnnual(annual.values).map(unfrozen), QUANTA.celsius),
    annualSalinityPpt: packGrid(salinity, filledAnnual(salinity.values), QUANTA.ppt),
    monthlyWindMps: packGrid(wind, winds, QUANTA.mps),
    coasts: packCoasts(),
  };
}

const [seabedPath, climatePath] = process.argv.slice(2);
if (!climatePath) {
  console.error('Usage: npx tsx tools/atlas/pack.ts seabed.json.gz climate.json.gz');
  process.exit(1);
}
const text = JSON.stringify(packAtlas(read(seabedPath) as Seabed, read(climatePath) as Climate));
writeFileSync(OUTPUT, `${text}\n`);
console.log(`Wrote ${OUTPUT}: ${Math.round(gzipSync(text).length / 1000)} kB zipped.`);
