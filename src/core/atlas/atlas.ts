import type { LonLat } from '../gap';
import { Coast } from './coast';
import { unpackGrid, type Grid, type PackedGrid } from './grid';
import { unpackIntegers } from './packing';

/** What `tools/atlas/pack.ts` writes. A monthly grid's layers run through January's depths first. */
export interface PackedAtlas {
  /** Signed square roots of the height in metres, which keeps the shallows finer than the deeps. */
  rootHeight: PackedGrid;
  monthlyDepthsM: number[];
  monthlyTemperatureC: PackedGrid;
  annualDepthsM: number[];
  annualTemperatureC: PackedGrid;
  annualSalinityPpt: PackedGrid;
  monthlyWindMps: PackedGrid;
  /** The rings' points, end to end, in whole numbers of `quantumDeg`. */
  coasts: { quantumDeg: number; lengths: number[]; lon: string; lat: string };
}

export interface Atlas {
  heightM: Grid;
  monthlyDepthsM: number[];
  monthlyTemperatureC: Grid;
  annualDepthsM: number[];
  annualTemperatureC: Grid;
  annualSalinityPpt: Grid;
  monthlyWindMps: Grid;
  coast: Coast;
}

function unpackRings({ quantumDeg, lengths, lon, lat }: PackedAtlas['coasts']): LonLat[][] {
  const [lons, lats] = [unpackIntegers(lon, Infinity), unpackIntegers(lat, Infinity)];
  let next = 0;
  const nextPoint = (): LonLat => [lons[next] * quantumDeg, lats[next++] * quantumDeg];
  return lengths.map((length) => Array.from({ length }, nextPoint));
}

function unpack(packed: PackedAtlas): Atlas {
  const roots = unpackGrid(packed.rootHeight);
  return {
    heightM: { ...roots, values: roots.values.map((root) => root * Math.abs(root)) },
    monthlyDepthsM: packed.monthlyDepthsM,
    monthlyTemperatureC: unpackGrid(packed.monthlyTemperatureC),
    annualDepthsM: packed.annualDepthsM,
    annualTemperatureC: unpackGrid(packed.annualTemperatureC),
    annualSalinityPpt: unpackGrid(packed.annualSalinityPpt),
    monthlyWindMps: unpackGrid(packed.monthlyWindMps),
    coast: new Coast(unpackRings(packed.coasts)),
  };
}

let loaded: Atlas | null = null;

/** Await it before asking anything about a place. A made-up sea needs no atlas. */
export async function loadAtlas(): Promise<void> {
  if (loaded) return;
  const { default: packed } = await import(/* webpackChunkName: "atlas" */ './packed.json');
  loaded ??= unpack(packed);
}

export function atlas(): Atlas {
  if (!loaded) throw new Error('The atlas is not loaded: await loadAtlas() first.');
  return loaded;
}
