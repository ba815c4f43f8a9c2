import { separationDeg, turnDeg, wrapDeg } from '../../core/angles';
import { lerp } from '../../core/numbers';
import type { Signal } from '../../core/reports';
import { TRACKER, WATCH } from '../../core/tuning/stations';
import { bearingText } from '../../core/words';
import { raiseAlert, say } from '../crew/calls';
import type { Stations, View } from '../state';
import {
  createContact,
  heldContacts,
  loudestEnemyDb,
  nameContact,
  nearestByBearing,
  silenceS,
} from './contacts';
import { logLine } from './log';
import { forgetTheLost, regain } from './lostContacts';
import type { Contact } from './state';

const LEVEL_SMOOTHING = 0.3;
/** An error too large to be noise is a real swing, and is followed almost at once. */
const SWINGING_GAIN = 0.8;

/** Associates what the hydrophones hear with the contacts held, by bearing alone. */
export function trackContacts(stations: Stations): void {
  const { sonar, tick } = stations;
  const held = sonar.contacts.filter((contact) => !contact.lost);
  for (const contact of held) {
    const driftDeg = contact.bearingRateDegPerS * TRACKER.intervalS;
    contact.bearingDeg = wrapDeg(contact.bearingDeg + driftDeg);
  }

  const claims = new Map<Contact, Signal>();
  for (const signal of sonar.signals) {
    if (signal.known === 'ours') continue;
    const contact = nearestByBearing(held, signal.bearingDeg, 180);
    if (!contact || offDeg(contact, signal) > gateDeg(stations, contact, signal)) {
      sonar.contacts.push(createContact(signal.bearingDeg, signal.excessDb, tick));
      continue;
    }
    const rival = claims.get(contact);
    if (!rival || misfitDb(contact, signal) < misfitDb(contact, rival)) claims.set(contact, signal);
  }

  for (const [contact, signal] of claims) hear(stations, contact, signal);
  mergeTraces(stations, held);
  dropSilent(stations);
  if (loudestEnemyDb(sonar) > WATCH.clearDb) sonar.closeTick = tick;
}

const offDeg = (contact: Contact, signal: Signal): number =>
  separationDeg(contact.bearingDeg, signal.bearingDeg);

function gateDeg(view: View, contact: Contact, signal: Signal): number {
  const overDb = Math.max(0, Math.min(contact.excessDb, signal.excessDb) - TRACKER.closeAboardDb);
  return (
    TRACKER.gateDeg +
    TRACKER.gateGrowthDegPerS * silenceS(view, contact) +
    TRACKER.gateGrowthDegPerDb * overDb
  );
}

/** A degree off the expected bearing counts for as much as this many decibels off the level. */
const DB_PER_DEG = 3;

function misfitDb(contact: Contact, signal: Signal): number {
  return offDeg(contact, signal) * DB_PER_DEG + Math.abs(signal.excessDb - contact.excessDb);
}

function hear(stations: Stations, contact: Contact, signal: Signal): void {
  const errorDeg = turnDeg(contact.bearingDeg, signal.bearingDeg);
  contact.hearings++;
  // A young contact is the plain mean of its bearings, until the steady gain takes over.
  const steadyGain = Math.abs(errorDeg) > TRACKER.gateDeg ? SWINGING_GAIN : TRACKER.bearingGain;
  const bearingGain = Math.max(steadyGain, 1 / contact.hearings);
  contact.bearingDeg = wrapDeg(contact.bearingDeg + bearingGain * errorDeg);
  contact.bearingRateDegPerS += (TRACKER.rateGain * errorDeg) / TRACKER.intervalS;
  contact.heardBearingDeg = signal.bearingDeg;
  contact.heardTick = stations.tick;
  contact.excessDb = lerp(contact.excessDb, signal.excessDb, LEVEL_SMOOTHING);
  if (contact.name !== null || contact.hearings < TRACKER.hearingsToName) return;
  if (signal.known === 'whale') contact.sound = 'whale';
  if (!regain(stations, contact)) announce(stations, contact);
}

function announce(stations: Stations, noise: Contact): void {
  const others = heldContacts(stations.sonar);
  const neighbour = nearestByBearing(others, noise.bearingDeg, TRACKER.announceApartDeg);
  const { name, bearingDeg } = nameContact(stations.sonar, noise);
  logLine(stations, `NEW ${name} ${bearingText(bearingDeg)}`);
  if (neighbour) return;
  const isWhale = noise.sound === 'whale';
  const what = isWhale ? `A whale, ${name}` : `New contact ${name}`;
  say(stations, 'sonar', 'routine', `${what}, bearing ${bearingText(bearingDeg)}.`);
  if (!isWhale) raiseAlert(stations);
}

function standing({ sonar, fireControl }: View, { name, hearings }: Contact): number {
  if (name === null) return 0;
  const isChosen = name === sonar.locked || name === fireControl.target;
  return isChosen ? Number.MAX_SAFE_INTEGER : hearings;
}

/** Of two contacts on one trace, the one that the captain is working on, or the older, survives. */
function mergeTraces(stations: Stations, held: Contact[]): void {
  if (held.length < 2) return;
  held.sort((first, second) => first.bearingDeg - second.bearingDeg);
  for (const [index, first] of held.entries()) {
    const second = held[(index + 1) % held.length];
    const isApart = separationDeg(first.bearingDeg, second.bearingDeg) > TRACKER.mergeDeg;
    if (isApart || first.lost || second.lost) continue;
    const isFirstWeaker = standing(stations, first) < standing(stations, second);
    lose(stations, isFirstWeaker ? first : second, 'MERGED');
  }
}

function dropSilent(stations: Stations): void {
  for (const contact of stations.sonar.contacts) {
    const limitS = contact.name === null ? TRACKER.forgetS : TRACKER.loseS;
    if (!contact.lost && silenceS(stations, contact) > limitS) lose(stations, contact, 'LOST');
  }
  forgetTheLost(stations);
}

function lose(stations: Stations, contact: Contact, how: 'LOST' | 'MERGED'): void {
  contact.lost = true;
  if (contact.name === null) return;
  const lastBearing = bearingText(contact.bearingDeg);
  logLine(stations, `${how} ${contact.name} ${lastBearing}`);
  if (contact.name !== stations.sonar.locked) return;
  stations.sonar.locked = null;
  say(stations, 'sonar', 'routine', `Lost ${contact.name}, last bearing ${lastBearing}.`);
}
