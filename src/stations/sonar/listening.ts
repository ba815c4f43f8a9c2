import { pointAt } from '../../core/geometry';
import type { ReportOf, Transient } from '../../core/reports';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { TRACKER, WATCH } from '../../core/tuning/stations';
import { mpsToKnots, secondsToTicks, TICK_S } from '../../core/units';
import { noteThreat, raiseAlert, say } from '../crew/calls';
import type { Tone } from '../crew/state';
import { placeTarget } from '../fire-control/target';
import { pencil } from '../plot/plot';
import { printSignal } from '../radio/teleprinter';
import type { Stations } from '../state';
import { bearingText, yardsText } from '../../core/words';
import { classify } from './classifier';
import { contactNamed, heldContacts, nearestByBearing, observe } from './contacts';
import { logLine } from './log';

/** The sonarman puts a class to a contact only when the profiler is this sure. */
const CONFIDENCE_TO_CLASSIFY = 0.6;

export function hearSpectrum(stations: Stations, { levelsDb }: ReportOf<'spectrum'>): void {
  const { sonar } = stations;
  sonar.spectrumDb = levelsDb;
  sonar.classification = classify(levelsDb);
  const contact = contactNamed(sonar, sonar.locked);
  if (!contact || !sonar.classification) return;
  const { sound, confidence } = sonar.classification;
  if (confidence < CONFIDENCE_TO_CLASSIFY || sound === contact.sound) return;
  const isFirst = contact.sound === null;
  contact.sound = sound;
  if (!isFirst) return;
  logLine(stations, `${contact.name} ${sound.toUpperCase()}`);
  say(stations, 'sonar', 'routine', `${contact.name} sounds like a ${sound}.`);
  const bearing = bearingText(contact.bearingDeg);
  printSignal(stations, 'Sonar', `${contact.name} bearing ${bearing}, classified ${sound}.`);
}

export function hearEcho(stations: Stations, echo: ReportOf<'echo'>): void {
  const { sonar, fireControl } = stations;
  const fix = pointAt(echo.from, echo.bearingDeg, echo.rangeM);
  pencil(stations, { kind: 'fix', ...fix });

  const contact = nearestByBearing(heldContacts(sonar), echo.bearingDeg, TRACKER.gateDeg);
  const dopplerKt = Math.round(mpsToKnots(echo.dopplerMps));
  const doppler = `${dopplerKt < 0 ? 'OPEN' : 'CLOSE'} ${Math.abs(dopplerKt)}`;
  const range = yardsText(echo.rangeM);
  logLine(stations, `ECHO ${contact?.name ?? bearingText(echo.bearingDeg)} ${range} ${doppler}`);

  // Of ships in line on one trace, the first echo is the nearest, and she is the one heard.
  const pingS = (sonar.pingTick ?? 0) * TICK_S;
  const hasEcho = contact?.observations.some((each) => each.rangeM && each.timeS >= pingS);
  if (!contact || hasEcho) return;
  observe(contact, {
    timeS: Math.max(pingS, stations.tick * TICK_S - echo.ageS),
    ownEastM: echo.from.eastM,
    ownNorthM: echo.from.northM,
    bearingDeg: echo.bearingDeg,
    rangeM: echo.rangeM,
  });
  if (contact.name !== fireControl.target) return;
  placeTarget(stations, contact.bearingDeg, echo.rangeM);
  say(stations, 'sonar', 'answer', `Echo on ${contact.name}, ${range} yards. Range set.`);
}

export function hearEnemyPing(stations: Stations, { bearingDeg }: ReportOf<'enemy-ping'>): void {
  const { sonar, tick } = stations;
  const quietTicks = secondsToTicks(WATCH.actionStationsS);
  const isFirst = sonar.enemyPingTick === null || tick - sonar.enemyPingTick > quietTicks;
  sonar.enemyPingTick = tick;
  pencil(stations, { kind: 'enemy-ping', bearingDeg, ...ownPlace(stations) });
  if (!isFirst) return;
  logLine(stations, `ENEMY SONAR ${bearingText(bearingDeg)}`);
  raiseAlert(stations);
  if (!DIFFICULTIES[stations.difficulty].crewWarns) return;
  say(stations, 'sonar', 'urgent', `Enemy sonar, bearing ${bearingText(bearingDeg)}!`);
}

const ownPlace = ({ boat }: Stations): { eastM: number; northM: number } => ({
  eastM: boat.eastM,
  northM: boat.northM,
});

interface TransientNews {
  log: string;
  tone: Tone;
  isThreat: boolean;
  call(bearing: string): string;
}

const TRANSIENTS: Readonly<Record<Transient, TransientNews>> = {
  launch: {
    log: 'TORPEDO',
    tone: 'urgent',
    isThreat: true,
    call: (bearing) => `Torpedo! Torpedo! Bearing ${bearing}!`,
  },
  detonation: {
    log: 'DETONATION',
    tone: 'urgent',
    isThreat: false,
    call: (bearing) => `Explosion, bearing ${bearing}!`,
  },
  'breaking-up': {
    log: 'BREAKING UP',
    tone: 'routine',
    isThreat: false,
    call: (bearing) => `Breaking-up noises, bearing ${bearing}.`,
  },
  'attack-run': {
    log: 'ATTACK RUN',
    tone: 'urgent',
    isThreat: true,
    call: (bearing) => `Escort running in, bearing ${bearing}!`,
  },
  splash: {
    log: 'SPLASH',
    tone: 'urgent',
    isThreat: true,
    call: () => 'Splashes! Charges in the water!',
  },
  'depth-charge': {
    log: 'DEPTH CHARGE',
    tone: 'routine',
    isThreat: true,
    call: () => 'Depth charges going off.',
  },
};

export function hearTransient(stations: Stations, report: ReportOf<'transient'>): void {
  const news = TRANSIENTS[report.sound];
  const bearing = bearingText(report.bearingDeg);
  logLine(stations, `${news.log} ${bearing}`);
  say(stations, 'sonar', news.tone, news.call(bearing));
  if (news.tone === 'urgent') raiseAlert(stations);
  if (news.isThreat) noteThreat(stations);
}
