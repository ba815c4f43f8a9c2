import { FASTER } from '../../stations/advice/rule';
import { gave } from './checks';
import type { Exercise } from './exercise';

export const WORKING_THE_PLOT: Exercise = {
  scenario: {
    ships: [
      { shipClass: 'freighter', eastM: 2600, northM: 2200, headingDeg: 260, speedKt: 5 },
      { shipClass: 'tanker', eastM: 3200, northM: -1200, headingDeg: 330, speedKt: 5 },
    ],
  },
  steps: [
    {
      id: 'plot-pad',
      text: 'The plot {go-plot} works every contact at once. Take out the tools there {plot-pad}.',
      post: 'plot',
      glow: 'plot-pad',
      done: ({ plot }) => plot.isPadOut,
    },
    {
      id: 'dividers',
      text: 'Take the Dividers, and click two places on the chart. Or Tab to the pad, and type each bearing and range.',
      post: 'plot',
      done: ({ plot }) => plot.drawings.some(({ tool }) => tool === 'dividers'),
    },
    {
      id: 'waypoints',
      text: 'Ranges need a turn. With Waypoint, lay two short legs at right angles, and the helm will steer them.',
      post: 'plot',
      done: ({ plot }) => plot.waypoints.length >= 2,
    },
    {
      id: 'ellipses',
      text: `Each ship lies in her ellipse, nine times in ten. Watch them shrink after we turn. ${FASTER}`,
      post: 'plot',
      inTurn: true,
      isWait: true,
      done: ({ plot }, { stepS }) => plot.waypoints.length < 2 || stepS > 240,
    },
    {
      id: 'send-contact',
      text: 'Choose a contact on the pad, and send her To TDC.',
      post: 'plot',
      inTurn: true,
      done: gave('send-contact'),
    },
    {
      id: 'intercept',
      text: 'The pad offers the course that meets her at our speed. Steer it.',
      post: 'plot',
      inTurn: true,
      done: gave('course'),
    },
  ],
};
