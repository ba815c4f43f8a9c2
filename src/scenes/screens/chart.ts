import type { Place } from '../../core/atlas/place';
import { MADE_UP_DEPTH_M } from '../../core/atlas/seabed';
import { roundToStep } from '../../core/numbers';
import { PLOT } from '../../core/tuning/stations';
import { METRES_PER_NAUTICAL_MILE, mpsToKnots } from '../../core/units';
import { bearingText, countText } from '../../core/words';
import type { Box } from '../../replay/tagLayout';
import type { PlateMm, SizeMm } from '../../stations/panel';
import { reportedConvoy } from '../../stations/plot/reported';
import type { PencilMark } from '../../stations/plot/state';
import type { View } from '../../stations/state';
import { BEARING_LINE_M, paintContacts } from './chartContacts';
import { paintDrawings } from './chartDrawings';
import { boxAbout, placeLabels, type CircleLabel } from './chartLabels';
import { gridStepNm, paintChartSheet } from './chartSheet';
import {
  BLUE_PENCIL,
  ChartWriter,
  GREEN_PENCIL,
  LIGHT_PENCIL,
  PENCIL,
  RED_PENCIL,
} from './chartWriter';
import { toward, type Painter, type Pen } from './pen';
import { paintSolution, paintTdcTarget, PlanView } from './planView';

const PING_PENCIL = 'rgba(39, 80, 143, 0.3)';
/** The part of the sheet that the plotter's pad lies on. */
const UNDER_PAD: Box = { left: 0, top: 0, right: 258, bottom: 668 };
/** For Flag's report, when there is no room beside its circle. */
const MARGIN_NOTES_MM: readonly PlateMm[] = [
  [210, 56],
  [420, 56],
  [1040, 56],
];
const CARTOUCHE_MM = [322, 164] as const;
const SCALE_BARS_NM = [1, 2, 5, 20, 100];

/** The sheet stays put while the boat moves over it, and is shifted when she nears its edge. */
function sheetPlan([widthMm, heightMm]: SizeMm, { boat, plot }: View): PlanView {
  const widthM = PLOT.widthsM[plot.zoom];
  const centre = {
    eastM: roundToStep(boat.eastM, widthM / 12),
    northM: roundToStep(boat.northM, widthM / 12),
  };
  return new PlanView(centre, [widthMm / 2, heightMm / 2], widthMm / widthM);
}

/** The printed sheet costs far more than the pencil, so the last one is kept. */
let printed: { key: string; canvas: OffscreenCanvas } | undefined;

function laySheet(pen: Pen, plan: PlanView, place: Place | null): void {
  const screen = pen.canvas.canvas;
  const key = JSON.stringify([place, plan.centre, plan.mmPerM, screen.width]);
  if (printed?.key === key) {
    pen.canvas.drawImage(printed.canvas, 0, 0, pen.widthMm, pen.heightMm);
    return;
  }
  paintChartSheet(pen, plan, place);
  printed = { key, canvas: new OffscreenCanvas(screen.width, screen.height) };
  printed.canvas.getContext('2d')?.drawImage(screen, 0, 0);
}

function paintMark(pen: Pen, plan: PlanView, mark: PencilMark): void {
  const [xMm, yMm] = plan.at(mark);
  switch (mark.kind) {
    case 'fix':
      return pen.cross([xMm, yMm], 4.5, { colour: PENCIL });
    case 'bearing':
    case 'enemy-ping': {
      const end = toward([xMm, yMm], mark.bearingDeg, BEARING_LINE_M * plan.mmPerM);
      const isPing = mark.kind === 'enemy-ping';
      return pen.line([[xMm, yMm], end], {
        colour: isPing ? PING_PENCIL : LIGHT_PENCIL,
        dashMm: isPing ? 6 : 0,
      });
    }
  }
}

/** Where Flag put the convoy, and where that would put her by now. */
function paintReport(pen: Pen, plan: PlanView, view: View, writer: ChartWriter): void {
  const convoy = reportedConvoy(view);
  const mark = view.plot.marks.findLast(({ kind }) => kind === 'convoy');
  if (!convoy || mark?.kind !== 'convoy') return;
  const [then, now] = [mark, convoy].map((circle) => ({
    centreMm: plan.at(circle),
    radiusMm: circle.radiusM * plan.mmPerM,
    sizeMm: 28,
  }));
  const colour = BLUE_PENCIL;
  pen.circle(then.centreMm, then.radiusMm, { colour, widthMm: 1.2 });
  pen.line([then.centreMm, toward(then.centreMm, mark.courseDeg, 56)], { colour, widthMm: 2 });
  pen.circle(now.centreMm, now.radiusMm, { colour, dashMm: 6 });

  const speedKt = Math.round(mpsToKnots(mark.speedMps));
  const labels: CircleLabel[] = [
    {
      ...then,
      text: `Flag: co. ${bearingText(mark.courseDeg)}?, ${speedKt} kt?`,
      sides: ['above', 'right', 'left', 'below'],
    },
    { ...now, text: 'by now?', sides: ['below', 'left', 'right', 'above'] },
  ];
  const [reportMm, byNowMm] = placeLabels(labels, writer.taken, [pen.widthMm, pen.heightMm]);
  writer.fit(labels[0], reportMm ? [reportMm] : MARGIN_NOTES_MM, colour);
  if (byNowMm) writer.fit(labels[1], [byNowMm], colour);
}

