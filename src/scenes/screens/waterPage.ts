import { areaAt } from '../../core/tuning/areas';
import { DEPTH } from '../../core/tuning/boat';
import { monthName } from '../../core/words';
import type { DirectCommand } from '../../stations/commands';
import type { PlateMm, SizeMm } from '../../stations/panel';
import { forecastOf, type Forecast } from '../../stations/sonar/forecast';
import { WATER_VIEWS, type WaterView } from '../../stations/sonar/state';
import {
  bestDepthM,
  bestDepthText,
  isWaterKnown,
  reachableLayerM,
  type DepthPurpose,
} from '../../stations/sonar/waterAdvice';
import { QUESTIONS, reachText } from '../../stations/sonar/waterPage';
import type { View } from '../../stations/state';
import { isWithin, PHOSPHOR, type Painter, type Pen } from './pen';
import {
  ALMANAC_LINE,
  createChart,
  depthScaleOf,
  depthToMm,
  GRAPHS_MM,
  paintDepthScale,
  paintLevel,
  paintSeabed,
  paintSlice,
  paintTrace,
  RAY_LINE,
  SCALE_TEXT,
  SLICE_MM,
  TINTS,
  TRACE_LINE,
  TRACE_MM,
  type Chart,
  type DepthScale,
} from './waterChart';

const TAB_MM: SizeMm = [206, 28];
const TAG_MM: SizeMm = [112, 23];
const TAGS_LEFT_MM = 752;
const LEGEND_MM = 426;

/** What has been worked out from one forecast. */
interface Workings {
  serial: number;
  /** Each of these traces one table of rays, which is enough for one frame. */
  toTrace: (() => unknown)[];
  charts: Partial<Record<WaterView, Chart>>;
}

const WORKINGS = new WeakMap<Forecast, Workings>();
let forecastsSeen = 0;

function workingsOf(forecast: Forecast): Workings {
  const workings = WORKINGS.get(forecast) ?? {
    serial: forecastsSeen++,
    toTrace: [forecast.hideDepthM, () => forecast.hearsMerchantDb(0, 0), forecast.listenDepthM],
    charts: {},
  };
  WORKINGS.set(forecast, workings);
  return workings;
}

function chartOf(view: View): Chart {
  const forecast = forecastOf(view);
  const { waterView } = view.sonar;
  return (workingsOf(forecast).charts[waterView] ??= createChart(forecast, waterView));
}

const tabCorner = (index: number): PlateMm => [SLICE_MM.left + index * (TAB_MM[0] + 16), 42];

/** A name for a depth, in the margin. Those with an order are boxed, and can be clicked. */
interface Tag {
  name: string;
  depthM: number;
  colour: string;
  order?: DirectCommand;
}

function tagsOf(view: View, { seabedM, footM }: DepthScale): Tag[] {
  const best = (to: DepthPurpose, colour: string): Tag => ({
    name: to.toUpperCase(),
    depthM: bestDepthM(view, to),
    colour,
    order: { kind: 'best-depth', to },
  });
  const layerM = reachableLayerM(view);
  const layerName = isWaterKnown(view) ? 'LAYER' : 'LAYER?';
  const tags: Tag[] = [
    { name: 'US', depthM: Math.min(footM, view.boat.depthM), colour: PHOSPHOR.bright },
    best('listen', PHOSPHOR.normal),
    best('hide', PHOSPHOR.amber),
  ];
  if (layerM !== null) tags.push({ name: layerName, depthM: layerM, colour: PHOSPHOR.dim });
  if (seabedM < footM) tags.push({ name: 'SEABED', depthM: seabedM, colour: PHOSPHOR.dim });
  if (DEPTH.crushM < seabedM)
    tags.push({ name: 'CRUSH', depthM: DEPTH.crushM, colour: PHOSPHOR.red });
  return tags.sort((first, second) => first.depthM - second.depthM);
}

/** Each tag's corner: level with its depth, or as near as its neighbours allow. */
function placeTags(tags: readonly Tag[], scale: DepthScale): PlateMm[] {
  const pitchMm = TAG_MM[1] + 3;
  const topsMm = tags.map(({ depthM }) => depthToMm(scale, depthM) - TAG_MM[1] / 2);
  for (let at = 1; at < tags.length; at++)
    topsMm[at] = Math.max(topsMm[at], topsMm[at - 1] + pitchMm);
  let lowestMm = GRAPHS_MM.top + GRAPHS_MM.height;
  for (let at = tags.length - 1; at >= 0; at--)
    lowestMm = topsMm[at] = Math.min(topsMm[at], lowestMm - pitchMm);
  return topsMm.map((topMm) => [TAGS_LEFT_MM, topMm]);
}

function paintTags(pen: Pen, view: View, chart: Chart): void {
  const tags = tagsOf(view, chart);
  placeTags(tags, chart).forEach(([leftMm, topMm], index) => {
    const { name, depthM, colour, order } = tags[index];
    const [levelMm, middleMm] = [depthToMm(chart, depthM), topMm + TAG_MM[1] / 2];
    const dashMm = order ? 3 : 9;
    paintLevel(pen, levelMm, colour, name === 'US' ? undefined : dashMm);
    const leader: PlateMm[] = [
      [SLICE_MM.left + SLICE_MM.width, levelMm],
      [leftMm, middleMm],
    ];
    pen.line(leader, { colour });
    if (order) pen.box([leftMm, topMm], TAG_MM, { colour });
    const shownM = Math.round(name === 'US' ? view.boat.depthM : depthM);
    pen.text(name, [leftMm + 6, middleMm], { colour });
    pen.text(String(shownM), [leftMm + TAG_MM[0] - 6, middleMm], { colour, align: 'right' });
  });
}

