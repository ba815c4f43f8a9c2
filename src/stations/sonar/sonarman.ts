import { roundToStep } from '../../core/numbers';
import { BOOK } from '../../core/recognition';
import type { Tones } from '../../core/reports';
import { SHIP_CLASSES } from '../../core/shipClasses';
import { SONARMAN } from '../../core/tuning/narrowband';
import { say } from '../crew/calls';
import type { Stations } from '../state';
import { integrate, peaksNow } from './analyser';
import { lockedContact } from './contacts';
import { findingsText } from './findings';
import { logLine } from './log';
import { countScrew, likeliestClass, lineNear } from './matching';
import type { Contact } from './state';
import { followLine, trackLine } from './trackedLine';

const TURNS_STEP = 60 / SONARMAN.countS;

function countTurns({ sonar, tick }: Stations, contact: Contact): void {
  const { lines, beats } = peaksNow(sonar);
  const hasStopped = beats.length === 0 && lines.length > 0 && contact.excessDb > SONARMAN.plainDb;
  if (hasStopped) contact.turns = null;
  const count = countScrew(beats);
  if (!count) return;
  const turnsPerMinute = Math.max(TURNS_STEP, roundToStep(count.turnsPerMinute, TURNS_STEP));
  const { turns } = contact;
  const changedShare = turns ? Math.abs(turnsPerMinute / turns.turnsPerMinute - 1) : 1;
  if (turns?.by === 'captain' && changedShare < SONARMAN.changedShare) return;
  const doubtShare = TURNS_STEP / turnsPerMinute;
  contact.turns = { turnsPerMinute, blades: count.blades, doubtShare, by: 'sonarman', tick };
}

/** He goes by her plainer steady lines and her blades, and keeps his surest answer. */
function searchBook(stations: Stations, contact: Contact): void {
  const { identity, turns, sound } = contact;
  const lines = peaksNow(stations.sonar).lines.filter(
    ({ excessDb }) => excessDb >= SONARMAN.noticesDb,
  );
  const among = BOOK.filter(({ shipClass }) => SHIP_CLASSES[shipClass].sound === sound);
  if (identity?.by === 'captain' || lines.length === 0 || among.length === 0) return;
  const { named, confidence } = likeliestClass({ lines, blades: turns?.blades }, among);
  const isStillPossible = among.some(({ name }) => name === identity?.name);
  const toBeat = identity && isStillPossible ? identity.confidence : SONARMAN.leastConfidence;
  if (confidence <= toBeat) return;
  contact.identity = { name: named.name, confidence, by: 'sonarman' };

  // The highest line shifts the furthest.
  const line = named.steadyHz.flatMap((hz) => lineNear(lines, hz) ?? []).at(-1);
  if (line && !contact.line) trackLine(stations, contact, line.hz);
  if (named.name === identity?.name) return;
  logLine(stations, `${contact.name} ${named.name.toUpperCase()}?`);
  if (contact.name === stations.fireControl.target)
    say(stations, 'sonar', 'routine', findingsText(contact));
}

/** Feeds the analyser, and lets the sonarman work on the locked contact at his own pace. */
export function hearTones(stations: Stations, tones: Tones): void {
  integrate(stations, tones);
  const contact = lockedContact(stations.sonar);
  if (!contact) return;
  followLine(stations, contact, tones.lines);
  if (++contact.listenedS % SONARMAN.countS !== 0) return;
  countTurns(stations, contact);
  if (contact.listenedS >= SONARMAN.countS + SONARMAN.bookS) searchBook(stations, contact);
}
