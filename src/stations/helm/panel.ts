import { TELEGRAPH_SETTINGS } from '../../core/boat';
import { DEPTH, MAX_RUDDER_DEG, TELEGRAPH_KT } from '../../core/tuning/boat';
import { HELM_STEPS } from '../../core/tuning/stations';
import { mpsToKnots } from '../../core/units';
import type { Panel } from '../panel';
import type { View } from '../state';
import { seabedText } from './pilotage';

const SETTINGS_KT = TELEGRAPH_SETTINGS.map((setting) => TELEGRAPH_KT[setting]);

/** The shaft's speed on the telegraph's own scale, whose sectors are not evenly spaced in knots. */
function answeredSector(view: View): number {
  const speedKt = mpsToKnots(view.boat.speedMps);
  const upper = SETTINGS_KT.findIndex((settingKt, index) => index > 0 && settingKt >= speedKt);
  if (upper < 0) return SETTINGS_KT.length - 1;
  const [slowerKt, fasterKt] = SETTINGS_KT.slice(upper - 1);
  return upper - 1 + (speedKt - slowerKt) / (fasterKt - slowerKt);
}

export const HELM_PANEL: Panel = {
  finish: 'navy',
  frames: [
    { title: 'Motors', cornerMm: [18, 22], sizeMm: [356, 682] },
    { title: 'Steering', cornerMm: [390, 22], sizeMm: [500, 682] },
    { title: 'Planes', cornerMm: [906, 22], sizeMm: [516, 682] },
  ],
  instruments: [
    {
      kind: 'gauge',
      id: 'telegraph',
      legend: 'Telegraph',
      atMm: [196, 206],
      diameterMm: 310,
      face: 'white',
      scale: { min: 0, max: 4, step: 1, sweepDeg: 220, unit: 'ahead', words: TELEGRAPH_SETTINGS },
      value: answeredSector,
      setting: {
        value: (view) => TELEGRAPH_SETTINGS.indexOf(view.boat.telegraph),
        step: 1,
        command: (sector) => ({ kind: 'telegraph', setting: TELEGRAPH_SETTINGS[sector] }),
        actions: ['engine-down', 'engine-up'],
      },
    },
    {
      kind: 'gauge',
      id: 'log-speed',
      legend: 'Shaft',
      atMm: [136, 492],
      diameterMm: 200,
      face: 'black',
      scale: { min: 0, max: 20, step: 5, sweepDeg: 240, unit: 'knots' },
      value: (view) => mpsToKnots(view.boat.speedMps),
    },
    {
      kind: 'toggle',
      id: 'silent-running',
      legend: '',
      atMm: [308, 492],
      positions: ['Silent', 'Normal'],
      on: (view) => view.boat.silentRunning,
      action: 'silent-running',
    },
    {
      kind: 'tile',
      id: 'cavitation',
      legend: 'Cavitating',
      atMm: [196, 652],
      sizeMm: [220, 52],
      colour: 'red',
      lit: (view) => view.boat.cavitating,
    },
    {
      kind: 'gauge',
      id: 'compass',
      legend: 'Gyro',
      name: 'Gyro compass',
      atMm: [566, 206],
      diameterMm: 310,
      face: 'black',
      scale: { min: 0, max: 360, step: 30, sweepDeg: 360, unit: '' },
      value: (view) => view.boat.headingDeg,
      setting: {
        value: ({ boat }) => boat.orderedCourseDeg ?? boat.headingDeg,
        step: 5,
        command: (courseDeg) => ({ kind: 'course', courseDeg }),
        actions: ['course-left', 'course-right'],
      },
    },
    {
      kind: 'drum',
      id: 'heading',
      legend: "Ship's head",
      atMm: [806, 86],
      digits: 3,
      value: (view) => Math.round(view.boat.headingDeg) % 360,
    },
    {
      kind: 'gauge',
      id: 'rudder-angle',
      legend: 'Rudder',
      atMm: [804, 296],
      diameterMm: 160,
      face: 'white',
      scale: {
        min: -MAX_RUDDER_DEG,
        max: MAX_RUDDER_DEG,
        step: 15,
        sweepDeg: 180,
        unit: 'degrees',
      },
      value: (view) => view.boat.rudderDeg,
    },
    {
      kind: 'yoke',
      id: 'yoke',
      legend: '',
      name: 'Rudder yoke',
      atMm: [576, 540],
      limit: MAX_RUDDER_DEG,
      setting: {
        value: ({ boat }) =>
          boat.orderedCourseDeg === null ? boat.orderedRudderDeg : boat.rudderDeg,
        step: HELM_STEPS.rudderDeg,
        command: (angleDeg) => ({ kind: 'rudder', angleDeg }),
        actions: ['rudder-port', 'rudder-starboard'],
      },
    },
    {
      kind: 'button',
      id: 'midships',
      legend: 'Midships',
      atMm: [816, 474],
      colour: 'black',
      action: 'midships',
    },
    {
      kind: 'button',
      id: 'steady',
      legend: 'Steady',
      atMm: [816, 604],
      colour: 'white',
      action: 'steady',
    },
    {
      kind: 'gauge',
      id: 'depth',
      legend: 'Depth',
      atMm: [1104, 228],
      diameterMm: 356,
      face: 'white',
      scale: {
        min: 0,
        max: DEPTH.deepestOrderM,
        step: 50,
        sweepDeg: 300,
        unit: 'metres',
        red: [DEPTH.crushM, DEPTH.deepestOrderM],
      },
      value: (view) => view.boat.depthM,
      setting: {
        value: (view) => view.boat.orderedDepthM,
        step: 5,
        command: (depthM) => ({ kind: 'depth', depthM }),
        actions: ['shallower', 'deeper'],
      },
    },
    {
      kind: 'drum',
      id: 'keel-depth',
      legend: 'Keel',
      atMm: [1352, 80],
      digits: 3,
      value: (view) => view.boat.depthM,
    },
    {
      kind: 'drum',
      id: 'ordered-depth',
      legend: 'Ordered',
      atMm: [1352, 182],
      digits: 3,
      value: (view) => view.boat.orderedDepthM,
    },
    {
      kind: 'crank',
      id: 'depth-order',
      legend: 'Order',
      name: 'Depth order',
      atMm: [1352, 306],
      diameterMm: 84,
      steps: (view) => view.boat.orderedDepthM / 2,
      command: (steps) => ({ kind: 'depth-by', byM: steps * 2 }),
      actions: ['shallower', 'deeper'],
    },
    {
      kind: 'screen',
      id: 'depth-trace',
      legend: 'Trim, layer and seabed',
      atMm: [1060, 556],
      sizeMm: [256, 240],
      surface: 'crt',
      painter: 'depth-trace',
      reading: seabedText,
    },
    {
      kind: 'tile',
      id: 'broach',
      legend: 'Broached',
      atMm: [1314, 431],
      sizeMm: [176, 48],
      colour: 'amber',
      lit: (view) => view.boat.broached,
    },
    {
      kind: 'button',
      id: 'periscope-depth',
      legend: 'Scope depth',
      atMm: [1266, 490],
      colour: 'green',
      action: 'periscope-depth',
    },
    {
      kind: 'button',
      id: 'hold-depth',
      legend: 'Hold',
      atMm: [1372, 490],
      colour: 'black',
      action: 'hold-depth',
    },
    {
      kind: 'button',
      id: 'under-layer',
      legend: 'Hide',
      atMm: [1266, 568],
      colour: 'white',
      action: 'under-layer',
    },
    {
      kind: 'button',
      id: 'bottom',
      legend: 'Bottom',
      atMm: [1372, 568],
      colour: 'red',
      action: 'bottom',
    },
    {
      kind: 'button',
      id: 'take-sounding',
      legend: 'Echo sounder',
      atMm: [1314, 646],
      colour: 'black',
      action: 'take-sounding',
    },
  ],
};