function paintHeading(pen: Pen, view: View): void {
  const { place, month } = view.weather;
  const where = [areaAt(place)?.name, place && monthName(month)].filter(Boolean).join(', ');
  const title = `THE WATER  ${where.toUpperCase()}`;
  if (isWaterKnown(view)) pen.heading(title, place ? 'TRACED' : 'AS IN OUR ORDERS');
  else pen.heading(title, 'ALMANAC ONLY: DIVE, OR PROBE', PHOSPHOR.amber);

  pen.text('SPEED OF SOUND', [TRACE_MM.left + TRACE_MM.width / 2, GRAPHS_MM.top - 13], {
    ...SCALE_TEXT,
    align: 'center',
  });
  WATER_VIEWS.forEach((each, index) => {
    const [leftMm, topMm] = tabCorner(index);
    const isShown = each === view.sonar.waterView;
    const colour = isShown ? PHOSPHOR.bright : PHOSPHOR.dim;
    pen.box([leftMm, topMm], TAB_MM, { colour, fill: isShown ? TINTS[each] : undefined });
    const centre: PlateMm = [leftMm + TAB_MM[0] / 2, topMm + TAB_MM[1] / 2];
    pen.text(QUESTIONS[each].title.toUpperCase(), centre, { colour, align: 'center' });
  });
}

/** In profile, as steps along and up from the stern at the waterline. */
// prettier-ignore
const SHIP_OUTLINE_MM = [
  [2, 0], [0, 7], [12, 7], [12, 12], [18, 12], [18, 18], [23, 18], [23, 12], [28, 12], [28, 16],
  [36, 16], [36, 8], [56, 10], [49, 0],
];

/** Ranges are measured from her. */
function paintShip(pen: Pen, waterView: WaterView): void {
  const outline = SHIP_OUTLINE_MM.map(([alongMm, upMm]): PlateMm => [
    SLICE_MM.left + alongMm,
    GRAPHS_MM.top - upMm,
  ]);
  pen.line(outline, { fill: PHOSPHOR.normal });
  const name = waterView === 'hearing' ? 'MERCHANT' : 'ESCORT';
  const caption = `${name} HERE. DRAWN FOR A BOAT AT SLOW, RUNNING SILENT`;
  pen.text(caption, [SLICE_MM.left + 66, GRAPHS_MM.top - 13], SCALE_TEXT);
}

function paintLegend(pen: Pen, waterView: WaterView): void {
  const stroke = (leftMm: number): PlateMm[] => [
    [leftMm, LEGEND_MM],
    [leftMm + 28, LEGEND_MM],
  ];
  const swatch = (leftMm: number, fill: string): void =>
    pen.box([leftMm, LEGEND_MM - 8], [28, 16], { colour: PHOSPHOR.dim, widthMm: 1, fill });
  const name = (text: string, leftMm: number): void =>
    pen.text(text, [leftMm + 36, LEGEND_MM], SCALE_TEXT);
  pen.line(stroke(24), TRACE_LINE);
  name('MEASURED', 24);
  pen.line(stroke(156), ALMANAC_LINE);
  name('ALMANAC', 156);
  swatch(320, TINTS[waterView]);
  name(waterView === 'pinged' ? 'ECHO LIKELY' : 'LIKELY HEARD', 320);
  swatch(500, '#000000');
  name('UNLIKELY', 500);
  if (waterView !== 'pinged') return;
  pen.line(stroke(660), { ...RAY_LINE, widthMm: 2 });
  name("HER PINGS' PATHS", 660);
}

export const WATER_PAGE_PAINTER: Painter = {
  version(view) {
    const { serial } = workingsOf(forecastOf(view));
    const { boat, sonar, water } = view;
    return [serial, sonar.waterView, Math.round(boat.depthM), water.trace.length].join();
  },

  prepare(view) {
    const { toTrace, charts } = workingsOf(forecastOf(view));
    if (toTrace.length === 0 && charts[view.sonar.waterView]) return false;
    if (toTrace.length > 0) toTrace.shift()?.();
    else chartOf(view);
    return true;
  },

  paint(pen, view) {
    const { waterView } = view.sonar;
    const chart = chartOf(view);
    paintHeading(pen, view);
    paintDepthScale(pen, chart);
    paintTrace(pen, chart, view.water);
    paintSlice(pen, chart);
    if (chart.seabedM < chart.footM) paintSeabed(pen, chart);
    paintShip(pen, waterView);
    paintTags(pen, view, chart);
    paintLegend(pen, waterView);
    pen.rule(441);
    const { purpose } = QUESTIONS[waterView];
    const colour = purpose === 'hide' ? PHOSPHOR.amber : PHOSPHOR.bright;
    pen.text(bestDepthText(view, purpose).toUpperCase(), [24, 456], { colour });
    pen.text(reachText(view).toUpperCase(), [24, 477]);
  },

  click(atMm, _sizeMm, view) {
    const show = WATER_VIEWS.find((_, index) => isWithin(atMm, tabCorner(index), TAB_MM));
    if (show) return { kind: 'water-view', show };
    const scale = depthScaleOf(forecastOf(view));
    const tags = tagsOf(view, scale);
    const clicked = placeTags(tags, scale).findIndex((corner) => isWithin(atMm, corner, TAG_MM));
    return tags[clicked]?.order ?? null;
  },
};
