import { lightShare, nightShare } from '../../core/light';
import { roundToStep } from '../../core/numbers';
import type { Weather } from '../../core/reports';
import { areaAt } from '../../core/tuning/areas';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { metresToYards } from '../../core/units';
import { bearingText, countText, hourText } from '../../core/words';
import { openClaims } from '../../stations/radio/score';
import { isWaterKnown, reachableLayerM } from '../../stations/sonar/waterAdvice';
import type { View } from '../../stations/state';
import { PHOSPHOR, type Painter } from './pen';

const LINE_MM = 25;
const MOONLIT_SHARE = 0.45;
const SINKINGS_SHOWN = 8;

function lightText(weather: Weather): string {
  const night = nightShare(weather);
  if (night < 1) return night === 0 ? 'DAY' : 'TWILIGHT';
  return lightShare(weather, null) > MOONLIT_SHARE ? 'MOONLIT' : 'DARK';
}

function layerRow(view: View): [string, string] {
  const layerM = reachableLayerM(view);
  return [
    isWaterKnown(view) ? 'LAYER' : 'LAYER, BY ALMANAC',
    layerM === null ? 'NONE IN REACH' : `${Math.round(layerM)} M`,
  ];
}

function weatherRows(view: View): [string, string][] {
  const { weather } = view;
  const sky = weather.cloud > 0.6 ? 'OVERCAST' : 'FAIR';
  return [
    ['SEA STATE', String(Math.round(weather.seaState))],
    ['WIND FROM', bearingText(weather.windFromDeg)],
    ['SKY', `${weather.rain > 0.2 ? 'RAIN' : sky}, ${lightText(weather)}`],
    ['VISIBILITY', `${countText(roundToStep(metresToYards(weather.visibilityM), 500))} YD`],
    layerRow(view),
  ];
}

export const PATROL_BOARD_PAINTER: Painter = {
  version: (view) =>
    [
      view.score.sinkings.length,
      view.score.claims.length,
      hourText(view.weather.hour),
      weatherRows(view),
    ].join(),

  paint(pen, view) {
    const row = ([name, value]: [string, string], yMm: number, colour: string): void => {
      pen.text(name, [18, yMm], { colour, sizeMm: 19 });
      pen.text(value, [pen.widthMm - 18, yMm], { colour, sizeMm: 19, align: 'right' });
    };
    const { sinkings } = view.score;
    pen.heading('SINKINGS', DIFFICULTIES[view.difficulty].name.toUpperCase());
    if (sinkings.length === 0) row(['NONE CONFIRMED', ''], 54, PHOSPHOR.dim);
    sinkings.slice(-SINKINGS_SHOWN).forEach(({ name, shipClass, tonnageGrt }, line) => {
      const colour = tonnageGrt < 0 ? PHOSPHOR.red : PHOSPHOR.bright;
      const ship = `${name.slice(0, 20)}, ${shipClass}`.toUpperCase();
      row([ship, countText(tonnageGrt)], 54 + line * LINE_MM, colour);
    });
    const claimed = openClaims(view.score).length;
    if (claimed > 0)
      row(
        ['CLAIMED, NOT CONFIRMED', String(claimed)],
        54 + SINKINGS_SHOWN * LINE_MM,
        PHOSPHOR.amber,
      );
    const area = areaAt(view.weather.place)?.name.toUpperCase();
    row([area ?? 'WEATHER', hourText(view.weather.hour)], 296, PHOSPHOR.dim);
    pen.rule(311);
    weatherRows(view).forEach((each, line) => row(each, 332 + line * LINE_MM, PHOSPHOR.normal));
  },
};