const across = ([xMm, yMm]: PlateMm): PlateMm[] => [
  [xMm - 12, yMm],
  [xMm + 12, yMm],
];

const LEGEND: readonly [meaning: string, draw: (pen: Pen, atMm: PlateMm) => void][] = [
  ['Ping or scope fix', (pen, atMm) => pen.cross(atMm, 4.5, { colour: PENCIL })],
  ['Bearing', (pen, atMm) => pen.line(across(atMm), { colour: PENCIL, widthMm: 1 })],
  ['TDC target', (pen, atMm) => pen.hull(atMm, 90, 22, { colour: RED_PENCIL, widthMm: 2.2 })],
  ['Enemy ping', (pen, atMm) => pen.line(across(atMm), { colour: BLUE_PENCIL, dashMm: 5 })],
  ['Where she may be', (pen, atMm) => pen.ellipse(atMm, 13, 5, 90, { colour: PENCIL })],
  ['Our route', (pen, atMm) => pen.line(across(atMm), { colour: GREEN_PENCIL, widthMm: 2.2 })],
];

const cartoucheBox = ({ widthMm, heightMm }: Pen): Box =>
  boxAbout([widthMm - 175, heightMm - 96], CARTOUCHE_MM);

function headings(pen: Pen, plan: PlanView, { weather }: View): [title: string, note: string] {
  if (weather.place) return ['NORTHERN WATERS', 'Depths in metres; blue under 200 and 50'];
  const depth = `${countText(MADE_UP_DEPTH_M)} m deep throughout`;
  return ['PLOTTING SHEET', `${depth}; ${gridStepNm(pen, plan)}-mile squares`];
}

function paintCartouche(pen: Pen, plan: PlanView, view: View): void {
  const barNm = SCALE_BARS_NM[view.plot.zoom];
  const barMm = barNm * METRES_PER_NAUTICAL_MILE * plan.mmPerM;
  const { left: leftMm, top: topMm } = cartoucheBox(pen);
  const [title, note] = headings(pen, plan, view);
  const [widthMm, heightMm] = CARTOUCHE_MM;
  const corners = [
    [0, 0],
    [widthMm, 0],
    [widthMm, heightMm],
    [0, heightMm],
    [0, 0],
  ];
  pen.line(
    corners.map(([xMm, yMm]) => [leftMm + xMm, topMm + yMm]),
    { fill: '#ece5cc', colour: PENCIL },
  );
  const print = { face: 'legend', colour: PENCIL } as const;
  pen.text(title, [leftMm + 12, topMm + 21], { ...print, sizeMm: 25 });
  pen.text(note, [leftMm + 12, topMm + 46], {
    ...print,
    sizeMm: 18,
  });
  pen.block([leftMm + 12, topMm + 68], [barMm, 6], PENCIL);
  pen.text(`${barNm} ${barNm === 1 ? 'mile' : 'miles'}`, [leftMm + 20 + barMm, topMm + 71], {
    ...print,
    sizeMm: 18,
  });
  LEGEND.forEach(([meaning, draw], index) => {
    const [xMm, yMm] = [leftMm + 24 + 168 * (index % 2), topMm + 98 + 24 * Math.floor(index / 2)];
    draw(pen, [xMm, yMm]);
    pen.text(meaning, [xMm + 19, yMm], { ...print, sizeMm: 18 });
  });
}

/** Everything that the captain can change at a touch. */
function handiwork({ plot }: View): string {
  const { zoom, merged, names, chosen, isPadOut, anchor, drawings, waypoints, isOnRoute } = plot;
  return JSON.stringify([
    zoom,
    merged,
    names,
    chosen,
    isPadOut,
    anchor,
    drawings,
    waypoints,
    isOnRoute,
  ]);
}

export const CHART_PAINTER: Painter = {
  version: (view) => `${Math.floor(view.tick / 20)} ${handiwork(view)}`,

  paint(pen, view) {
    const { plot, boat, fireControl } = view;
    const plan = sheetPlan([pen.widthMm, pen.heightMm], view);
    const hulls = fireControl.tdc.hasTarget ? [boat, fireControl.tdc.target] : [boat];
    const writer = new ChartWriter(pen, [
      cartoucheBox(pen),
      ...hulls.map((hull) => boxAbout(plan.at(hull), [20, 20])),
      ...(plot.isPadOut ? [UNDER_PAD] : []),
    ]);
    laySheet(pen, plan, view.weather.place);
    for (const mark of plot.marks) paintMark(pen, plan, mark);
    paintContacts(pen, plan, view, writer);
    paintDrawings(pen, plan, view, writer);
    paintReport(pen, plan, view, writer);
    pen.line(
      [...plot.track, boat].map((point) => plan.at(point)),
      { colour: PENCIL, widthMm: 2.4 },
    );
    paintSolution(pen, plan, view, RED_PENCIL);
    paintTdcTarget(pen, plan, view, RED_PENCIL);
    pen.hull(plan.at(boat), boat.headingDeg, 24, { fill: PENCIL });
    writer.finish();
    paintCartouche(pen, plan, view);
  },

  click: (atMm, sizeMm, view) =>
    view.plot.isPadOut ? { kind: 'plot-point', at: sheetPlan(sizeMm, view).pointAt(atMm) } : null,

  scroll: (steps) => ({ kind: 'plot-zoom', by: steps > 0 ? 1 : -1 }),
};
