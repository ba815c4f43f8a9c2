import { wrapDeg } from '../../core/angles';
import { holdsFish, TORPEDO_TYPES, type TubeIndex } from '../../core/boat';
import { metresToYards } from '../../core/units';
import { bearingText, capitalised } from '../../core/words';
import type { Instrument, Panel } from '../panel';
import type { View } from '../state';
import { fanOf, fanText } from './fan';
import { leadingSolution } from './salvo';
import { ROW_RULES, TDC_ROWS, type TdcRow } from './tdc';
import { meanErrorDeg, tmaFit } from './tmaFit';

function fitReading(view: View): string {
  const points = tmaFit(view);
  if (points.length === 0) return 'no bearings';
  return `${points.length} ${points.length === 1 ? 'bearing' : 'bearings'}, ${meanErrorDeg(points).toFixed(1)}° off the curve`;
}

function scopeReading(view: View): string {
  const wires = view.boat.wires.map(
    ({ fish, headingDeg }) => `fish ${fish} heading ${bearingText(headingDeg)}`,
  );
  const fan = fanOf(view);
  const tubes = view.boat.tubes.map(
    (tube, index) => `tube ${index + 1} ${holdsFish(tube) ? tube.type : 'empty'}`,
  );
  return [wires.join(', ') || 'no fish on the wire', ...tubes, ...(fan ? [fanText(fan)] : [])].join(
    '; ',
  );
}

/** The torpedo's course, clockwise from our bow. */
export function gyroAngleDeg(view: View): number {
  const { intercept } = leadingSolution(view);
  return intercept ? wrapDeg(intercept.courseDeg - view.boat.headingDeg) : 0;
}

const DRUMS: Readonly<Record<TdcRow, { digits: number; decimals?: number }>> = {
  bearing: { digits: 4, decimals: 1 },
  range: { digits: 5 },
  speed: { digits: 3, decimals: 1 },
  course: { digits: 3 },
  arming: { digits: 4 },
  'run-depth': { digits: 3 },
  spread: { digits: 3, decimals: 1 },
};

function tdcRow(row: TdcRow, index: number): Instrument[] {
  const { label, unit, step, read } = ROW_RULES[row];
  const yMm = 72 + index * 74;
  const value = (view: View): number => read(view.fireControl.tdc, view.boat);
  return [
    {
      kind: 'lamp',
      id: `tdc-${row}-selected`,
      legend: '',
      atMm: [556, yMm],
      colour: 'amber',
      lit: (view) => view.fireControl.selectedRow === row,
    },
    {
      kind: 'drum',
      id: `tdc-${row}`,
      legend: label,
      legendSide: 'left',
      atMm: [762, yMm],
      unit,
      value,
      ...DRUMS[row],
    },
    {
      kind: 'crank',
      id: `tdc-${row}-crank`,
      legend: '',
      name: `${label} crank`,
      atMm: [906, yMm],
      diameterMm: 62,
      steps: (view) => value(view) / step,
      command: (steps) => ({ kind: 'tdc-crank', row, steps }),
      actions: ['tdc-row-up', 'tdc-row-down', 'tdc-more', 'tdc-less'],
    },
  ];
}

function tube(index: TubeIndex): Instrument[] {
  const name = `tube-${index + 1}`;
  const xMm = 1018 + index * 88;
  return [
    {
      kind: 'tile',
      id: `${name}-ready`,
      legend: `${index + 1} ready`,
      atMm: [xMm, 482],
      sizeMm: [80, 36],
      colour: 'green',
      lit: (view) => view.boat.tubes[index].loaded,
    },
    {
      kind: 'toggle',
      id: name,
      legend: '',
      atMm: [xMm, 560],
      guarded: true,
      on: (view) => !view.boat.tubes[index].loaded,
      action: `fire-${name}`,
    },
    {
      kind: 'drum',
      id: `${name}-reload`,
      legend: 'Reload s',
      atMm: [xMm, 642],
      digits: 2,
      value: (view) => Math.ceil(view.boat.tubes[index].reloadLeftS),
    },
    {
      kind: 'toggle',
      id: `${name}-choice`,
      legend: '',
      name: `Tube ${index + 1} loads with`,
      atMm: [1292 + index * 86, 530],
      positions: [`${index + 1} straight`, `${index + 1} homing`],
      on: (view) => view.boat.tubes[index].chosen === 'straight',
      action: `choose-${name}`,
    },
  ];
}

