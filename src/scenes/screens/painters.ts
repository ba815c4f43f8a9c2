import type { PainterName, Screen } from '../../stations/panel';
import type { View } from '../../stations/state';
import { analyserPainter } from './analyserFrame';
import { BOOK_PICTURE } from './bookPage';
import { CHART_PAINTER } from './chart';
import { DEPTH_TRACE_PAINTER } from './depthTrace';
import { MAST_DIAGRAM_PAINTER } from './mastDiagram';
import { NARROWBAND_PICTURE } from './narrowbandPage';
import { PATROL_BOARD_PAINTER } from './patrolBoard';
import type { Painter } from './pen';
import { PROFILER_PAINTER } from './profiler';
import { SONAR_LOG_PAINTER } from './sonarLog';
import { STATE_BOARD_PAINTER } from './stateBoard';
import { TACTICAL_SCOPE_PAINTER } from './tacticalScope';
import { TELEPRINTER_PAINTER } from './teleprinter';
import { TMA_PLOT_PAINTER } from './tmaPlot';
import { TURNS_PICTURE } from './turnsPage';
import { WATERFALL_PAINTER } from './waterfall';
import { WATER_PAGE_PAINTER } from './waterPage';

const PAINTERS: Readonly<Record<PainterName, Painter>> = {
  waterfall: WATERFALL_PAINTER,
  water: WATER_PAGE_PAINTER,
  narrowband: analyserPainter(NARROWBAND_PICTURE),
  turns: analyserPainter(TURNS_PICTURE),
  book: analyserPainter(BOOK_PICTURE),
  profiler: PROFILER_PAINTER,
  'sonar-log': SONAR_LOG_PAINTER,
  'tactical-scope': TACTICAL_SCOPE_PAINTER,
  'tma-plot': TMA_PLOT_PAINTER,
  'depth-trace': DEPTH_TRACE_PAINTER,
  'mast-diagram': MAST_DIAGRAM_PAINTER,
  teleprinter: TELEPRINTER_PAINTER,
  'patrol-board': PATROL_BOARD_PAINTER,
  'state-board': STATE_BOARD_PAINTER,
  chart: CHART_PAINTER,
};

export const pageOf = (screen: Screen, view: View): PainterName =>
  screen.page?.(view) ?? screen.painter;

export const painterOf = (screen: Screen, view: View): Painter => PAINTERS[pageOf(screen, view)];
