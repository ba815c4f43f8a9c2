import { pointAt } from '../../core/geometry';
import type { FlagSignal, Sinking } from '../../core/reports';
import { raiseAlert, say } from '../crew/calls';
import { pencil } from '../plot/plot';
import type { Stations } from '../state';
import { bearingText, capitalised, countText } from '../../core/words';
import { printSignal } from './teleprinter';

/** Flag gives no range, so the navigator draws a reported convoy where they usually turn up. */
const REPORTED_RANGE_M = 8000;

/** Warships' names begin with their kind, and a scenario's may too. */
function shipText({ name, shipClass }: Sinking): string {
  const namesItself = new RegExp(`^(the|frigate|${shipClass})\\b`, 'i').test(name);
  return namesItself ? name : `The ${shipClass} ${name}`;
}

export function receiveSignal(stations: Stations, signal: FlagSignal): void {
  const { score } = stations;
  switch (signal.what) {
    case 'convoy': {
      const { bearingDeg, courseDeg, ships } = signal;
      const where = `bearing ${bearingText(bearingDeg)}, course ${bearingText(courseDeg)}`;
      const force = ships === 1 ? 'a lone ship' : `convoy of ${ships}`;
      score.wave = signal.wave;
      const place = pointAt(stations.boat, bearingDeg, REPORTED_RANGE_M);
      pencil(stations, { kind: 'convoy', ...place, courseDeg });
      printSignal(
        stations,
        'Flag',
        `${capitalised(force)} reported ${where}. Intercept and attack.`,
      );
      say(stations, 'radio', 'routine', `From Flag: ${force}, ${where}.`);
      raiseAlert(stations);
      return;
    }
    case 'sinking': {
      const { name, shipClass, tonnageGrt } = signal;
      score.sinkings.push({ name, shipClass, tonnageGrt });
      score.tonnageGrt += tonnageGrt;
      const tons = `${countText(Math.abs(tonnageGrt))} tons`;
      const ship = shipText(signal);
      const news =
        tonnageGrt < 0
          ? `${ship} was NEUTRAL. ${tons} struck from your record.`
          : `${ship} is sunk, ${tons}.`;
      printSignal(stations, 'Flag', `${news} Patrol total ${countText(score.tonnageGrt)}.`);
      say(stations, 'radio', 'urgent', news);
      return;
    }
    case 'wave-over': {
      score.wavesCleared++;
      const stores = signal.resupplied ? ' Stores are replenished.' : '';
      printSignal(stations, 'Flag', `The action is over.${stores}`);
      say(stations, 'radio', 'routine', `From Flag: the area is clear.${stores}`);
    }
  }
}
