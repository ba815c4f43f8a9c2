import type { ReportOf, Transient } from '../../core/reports';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { WATCH } from '../../core/tuning/stations';
import { secondsToTicks } from '../../core/units';
import { noteThreat, raiseAlert, say } from '../crew/calls';
import type { Tone } from '../crew/state';
import { pencil } from '../plot/plot';
import { printSignal } from '../radio/teleprinter';
import type { Stations } from '../state';
import { bearingText } from '../../core/words';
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

export function hearTransient(stations: Stations, report: ReportOf<'transient'>): void {
  const news = TRANSIENTS[report.sound];
  const bearing = bearingText(report.bearingDeg);
  logLine(stations, `${news.log} ${bearing}`);
  say(stations, 'sonar', news.tone, news.call(bearing));
  if (news.tone === 'urgent') raiseAlert(stations);
  if (!news.attack) return;
  stations.sonar.attacks[news.attack] = { tick: stations.tick, bearingDeg: report.bearingDeg };
  noteThreat(stations);
}
