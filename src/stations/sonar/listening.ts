import type { ReportOf, Transient } from '../../core/reports';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { WATCH } from '../../core/tuning/stations';
import { TICK_S } from '../../core/units';
import { bearingText } from '../../core/words';
import { isPingedSteadily } from '../conn/danger';
import { atActionStations, noteThreat, raiseAlert, say } from '../crew/calls';
import type { Tone } from '../crew/state';
import { sinceS } from '../elapsed';
import { pencil } from '../plot/plot';
import { openClaims } from '../radio/score';
import { printSignal } from '../radio/teleprinter';
import type { Stations } from '../state';
import { classify } from './classifier';
import { contactNamed } from './contacts';
import { logLine } from './log';
import type { Sonar } from './state';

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

function warnOfPings(stations: Stations, log: string, call: string): void {
  logLine(stations, log);
  raiseAlert(stations);
  if (DIFFICULTIES[stations.difficulty].crewWarns) say(stations, 'sonar', 'urgent', call);
}

/** A screen's first sweep is news, and so are pings that do not stop. Its later sweeps are not. */
export function hearEnemyPing(stations: Stations, { bearingDeg }: ReportOf<'enemy-ping'>): void {
  const { sonar, tick } = stations;
  const bearing = bearingText(bearingDeg);
  const quietS = sinceS(stations, sonar.enemyPingTick);
  sonar.enemyPingTick = tick;
  pencil(stations, { kind: 'enemy-ping', bearingDeg, ...ownPlace(stations) });
  if (quietS > WATCH.pingGapS || sonar.pingingTick === null) sonar.pingingTick = tick;
  if (quietS > WATCH.sameScreenS)
    warnOfPings(stations, `ENEMY SONAR ${bearing}`, `Enemy sonar, bearing ${bearing}!`);
  else if (quietS > WATCH.actionStationsS) logLine(stations, `ENEMY SONAR ${bearing}`);
  if (!isPingedSteadily(stations)) return;
  if (!atActionStations(stations))
    warnOfPings(
      stations,
      `STEADY PINGS ${bearing}`,
      `Steady pinging, bearing ${bearing}. They are hunting!`,
    );
  noteThreat(stations);
}

const ownPlace = ({ boat }: Stations): { eastM: number; northM: number } => ({
  eastM: boat.eastM,
  northM: boat.northM,
});

interface TransientNews {
  log: string;
  tone: Tone;
  attack?: keyof Sonar['attacks'];
  call(bearing: string): string;
}

const TRANSIENTS: Readonly<Record<Transient, TransientNews>> = {
  launch: {
    log: 'TORPEDO',
    tone: 'urgent',
    attack: 'torpedo',
    call: (bearing) => `Torpedo! Torpedo! Bearing ${bearing}!`,
  },
  detonation: {
    log: 'DETONATION',
    tone: 'urgent',
    call: (bearing) => `Explosion, bearing ${bearing}!`,
  },
  dud: {
    log: 'DUD',
    tone: 'urgent',
    call: (bearing) => `A clang, bearing ${bearing}, and no explosion. A dud!`,
  },
  flooding: {
    log: 'FLOODING',
    tone: 'routine',
    call: (bearing) => `Flooding noises, bearing ${bearing}. She is hurt, and still afloat.`,
  },
  'breaking-up': {
    log: 'BREAKING UP',
    tone: 'routine',
    call: (bearing) => `Breaking-up noises, bearing ${bearing}.`,
  },
  'attack-run': {
    log: 'ATTACK RUN',
    tone: 'urgent',
    attack: 'run',
    call: (bearing) => `Escort running in, bearing ${bearing}!`,
  },
  splash: {
    log: 'SPLASH',
    tone: 'urgent',
    attack: 'charges',
    call: () => 'Splashes! Charges in the water!',
  },
  'depth-charge': {
    log: 'DEPTH CHARGE',
    tone: 'routine',
    attack: 'charges',
    call: () => 'Depth charges going off.',
  },
};

function claimSinking(stations: Stations, bearingDeg: number): void {
  const { score, tick } = stations;
  const claim = { atS: tick * TICK_S, bearingDeg };
  score.claims.push(claim);
  if (!openClaims(score).includes(claim)) return;
  printSignal(
    stations,
    'Sonar',
    `Sinking claimed, bearing ${bearingText(bearingDeg)}. Not confirmed.`,
  );
  say(
    stations,
    'coxswain',
    'routine',
    'One claimed, sir. It counts if she sinks in sight of the scope, or Flag confirms it.',
  );
}

export function hearTransient(stations: Stations, report: ReportOf<'transient'>): void {
  const news = TRANSIENTS[report.sound];
  const bearing = bearingText(report.bearingDeg);
  logLine(stations, `${news.log} ${bearing}`);
  say(stations, 'sonar', news.tone, news.call(bearing));
  if (news.tone === 'urgent') raiseAlert(stations);
  if (report.sound === 'breaking-up') claimSinking(stations, report.bearingDeg);
  if (!news.attack) return;
  stations.sonar.attacks[news.attack] = { tick: stations.tick, bearingDeg: report.bearingDeg };
  noteThreat(stations);
}
