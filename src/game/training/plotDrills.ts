import { separationDeg } from '../../core/angles';
import { FASTER } from '../../stations/advice/rule';
import { imageOverShare, shipOnWire } from '../../stations/periscope/splitImage';
import { gave, toPeriscopeDepth } from './checks';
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

const FAIR_SPLIT_SHARE = 0.1;
/** As near as the recognition manual's columns allow. */
const FAIR_COURSE_DEG = 20;

export const SPLITTING_THE_IMAGE: Exercise = {
  scenario: {
    ships: [{ shipClass: 'tanker', eastM: 300, northM: 2200, headingDeg: 250, speedKt: 3 }],
  },
  steps: [
    {
      ...toPeriscopeDepth('split-depth'),
      text: 'This craft needs the scope. Come to periscope depth {periscope-depth}.',
    },
    {
      id: 'split-in',
      text: 'At the periscope {go-periscope}, put the wire on the ship ahead in high power {scope-power}. Then split the image {split-image}.',
      post: 'periscope',
      done: (view) =>
        view.periscope.split.isIn && view.periscope.highPower && shipOnWire(view) !== undefined,
    },
    {
      id: 'split-class',
      text: 'The range is only as good as the height of her mast. Find her in the manual {manual}, and set her class {split-class}.',
      post: 'periscope',
      done: ({ periscope }) => periscope.split.shipClass === 'tanker',
    },
    {
      id: 'split-mark',
      text: 'Raise {split-up} or lower {split-down} the ghost until its waterline touches her masthead, and mark {read-split}.',
      post: 'periscope',
      inTurn: true,
      done: (view, { given }) =>
        given('read-split') && Math.abs(imageOverShare(view) ?? 1) < FAIR_SPLIT_SHARE,
    },
    {
      id: 'bow-angle',
      text: 'Her bow points left, so we see her port side. Judge the angle {bow-port} by the manual, and call it {call-bow-angle}, until it is right.',
      post: 'periscope',
      inTurn: true,
      done(view, { hasGiven }) {
        const ship = shipOnWire(view);
        const { headingDeg } = view.fireControl.tdc.target;
        return (
          hasGiven('call-bow-angle') &&
          ship !== undefined &&
          separationDeg(ship.headingDeg, headingDeg) < FAIR_COURSE_DEG
        );
      },
    },
  ],
};
