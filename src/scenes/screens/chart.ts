import { roundToStep } from '../../core/numbers';
import { PLOT } from '../../core/tuning/stations';
import { METRES_PER_NAUTICAL_MILE, mpsToKnots } from '../../core/units';
import { bearingText } from '../../core/words';
import type { PlateMm } from '../../stations/panel';
import { reportedConvoy } from '../../stations/plot/reported';
import type { PencilMark } from '../../stations/plot/state';
import { heldContacts } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';
import { paintChartSheet } from './chartSheet';
import { toward, type Painter, type Pen } from './pen';
import { paintSolution, paintTdcTarget, PlanView } from './planView';

const PENCIL = '#2f3136';
const LIGHT_PENCIL = 'rgba(47, 49, 54, 0.42)';
const PING_PENCIL = 'rgba(39, 80, 143, 0.3)';
const RED_PENCIL = '#bb2a20';
const BLUE_PENCIL = '#27508f';
const HAND = { face: 'pencil', sizeMm: 28, colour: PENCIL } as const;
/** Flag's two circles often overlap, so one is labelled above and the other below. */
const LABEL_GAP_MM = 14;
const BEARING_LINE_M = 15_000;
const SCALE_BARS_NM = [1, 2, 5, 20, 100];

/** The sheet stays put while the boat moves over it, and is shifted when she nears its edge. */
function sheetPlan(pen: Pen, { boat, plot }: View): PlanView {
  const widthM = PLOT.widthsM[plot.zoom];
  const centre = {
    eastM: roundToStep(boat.eastM, widthM / 12),
    northM: roundToStep(boat.northM, widthM / 12),
  };
  return new PlanView(centre, [pen.widthMm / 2, pen.heightMm / 2], pen.widthMm / widthM);
}

/** The printed sheet costs far more than the pencil, so the last one is kept. */
let printed: { key: string; canvas: OffscreenCanvas } | undefined;

function laySheet(pen: Pen, plan: PlanView): void {
  const screen = pen.canvas.canvas;
  const key = [plan.centre.eastM, plan.centre.northM, plan.mmPerM, screen.width].join();
  if (printed?.key === key) {
    pen.canvas.drawImage(printed.canvas, 0, 0, pen.widthMm, pen.heightMm);
    return;
  }
  paintChartSheet(pen, plan);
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
    case 'convoy':
      pen.circle([xMm, yMm], mark.radiusM * plan.mmPerM, { colour: BLUE_PENCIL, widthMm: 1.2 });
      pen.line([[xMm, yMm], toward([xMm, yMm], mark.courseDeg, 56)], {
        colour: BLUE_PENCIL,
        widthMm: 2,
      });
      return pen.text(
        `Flag: co. ${bearingText(mark.courseDeg)}?, ${Math.round(mpsToKnots(mark.speedMps))} kt?`,
        [xMm, yMm - mark.radiusM * plan.mmPerM - LABEL_GAP_MM],
        {
          ...HAND,
          align: 'center',
          colour: BLUE_PENCIL,
        },
      );
  }
}

/** Where Flag's report would put the convoy by now. */
function paintReported(pen: Pen, plan: PlanView, view: View): void {
  const convoy = reportedConvoy(view);
  if (!convoy) return;
  const [xMm, yMm] = plan.at(convoy);
  pen.circle([xMm, yMm], convoy.radiusM * plan.mmPerM, { colour: BLUE_PENCIL, dashMm: 6 });
  pen.text('by now?', [xMm, yMm + convoy.radiusM * plan.mmPerM + LABEL_GAP_MM], {
    ...HAND,
    colour: BLUE_PENCIL,
    align: 'center',
  });
}

function paintContacts(pen: Pen, plan: PlanView, view: View): void {
  const ownMm = plan.at(view.boat);
  const reachMm = Math.min(pen.heightMm * 0.36, BEARING_LINE_M * plan.mmPerM);
  if (reachMm < 100) return;
  heldContacts(view.sonar).forEach(({ name, bearingDeg }, index) => {
    const labelMm = reachMm - (index % 4) * 26;
    pen.line([ownMm, toward(ownMm, bearingDeg, labelMm - 14)], {
      colour: LIGHT_PENCIL,
      widthMm: 1,
    });
    pen.text(name, toward(ownMm, bearingDeg, labelMm), { ...HAND, sizeMm: 24, align: 'center' });
  });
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
];

function paintCartouche(pen: Pen, plan: PlanView, view: View): void {
  const barNm = SCALE_BARS_NM[view.plot.zoom];
  const barMm = barNm * METRES_PER_NAUTICAL_MILE * plan.mmPerM;
  const [leftMm, topMm] = [pen.widthMm - 336, pen.heightMm - 154];
  const corners = [
    [0, 0],
    [322, 0],
    [322, 140],
    [0, 140],
    [0, 0],
  ];
  pen.line(
    corners.map(([xMm, yMm]) => [leftMm + xMm, topMm + yMm]),
    { fill: '#ece5cc', colour: PENCIL },
  );
  const print = { face: 'legend', colour: PENCIL } as const;
  pen.text('ICELAND TO THE FAROES', [leftMm + 12, topMm + 21], { ...print, sizeMm: 25 });
  pen.text('Soundings in fathoms, approximate', [leftMm + 12, topMm + 46], {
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

export const CHART_PAINTER: Painter = {
  version: ({ tick, plot }) => [Math.floor(tick / 20), plot.zoom].join(),

  paint(pen, view) {
    const plan = sheetPlan(pen, view);
    laySheet(pen, plan);
    const latestConvoy =
      reportedConvoy(view) && view.plot.marks.findLast((mark) => mark.kind === 'convoy');
    for (const mark of view.plot.marks) {
      if (mark.kind !== 'convoy' || mark === latestConvoy) paintMark(pen, plan, mark);
    }
    paintReported(pen, plan, view);
    paintContacts(pen, plan, view);
    pen.line(
      [...view.plot.track, view.boat].map((point) => plan.at(point)),
      { colour: PENCIL, widthMm: 2.4 },
    );
    paintSolution(pen, plan, view, RED_PENCIL);
    paintTdcTarget(pen, plan, view, RED_PENCIL);
    pen.hull(plan.at(view.boat), view.boat.headingDeg, 24, { fill: PENCIL });
    paintCartouche(pen, plan, view);
  },

  scroll: (steps) => ({ kind: 'plot-zoom', by: steps > 0 ? 1 : -1 }),
};
