import { horizontalRangeM, trueBearingDeg, type Point } from '../../core/geometry';
import { PLOT } from '../../core/tuning/stations';
import { bearingText, yardsText } from '../../core/words';
import type { ToolCommand } from '../commands';
import { say } from '../crew/calls';
import type { Duties } from '../duty';
import { keep } from '../keep';
import { nearestByBearing } from '../sonar/contacts';
import type { Stations, View } from '../state';
import { plottedContacts } from './logs';
import { addWaypoint } from './route';
import type { Drawing, Tool } from './state';

/** Of the sheet's width. A second point this near the first is a double click. */
const SAME_POINT_SHARE = 0.002;

export const TOOL_NAMES: Readonly<Record<Tool, string>> = {
  choose: 'Choose',
  dividers: 'Dividers',
  line: 'Bearing line',
  ring: 'Range ring',
  mark: 'Mark',
  waypoint: 'Waypoint',
};

const PROMPTS: Readonly<Record<Tool, readonly [first: string, second?: string]>> = {
  choose: ["Point along a contact's bearing."],
  dividers: ['Set one leg.', 'Set the other leg.'],
  line: ['Point where it starts.', 'Point along it.'],
  ring: ['Point at its centre.', 'Point at its rim.'],
  mark: ['Point at the place.'],
  waypoint: ['Point where the helm shall steer.'],
};

export const promptOf = ({ plot }: View): string =>
  (plot.anchor && PROMPTS[plot.tool][1]) ?? PROMPTS[plot.tool][0];

export const spanText = (from: Point, to: Point): string =>
  `${bearingText(trueBearingDeg(from, to))}°, ${yardsText(horizontalRangeM(from, to))} yd`;

/** What is pencilled beside it. */
export function drawingLabel(drawing: Drawing): string {
  if (drawing.tool === 'mark') return `Mark ${drawing.number}`;
  const { tool, from, to } = drawing;
  if (tool === 'line') return `${bearingText(trueBearingDeg(from, to))}°`;
  return tool === 'ring' ? `${yardsText(horizontalRangeM(from, to))} yd` : spanText(from, to);
}

export function drawingText({ boat }: View, drawing: Drawing): string {
  const place = `${spanText(boat, drawing.from)} from us`;
  if (drawing.tool === 'mark') return `${drawingLabel(drawing)}: ${place}.`;
  return `${TOOL_NAMES[drawing.tool]}: ${drawingLabel(drawing)}. Set at ${place}.`;
}

function draw(stations: Stations, drawing: Drawing): void {
  const { plot } = stations;
  // There is one pair of dividers.
  if (drawing.tool === 'dividers')
    plot.drawings = plot.drawings.filter(({ tool }) => tool !== 'dividers');
  keep(plot.drawings, drawing, PLOT.marksKept);
  say(stations, 'coxswain', 'answer', drawingText(stations, drawing));
}

function pointWithTool(stations: Stations, at: Point): void {
  const { plot, boat } = stations;
  const { tool, anchor } = plot;
  const isAt = (other: Point | undefined): boolean =>
    other !== undefined && horizontalRangeM(other, at) < SAME_POINT_SHARE * PLOT.widthsM[plot.zoom];
  if (tool === 'choose') {
    const contact = nearestByBearing(
      plottedContacts(stations),
      trueBearingDeg(boat, at),
      PLOT.chooseWithinDeg,
    );
    plot.chosen = contact?.name ?? null;
  } else if (tool === 'waypoint') {
    if (!isAt(plot.waypoints.at(-1))) addWaypoint(stations, at);
  } else if (tool === 'mark') {
    const last = plot.drawings.findLast((each) => each.tool === 'mark');
    if (!isAt(last?.from)) draw(stations, { tool, from: at, number: (last?.number ?? 0) + 1 });
  } else if (anchor === null) {
    plot.anchor = at;
  } else if (!isAt(anchor)) {
    plot.anchor = null;
    draw(stations, { tool, from: anchor, to: at });
  }
}

export const TOOL_DUTIES: Duties<ToolCommand> = {
  'plot-pad': {
    man: 'coxswain',
    act({ plot }) {
      Object.assign(plot, { isPadOut: !plot.isPadOut, tool: 'choose', anchor: null });
    },
    reply: ({ plot }) => (plot.isPadOut ? 'Tools are out on the plot, sir.' : 'Tools put away.'),
  },
  'plot-tool': {
    man: 'coxswain',
    act({ plot }, { tool }) {
      Object.assign(plot, { tool, anchor: null });
    },
    reply: promptOf,
  },
  'plot-point': {
    man: 'coxswain',
    objection: ({ plot }) =>
      plot.tool === 'waypoint' && plot.waypoints.length >= PLOT.mostWaypoints
        ? `The route holds ${PLOT.mostWaypoints} waypoints at most, sir.`
        : null,
    act: (stations, { at }) => pointWithTool(stations, { eastM: at.eastM, northM: at.northM }),
    reply: promptOf,
  },
  'rub-out': {
    man: 'coxswain',
    objection: ({ plot }) =>
      plot.anchor || plot.drawings.length > 0 ? null : 'Nothing to rub out, sir.',
    act({ plot }) {
      if (plot.anchor) plot.anchor = null;
      else plot.drawings.pop();
    },
    reply: () => 'Rubbed out.',
  },
  'steer-route': {
    man: 'helm',
    objection: ({ plot }) =>
      plot.waypoints.length > 0 ? null : 'There is no route on the plot, sir.',
    act({ plot }) {
      plot.isOnRoute = true;
    },
    reply: () => 'Steering the route, aye.',
  },
  'clear-route': {
    man: 'helm',
    act({ plot }) {
      Object.assign(plot, { waypoints: [], isOnRoute: false });
    },
    reply: () => 'Route rubbed out.',
  },
};
