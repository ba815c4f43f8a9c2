import { readCurve, type Curve } from '../../core/acoustics/medium';
import { DEPTH } from '../../core/tuning/boat';
import { yardsToMetres } from '../../core/units';
import { countText } from '../../core/words';
import type { PlateMm } from '../../stations/panel';
import { coverageOf, escortRays, type Coverage, type RayPath } from '../../stations/sonar/coverage';
import type { Forecast } from '../../stations/sonar/forecast';
import type { WaterView } from '../../stations/sonar/state';
import type { KnownWater } from '../../stations/sonar/water';
import { PHOSPHOR, type Pen } from './pen';

// The water page's two graphs, which share one scale of depth: the trace, and a slice of the sea.

export const GRAPHS_MM = { top: 100, height: 288 } as const;
export const TRACE_MM = { left: 62, width: 140 } as const;
export const SLICE_MM = { left: 214, width: 522 } as const;
const FOOT_MM = GRAPHS_MM.top + GRAPHS_MM.height;

/** Danger is warm, and our own hearing is green. */
export const TINTS: Readonly<Record<WaterView, string>> = {
  pinged: '#862814',
  heard: '#73490a',
  hearing: '#135e31',
};

export const SCALE_TEXT = { colour: PHOSPHOR.dim, sizeMm: 17 } as const;
export const TRACE_LINE = { colour: PHOSPHOR.bright, widthMm: 3.5 } as const;
export const ALMANAC_LINE = { colour: PHOSPHOR.dim, widthMm: 2, dashMm: 6 } as const;
export const RAY_LINE = { colour: '#ffd9a080', widthMm: 1.2 } as const;

const CELLS = { across: 90, down: 36 } as const;
const DEEPEST_M = 280;
/** Shallow water is drawn larger, with this much of its seabed. */
const SEABED_SHOWN_SHARE = 0.12;
/** So that water which is all but even is not drawn as if it had a layer. */
const LEAST_SPEED_SPAN_MPS = 8;

export interface DepthScale {
  footM: number;
  seabedM: number;
}

export interface Chart extends DepthScale {
  coverage: Coverage;
  shading: HTMLCanvasElement;
  rays: RayPath[];
}

export const depthToMm = ({ footM }: DepthScale, depthM: number): number =>
  GRAPHS_MM.top + (GRAPHS_MM.height * depthM) / footM;

/** One pixel to a cell, which the screen's own smoothing blends. */
function shade({ spanYd, chanceAt }: Coverage, footM: number, tint: string): HTMLCanvasElement {
  const { across, down } = CELLS;
  const image = new ImageData(across, down);
  const colour = [1, 3, 5].map((at) => parseInt(tint.slice(at, at + 2), 16));
  for (let cell = 0; cell < across * down; cell++) {
    const depthM = (footM * (Math.floor(cell / across) + 0.5)) / down;
    const rangeM = (yardsToMetres(spanYd) * ((cell % across) + 0.5)) / across;
    image.data.set(colour, 4 * cell);
    image.data[4 * cell + 3] = 255 * chanceAt(depthM, rangeM);
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: across, height: down });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

export function depthScaleOf({ waters }: Forecast): DepthScale {
  const seabedM = waters.levelDepthM;
  return { seabedM, footM: Math.min(DEEPEST_M, seabedM * (1 + SEABED_SHOWN_SHARE)) };
}

export function createChart(forecast: Forecast, view: WaterView): Chart {
  const { seabedM, footM } = depthScaleOf(forecast);
  const coverage = coverageOf(forecast, view);
  const rays = view === 'pinged' ? escortRays(forecast, yardsToMetres(coverage.spanYd)) : [];
  return { footM, seabedM, coverage, shading: shade(coverage, footM, TINTS[view]), rays };
}

export function paintLevel(pen: Pen, yMm: number, colour: string, dashMm?: number): void {
  const ends: PlateMm[] = [
    [TRACE_MM.left, yMm],
    [SLICE_MM.left + SLICE_MM.width, yMm],
  ];
  pen.line(ends, { colour, dashMm });
}

