import { horizontalRangeM, trueBearingDeg } from '../../core/geometry';
import type { FlagSignal, Sinking } from '../../core/reports';
import { FLAG } from '../../core/tuning/director';
import { METRES_PER_NAUTICAL_MILE, mpsToKnots, TICK_S } from '../../core/units';
import { bearingText, capitalised, countText } from '../../core/words';
import { raiseAlert, say } from '../crew/calls';
import { pencil, showOnChart } from '../plot/plot';
import type { Stations } from '../state';
import { credit } from './score';
import { printSignal } from './teleprinter';

/** Warships' names begin with their kind, and a scenario's may too. */
function shipText({ name, shipClass }: Sinking): string {
  const namesItself = new RegExp(`^(the|frigate|${shipClass})\\b`, 'i').test(name);
  return namesItself ? name : `The ${shipClass} ${name}`;
}

export function receiveSinking(
  stations: Stations,
  sinking: Sinking,
  knownBy: 'sight' | 'flag',
): void {
  const { score } = stations;
  credit(score, sinking, knownBy);
  const tons = `${countText(Math.abs(sinking.tonnageGrt))} tons`;
  const ship = shipText(sinking);
  const news =
    sinking.tonnageGrt < 0
      ? `${ship} was NEUTRAL. ${tons} struck from your record.`
      : `${ship} is sunk, ${tons}.`;
  const isSeen = knownBy === 'sight';
  printSignal(
    stations,
    isSeen ? 'Periscope' : 'Flag',
    `${news} Patrol total ${countText(score.tonnageGrt)}.`,
  );
  say(stations, isSeen ? 'coxswain' : 'radio', 'urgent', news);
}

function milesText(rangeM: number): string {
  const miles = Math.max(1, Math.round(rangeM / METRES_PER_NAUTICAL_MILE));
  return miles === 1 ? '1 mile' : `${miles} miles`;
}

function receiveReport(stations: Stations, signal: Extract<FlagSignal, { what: 'convoy' }>): void {
  const { boat, score, tick } = stations;
  const { wave, ships, report } = signal;
  const isNew = wave !== score.wave;
  score.wave = wave;
  stations.tenderUntilS = null;
  pencil(stations, { kind: 'convoy', ...report });
  const force = ships === 1 ? 'a lone ship' : `convoy of ${ships}`;
  const ago = `${Math.round((tick * TICK_S - report.seenAtS) / 60)} minutes ago`;
  const where = `${milesText(horizontalRangeM(boat, report))} on ${bearingText(trueBearingDeg(boat, report))}`;
  const motion = `mean course ${bearingText(report.courseDeg)}, ${Math.round(mpsToKnots(report.speedMps))} knots`;
  const limits = `Good to ${milesText(report.radiusM)}, ${FLAG.courseDeg} degrees and ${FLAG.speedKt} knots.`;
  printSignal(
    stations,
    'Flag',
    `${capitalised(force)} seen ${ago}, about ${where} from you, ${motion}. ${limits} Intercept and attack.`,
  );
  say(stations, 'radio', 'routine', `From Flag: ${force}, ${ago}, roughly ${where}, ${motion}.`);
  if (!isNew) return;
  showOnChart(stations, report);
  raiseAlert(stations);
}

function receiveWaveOver(
  stations: Stations,
  signal: Extract<FlagSignal, { what: 'wave-over' }>,
): void {
  stations.score.wavesCleared++;
  stations.tenderUntilS = signal.tenderUntilS;
  const isTenderSent = signal.tenderUntilS !== null;
  const stores = isTenderSent
    ? ` The tender will wait ${FLAG.tenderWaitsS / 60} minutes with stores.`
    : '';
  printSignal(stations, 'Flag', `The action is over.${stores}`);
  say(stations, 'radio', 'routine', `From Flag: the action is over.${stores}`);
  if (isTenderSent) raiseAlert(stations);
}

export function receiveSignal(stations: Stations, signal: FlagSignal): void {
  switch (signal.what) {
    case 'convoy':
      return receiveReport(stations, signal);
    case 'sinking':
      return receiveSinking(stations, signal.sinking, 'flag');
    case 'wave-over':
      return receiveWaveOver(stations, signal);
  }
}
