import { baffleLossDb, type Listener } from '../../core/acoustics/sonarEquation';
import { lossDb } from '../../core/acoustics/waters';
import { separationDeg } from '../../core/angles';
import { dbToPower } from '../../core/decibels';
import { rangeRateMps, trueBearingDeg, type Point } from '../../core/geometry';
import { clamp, lerp } from '../../core/numbers';
import { gaussianAt } from '../../core/random';
import type { Tone, Tones } from '../../core/reports';
import { ANALYSER } from '../../core/tuning/narrowband';
import { hydrophoneBeamDeg } from '../../core/tuning/refits';
import { BAND_HZ, SOUND_SPEED_MPS } from '../../core/tuning/sound';
import { beatsOf, linesOf, screwOf } from '../ships/signature';
import type { Ship } from '../ships/ship';
import { BOAT_ID, type World } from '../state';
import { sensorKey } from './dice';

/** A ship this far down the side of the beam is not worth tracing. */
const OUT_OF_BEAM_DB = 30;
const LOUD_ERROR_SHARE = 1 / 3;

/** What the beam under the dial loses of a source: 3 dB at half its width. */
export function offBeamDb(world: World, source: Point): number {
  const offDeg = separationDeg(world.aboard.hydrophoneDeg, trueBearingDeg(world.boat, source));
  return 3 * (offDeg / (hydrophoneBeamDeg(world) / 2)) ** 2;
}

/** Reads between the traced bands by pitch, and holds the lowest below them. */
function lossByPitch(world: World, ship: Ship, listener: Listener): (hz: number) => number {
  const [lowHz, middleHz] = ANALYSER.bandsHz;
  const lowDb = lossDb(world.ocean, ship, listener, lowHz);
  const middleDb = lossDb(world.ocean, ship, listener, middleHz);
  const highDb = lossDb(world.ocean, ship, listener, BAND_HZ.listening);
  const share = (hz: number, fromHz: number, toHz: number): number =>
    clamp(Math.log(hz / fromHz) / Math.log(toHz / fromHz), 0, 1);
  return (hz) =>
    hz < middleHz
      ? lerp(lowDb, middleDb, share(hz, lowHz, middleHz))
      : lerp(middleDb, highDb, share(hz, middleHz, BAND_HZ.listening));
}

function measure(hz: number, levelDb: number, errorHz: number, key: number, nth: number): Tone {
  const power = dbToPower(levelDb);
  const errorShare = clamp(1 / Math.sqrt(power), LOUD_ERROR_SHARE, 1);
  return {
    hz: hz + errorHz * errorShare * gaussianAt(key, 2 * nth),
    power: power + gaussianAt(key, 2 * nth + 1),
  };
}

function hearShip(world: World, listener: Listener, ship: Ship, tones: Tones): void {
  const asideDb = offBeamDb(world, ship);
  const lowAsideDb = asideDb / ANALYSER.beamWidening ** 2;
  if (lowAsideDb > OUT_OF_BEAM_DB) return;
  const lossAtDb = lossByPitch(world, ship, listener);
  // Land lies between.
  if (!Number.isFinite(lossAtDb(BAND_HZ.listening))) return;

  const unspreadDb = ship.noiseDb - listener.thresholdDb - baffleLossDb(listener, ship);
  const doppler = 1 - rangeRateMps(world.boat, ship) / SOUND_SPEED_MPS;
  const screw = screwOf(world.seed, ship);
  const key = sensorKey(world, 'narrowband', BOAT_ID, ship.id);
  const { errorHz, faintestDb } = ANALYSER;
  let nth = 0;
  for (const line of linesOf(world.seed, ship, screw)) {
    const levelDb = unspreadDb + line.levelDb - lossAtDb(line.hz) - lowAsideDb;
    if (levelDb > faintestDb)
      tones.lines.push(measure(line.hz * doppler, levelDb, errorHz.lines, key, nth++));
  }
  const broadbandDb = unspreadDb - lossAtDb(BAND_HZ.listening) - asideDb;
  for (const beat of beatsOf(screw)) {
    const levelDb = broadbandDb + beat.levelDb;
    if (levelDb > faintestDb)
      tones.beats.push(measure(beat.hz * doppler, levelDb, errorHz.beats, key, nth++));
  }
}

const byPitch = (first: Tone, second: Tone): number => first.hz - second.hz;

/** One second's look at the lines and beats under the dial, sorted so that nothing tells whose is whose. */
export function tonesUnderDial(world: World, listener: Listener): Tones {
  const tones: Tones = { lines: [], beats: [] };
  for (const ship of world.ships) if (ship.sunkAtS === null) hearShip(world, listener, ship, tones);
  tones.lines.sort(byPitch);
  tones.beats.sort(byPitch);
  return tones;
}