function paintFrame(pen: Pen, { left, width }: typeof TRACE_MM | typeof SLICE_MM): void {
  pen.box([left, GRAPHS_MM.top], [width, GRAPHS_MM.height], { colour: PHOSPHOR.faint });
}

export function paintDepthScale(pen: Pen, chart: Chart): void {
  const stepM = chart.footM > DEPTH.crushM / 2 ? 50 : 20;
  for (let depthM = 0; depthM <= chart.footM; depthM += stepM) {
    const yMm = depthToMm(chart, depthM);
    const label = depthM === 0 ? '0 M' : String(depthM);
    pen.text(label, [TRACE_MM.left - 8, yMm], { ...SCALE_TEXT, align: 'right' });
    paintLevel(pen, yMm, '#0e3019');
  }
}

export function paintTrace(pen: Pen, chart: Chart, { almanac, trace }: KnownWater): void {
  const { left, width } = TRACE_MM;
  const footM = Math.min(chart.footM, chart.seabedM);
  const shown = (curve: Curve): Curve => curve.filter(([depthM]) => depthM <= footM);
  const expected: Curve = [...shown(almanac), [footM, readCurve(almanac, footM)]];
  const speedsMps = [...expected, ...shown(trace)].map(([, speedMps]) => speedMps);
  const [slowestMps, fastestMps] = [Math.min(...speedsMps), Math.max(...speedsMps)];
  const mmPerMps = (0.8 * width) / Math.max(LEAST_SPEED_SPAN_MPS, fastestMps - slowestMps);
  const place = ([depthM, speedMps]: Curve[number]): PlateMm => [
    left + width / 2 + mmPerMps * (speedMps - (slowestMps + fastestMps) / 2),
    depthToMm(chart, depthM),
  ];
  paintFrame(pen, TRACE_MM);
  pen.line(expected.map(place), ALMANAC_LINE);
  const measured = shown(trace).map(place);
  pen.line(measured, TRACE_LINE);
  // A boat that has kept one depth has a trace of one point.
  if (measured.length > 0) pen.circle(measured[0], 3.5, { fill: TRACE_LINE.colour });
  pen.text('SLOW', [left, FOOT_MM + 14], SCALE_TEXT);
  pen.text('FAST', [left + width, FOOT_MM + 14], { ...SCALE_TEXT, align: 'right' });
}

export function paintSlice(pen: Pen, chart: Chart): void {
  const { left, width } = SLICE_MM;
  const { top, height } = GRAPHS_MM;
  const { spanYd } = chart.coverage;
  const place = ([rangeM, depthM]: RayPath[number]): PlateMm => [
    left + (width * rangeM) / yardsToMetres(spanYd),
    depthToMm(chart, depthM),
  ];
  pen.within([left, top], [width, height], 0, () => {
    pen.canvas.drawImage(chart.shading, left, top, width, height);
    for (const path of chart.rays) pen.line(path.map(place), RAY_LINE);
  });
  paintFrame(pen, SLICE_MM);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const xMm = left + share * width;
    const label = countText(share * spanYd) + (share === 1 ? ' YD' : '');
    pen.block([xMm - 1, FOOT_MM - 5], [2, 9], PHOSPHOR.dim);
    pen.text(label, [xMm, FOOT_MM + 14], { ...SCALE_TEXT, align: 'center' });
  }
}

export function paintSeabed(pen: Pen, chart: Chart): void {
  const topMm = depthToMm(chart, chart.seabedM);
  const [leftMm, rightMm] = [TRACE_MM.left, SLICE_MM.left + SLICE_MM.width];
  const depthMm = FOOT_MM - topMm;
  pen.within([leftMm, topMm], [rightMm - leftMm, depthMm], 0, () => {
    pen.block([leftMm, topMm], [rightMm - leftMm, depthMm], '#04140a');
    for (let xMm = leftMm; xMm < rightMm + depthMm; xMm += 12) {
      const stroke: PlateMm[] = [
        [xMm, topMm],
        [xMm - depthMm, FOOT_MM],
      ];
      pen.line(stroke, { colour: PHOSPHOR.faint });
    }
  });
  paintLevel(pen, topMm, PHOSPHOR.dim);
}