const WIRE_BUTTONS = [
  ['scope-range', 'Range'],
  ['next-fish', 'Next fish'],
  ['fish-left', 'Left'],
  ['fish-right', 'Right'],
  ['cut-wire', 'Cut wire'],
] as const;

export const FIRE_CONTROL_PANEL: Panel = {
  finish: 'hammertone',
  frames: [
    { title: 'Scope and wire', cornerMm: [18, 578], sizeMm: [492, 126] },
    { title: 'Torpedo data computer', cornerMm: [526, 22], sizeMm: [426, 682] },
    { title: 'Tubes', cornerMm: [968, 444], sizeMm: [268, 260] },
    { title: 'Load', cornerMm: [1244, 444], sizeMm: [182, 260] },
  ],
  instruments: [
    {
      kind: 'screen',
      id: 'tactical-scope',
      legend: 'Tactical scope',
      atMm: [264, 288],
      sizeMm: [464, 508],
      surface: 'crt',
      painter: 'tactical-scope',
      reading: scopeReading,
      hint: 'Click a fish to select it, or the sea to steer it there',
    },
    ...WIRE_BUTTONS.map(([action, legend], index): Instrument => ({
      kind: 'button',
      id: action,
      legend,
      atMm: [72 + index * 96, 634],
      colour: action === 'cut-wire' ? 'amber' : 'black',
      action,
    })),
    ...TDC_ROWS.flatMap(tdcRow),
    {
      kind: 'drum',
      id: 'gyro-angle',
      legend: 'Gyro angle',
      atMm: [596, 628],
      digits: 3,
      value: (view) => wrapDeg(Math.round(gyroAngleDeg(view))),
    },
    {
      kind: 'drum',
      id: 'torpedo-run',
      legend: 'Run, yards',
      atMm: [738, 628],
      digits: 5,
      value: (view) => metresToYards(leadingSolution(view).intercept?.runM ?? 0),
    },
    {
      kind: 'lamp',
      id: 'solution',
      legend: 'Solution',
      atMm: [884, 628],
      colour: 'green',
      lit: (view) => leadingSolution(view).flaw === null,
    },
    {
      kind: 'screen',
      id: 'tma-plot',
      legend: 'TMA plot',
      atMm: [1152, 220],
      sizeMm: [340, 372],
      surface: 'crt',
      painter: 'tma-plot',
      reading: fitReading,
      hint: 'Crank the TDC until its curve lies on the dots',
    },
    {
      kind: 'button',
      id: 'auto-solve',
      legend: 'Solve',
      atMm: [1380, 64],
      colour: 'green',
      action: 'auto-solve',
    },
    {
      kind: 'button',
      id: 'tma-page',
      legend: 'Page',
      atMm: [1380, 164],
      colour: 'black',
      action: 'tma-page',
    },
    ...tube(0),
    ...tube(1),
    {
      kind: 'button',
      id: 'salvo',
      legend: 'Salvo',
      atMm: [1189, 566],
      colour: 'red',
      diameterMm: 76,
      action: 'salvo',
    },
    ...TORPEDO_TYPES.map((type, index): Instrument => ({
      kind: 'drum',
      id: index === 0 ? 'racks' : `racks-${type}`,
      legend: `${capitalised(type.slice(0, 3))}. left`,
      name: `Racks, ${type}`,
      atMm: [1292 + index * 86, 642],
      digits: 2,
      value: (view) => view.boat.racks[type],
    })),
    {
      kind: 'button',
      id: 'noisemaker',
      legend: 'Decoy',
      name: 'Noisemaker',
      atMm: [1380, 272],
      colour: 'white',
      action: 'noisemaker',
    },
    {
      kind: 'drum',
      id: 'noisemakers',
      legend: 'Left',
      name: 'Noisemakers left',
      atMm: [1380, 374],
      digits: 1,
      value: (view) => view.boat.noisemakers,
    },
  ],
};
