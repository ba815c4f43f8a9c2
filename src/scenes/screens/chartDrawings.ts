import { horizontalRangeM, trueBearingDeg } from '../../core/geometry';
import { series } from '../../procedural/modelling/vectors';
import type { PlateMm } from '../../stations/panel';
import { offerIntercept } from '../../stations/plot/readings';
import type { Drawing } from '../../stations/plot/state';
import { drawingLabel } from '../../stations/plot/tools';
import type { View } from '../../stations/state';
import { boxAbout } from './chartLabels';
import { VIOLET_PENCIL, GREEN_PENCIL, RED_PENCIL, type ChartWriter } from './chartWriter';
import { toward, type Pen } from './pen';
import type { PlanView } from './planView';

const BRASS = '#8a6420';
const STROKE = { colour: VIOLET_PENCIL, widthMm: 1.8 } as const;
const POINT_MM = 7;

/** A point beside which a label may stand, and on which side it would cover least. */
type Peg = readonly [atMm: PlateMm, sideDeg?: number];

function label(writer: ChartWriter, text: string, pegs: readonly Peg[], colour: string): void {
  const writing = { text, sizeMm: 26 };
  const places = pegs.flatMap(([atMm, sideDeg = 90]) =>
    writer.around(writing, atMm, POINT_MM + 2, sideDeg),
  );
  writer.fit(writing, places, colour);
}

function paintDrawing(pen: Pen, plan: PlanView, drawing: Drawing): Peg[] {
  const fromMm = plan.at(drawing.from);
  if (drawing.tool === 'mark') {
    pen.circle(fromMm, POINT_MM, STROKE);
    pen.circle(fromMm, 2, { fill: VIOLET_PENCIL });
    return [[fromMm]];
  }
  const toMm = plan.at(drawing.to);
  const bearingDeg = trueBearingDeg(drawing.from, drawing.to);
  const spanMm = horizontalRangeM(drawing.from, drawing.to) * plan.mmPerM;
  if (drawing.tool === 'ring') {
    pen.circle(fromMm, spanMm, STROKE);
    pen.circle(fromMm, 2, { fill: VIOLET_PENCIL });
    return series(8, (eighth): Peg => {
      const sideDeg = bearingDeg + 45 * eighth;
      return [toward(fromMm, sideDeg, spanMm), sideDeg];
    });
  }
  if (drawing.tool === 'line') {
    pen.line([fromMm, toward(fromMm, bearingDeg, spanMm + 2 * pen.widthMm)], STROKE);
    pen.circle(fromMm, 3, { fill: VIOLET_PENCIL });
    return [
      [toMm, bearingDeg + 90],
      [fromMm, bearingDeg + 180],
    ];
  }
  const middleMm = toward(fromMm, bearingDeg, spanMm / 2);
  const upDeg = bearingDeg + (bearingDeg < 180 ? -90 : 90);
  const hingeMm = toward(middleMm, upDeg, 40 + 0.2 * spanMm);
  pen.line([fromMm, toMm], { colour: VIOLET_PENCIL, dashMm: 4 });
  pen.line([fromMm, hingeMm, toMm], { colour: BRASS, widthMm: 4 });
  pen.circle(hingeMm, POINT_MM, { fill: '#c9a24c', colour: BRASS });
  return [
    [middleMm, upDeg + 180],
    [hingeMm, upDeg],
  ];
}

function paintRoute(pen: Pen, plan: PlanView, { plot, boat }: View, writer: ChartWriter): void {
  const stopsMm = plot.waypoints.map((at) => plan.at(at));
  const style = { colour: GREEN_PENCIL, widthMm: 2.2 };
  pen.line([plan.at(boat), ...stopsMm], { ...style, dashMm: plot.isOnRoute ? 0 : 8 });
  for (const atMm of stopsMm) {
    pen.line(
      series(5, (corner) => toward(atMm, 90 * corner, POINT_MM + 2)),
      { ...style, fill: '#eee8d2' },
    );
    writer.taken.push(boxAbout(atMm, [2 * POINT_MM, 2 * POINT_MM]));
  }
  stopsMm.forEach((atMm, index) => label(writer, `W${index + 1}`, [[atMm, 0]], GREEN_PENCIL));
}

/** The captain's own work: his drawings, his route, and the intercept that he is offered. */
export function paintDrawings(pen: Pen, plan: PlanView, view: View, writer: ChartWriter): void {
  const { drawings, anchor, isPadOut } = view.plot;
  paintRoute(pen, plan, view, writer);
  for (const drawing of drawings.toReversed())
    label(writer, drawingLabel(drawing), paintDrawing(pen, plan, drawing), VIOLET_PENCIL);
  if (anchor) pen.cross(plan.at(anchor), POINT_MM, STROKE);

  const meeting = isPadOut ? offerIntercept(view).meeting : null;
  if (!meeting) return;
  pen.line([plan.at(view.boat), plan.at(meeting)], { colour: RED_PENCIL, dashMm: 8 });
  pen.circle(plan.at(meeting), 5, { colour: RED_PENCIL });
  label(writer, 'meet', [[plan.at(meeting)]], RED_PENCIL);
}
