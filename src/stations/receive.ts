import type { Report } from '../core/reports';
import { TRACKER } from '../core/tuning/stations';
import { secondsToTicks } from '../core/units';
import { checkMission } from './conn/mission';
import { say } from './crew/calls';
import { receiveBoat } from './crew/lookAfterBoat';
import { receiveNotice } from './crew/notices';
import { REFUSALS } from './crew/refusals';
import { receiveDamage } from './damage-control/duties';
import { deliverAutoSolve } from './fire-control/autoSolve';
import { keepPosition } from './fire-control/target';
import { watchChart } from './helm/pilotage';
import { receiveStadimeter } from './periscope/duties';
import { keepLookout, warnOfExposure } from './periscope/exposure';
import { logOtherBearings } from './plot/logs';
import { plotTrack } from './plot/plot';
import { settleScore } from './radio/score';
import { receiveSignal, receiveSinking } from './radio/signals';
import { runTeleprinter } from './radio/teleprinter';
import { receiveReadings } from './sonar/bathythermograph';
import { tendDial } from './sonar/dial';
import { giveUpOnEcho, hearEcho } from './sonar/echoes';
import { hearEnemyPing, hearSpectrum, hearTransient } from './sonar/listening';
import { logLine } from './sonar/log';
import { hearTones } from './sonar/sonarman';
import { trackContacts } from './sonar/tracker';
import { expectWater } from './sonar/water';
import { writeWaterfall } from './sonar/waterfall';
import type { Stations } from './state';

const TRACKER_TICKS = secondsToTicks(TRACKER.intervalS);

function route(stations: Stations, report: Report): void {
  switch (report.kind) {
    case 'boat':
      return receiveBoat(stations, report.boat);
    case 'passive':
      stations.sonar.signals = report.signals;
      return;
    case 'spectrum':
      return hearSpectrum(stations, report);
    case 'tones':
      return hearTones(stations, report.tones);
    case 'weather':
      stations.weather = report.weather;
      return;
    case 'almanac':
      stations.water = expectWater(report.soundSpeed);
      return;
    case 'sound-speed':
      return receiveReadings(stations, report.readings);
    case 'optics':
      stations.periscope.optics = report.optics;
      return;
    case 'echo':
      return hearEcho(stations, report);
    case 'reverberation':
      return logLine(stations, 'REVERBERATION');
    case 'enemy-ping':
      return hearEnemyPing(stations, report);
    case 'transient':
      return hearTransient(stations, report);
    case 'stadimeter':
      return receiveStadimeter(stations, report);
    case 'notice':
      return receiveNotice(stations, report.notice);
    case 'damage':
      return receiveDamage(stations, report);
    case 'refusal':
      return say(stations, REFUSALS[report.refusal].man, 'refusal', REFUSALS[report.refusal].text);
    case 'signal':
      return receiveSignal(stations, report.signal);
    case 'sinking-seen':
      return receiveSinking(stations, report.sinking, 'sight');
    case 'patrol-over':
      stations.outcome = report.outcome;
      return settleScore(stations.score, report.reckoning);
    default:
      report satisfies never;
  }
}

/** Hands one tick's reports to their stations, and lets each do its tick's work. */
export function receive(stations: Stations, reports: readonly Report[]): void {
  stations.tick++;
  keepPosition(stations);
  for (const report of reports) route(stations, report);
  if (stations.tick % TRACKER_TICKS === 0) {
    trackContacts(stations);
    tendDial(stations);
    logOtherBearings(stations);
    giveUpOnEcho(stations);
    keepLookout(stations);
    warnOfExposure(stations);
    watchChart(stations);
    checkMission(stations);
  }
  writeWaterfall(stations);
  deliverAutoSolve(stations);
  runTeleprinter(stations.teleprinter);
  plotTrack(stations);
}
