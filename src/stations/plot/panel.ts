import { PLOT } from '../../core/tuning/stations';
import { METRES_PER_NAUTICAL_MILE } from '../../core/units';
import type { Panel } from '../panel';
import { chartText } from './readings';

export const PLOT_PANEL: Panel = {
  finish: 'teak',
  frames: [],
  instruments: [
    {
      kind: 'screen',
      id: 'chart',
      legend: 'Chart',
      atMm: [646, 360],
      sizeMm: [1240, 668],
      surface: 'paper',
      painter: 'chart',
      reading: chartText,
      hint: 'Scroll to zoom',
      actions: ['chart-out', 'chart-in'],
    },
    {
      kind: 'gauge',
      id: 'plot-repeater',
      legend: '',
      name: 'Compass repeater',
      atMm: [1358, 104],
      diameterMm: 140,
      face: 'white',
      scale: { min: 0, max: 360, step: 90, sweepDeg: 360, unit: '', words: ['N', 'E', 'S', 'W'] },
      value: (view) => view.boat.headingDeg,
    },
    {
      kind: 'button',
      id: 'chart-in',
      legend: 'Closer',
      atMm: [1358, 250],
      colour: 'white',
      action: 'chart-in',
    },
    {
      kind: 'button',
      id: 'chart-out',
      legend: 'Wider',
      atMm: [1358, 360],
      colour: 'black',
      action: 'chart-out',
    },
    {
      kind: 'button',
      id: 'plot-pad',
      legend: 'Tools',
      atMm: [1358, 470],
      colour: 'amber',
      action: 'plot-pad',
    },
    {
      kind: 'drum',
      id: 'chart-width',
      legend: 'Miles across',
      atMm: [1358, 600],
      digits: 3,
      value: (view) => PLOT.widthsM[view.plot.zoom] / METRES_PER_NAUTICAL_MILE,
    },
  ],
};
