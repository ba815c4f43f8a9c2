import { trueBearingDeg } from '../../core/geometry';
import { WATERFALL } from '../../core/tuning/stations';
import { secondsToTicks } from '../../core/units';
import type { Stations } from '../state';
import type { WaterfallLine } from './state';

const TICKS_PER_LINE = WATERFALL.secondsPerLine.map(secondsToTicks);

export function writeWaterfall(stations: Stations): void {
  const { boat, sonar, tick } = stations;
  const { tdc } = stations.fireControl;
  const line: WaterfallLine = {
    headingDeg: boat.headingDeg,
    selfNoiseDb: boat.selfNoiseDb,
    signals: sonar.signals,
    tdcBearingDeg: tdc.hasTarget ? trueBearingDeg(boat, tdc.target) : null,
  };
  for (let speed = 0; speed < TICKS_PER_LINE.length; speed++) {
    if (tick % TICKS_PER_LINE[speed] !== 0) continue;
    const roll = sonar.waterfall.rolls[speed];
    roll.lines[roll.written++ % WATERFALL.lines] = line;
  }
}
