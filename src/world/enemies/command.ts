import { DIFFICULTIES } from '../../core/tuning/difficulty';
import { ZIG_ZAGS } from '../../core/tuning/enemies';
import { positionOf } from '../bodies';
import { nowS } from '../clock';
import type { WorldEvent } from '../events';
import { giveWay } from '../ships/avoidance';
import { raiseAlarm } from '../ships/convoy';
import { passageCourseDeg } from '../ships/passage';
import { keepOffGround } from '../ships/seaRoom';
import { isOutOfTheFight, type HunterMind, type Ship } from '../ships/ship';
import { order, zigOffsetDeg } from '../ships/steering';
import type { World } from '../state';
import { dropPattern } from '../weapons/charges';
import { dropDecoy } from '../weapons/decoys';
import { fireAtBoat } from '../weapons/launch';
import type { Briefing, Perception } from './briefing';
import { ESCORT_TACTICS, tendTowedDecoy } from './escort';
import { commandHunter } from './hunter';
import { commandMerchant } from './merchant';
import { mergeClue } from './plotting';
import type { Radio } from './radio';
import { reportToGroup } from './reasoning/group';
import { perceive } from './senses';
import { logBearings, SUBMARINE_TACTICS } from './submarine';
import type { Deed } from './tactics';

/** Anything untoward raises the alarm; only a clue to the boat goes on the plot. */
function passOn(radio: Radio, { clues, explosion, torpedo }: Perception, timeS: number): void {
  if (clues.length > 0 || explosion !== null || torpedo !== null) raiseAlarm(radio, timeS);
  radio.plot = clues.reduce(mergeClue, radio.plot);
}

function carryOut(world: World, ship: Ship, deed: Deed, events: WorldEvent[]): void {
  switch (deed.what) {
    case 'begin-run':
      events.push({
        kind: 'attack-run',
        byId: ship.id,
        at: positionOf(ship),
        ramming: deed.ramming,
      });
      return;
    case 'drop-pattern':
      return dropPattern(world, ship, deed.depthM, events);
    case 'fire-torpedo':
      return fireAtBoat(world, ship, deed.aim, events);
    case 'drop-decoy':
      return dropDecoy(world, ship.id, ship, events);
  }
}

function hunt(
  world: World,
  ship: Ship,
  mind: HunterMind,
  briefing: Briefing,
  events: WorldEvent[],
): void {
  const isEscort = ship.shipClass === 'escort';
  const { plot } = briefing.radio;
  if (!isEscort) mind.plot = briefing.clues.reduce(mergeClue, mind.plot);
  else if (plot !== null && plot.atS !== mind.plot?.atS) mind.plot = { ...plot };
  if (!isEscort) logBearings(ship, mind, briefing.clues);

  const deeds: Deed[] = [];
  const tactics = isEscort ? ESCORT_TACTICS : SUBMARINE_TACTICS;
  commandHunter({ ship, mind, deeds, ...briefing }, tactics, events);
  if (isEscort) tendTowedDecoy(mind, briefing);
  for (const deed of deeds) carryOut(world, ship, deed, events);
}

function brief(world: World, ship: Ship, events: WorldEvent[]): Briefing {
  const perception = perceive(world, ship, events);
  const { radio, convoy } = world;
  const timeS = nowS(world);
  if (ship.shipClass !== 'submarine' && !isOutOfTheFight(ship)) {
    passOn(radio, perception, timeS);
    if (world.doctrine.reason) reportToGroup(world, perception);
  }
  const { clues, silence, explosion, torpedo } = perception;
  const { searchS } = world.doctrine;
  const difficulty = DIFFICULTIES[world.difficulty];
  const { layerDepthM } = world.ocean;
  return {
    clues,
    silence,
    explosion,
    torpedo,
    timeS,
    difficulty,
    layerDepthM,
    searchS,
    convoy,
    radio,
  };
}

function trawl(ship: Ship, timeS: number): void {
  const pattern = ship.route.length === 0 ? ZIG_ZAGS.wandering : null;
  order(ship, passageCourseDeg(ship) + zigOffsetDeg(ship, pattern, timeS), ship.cruiseMps);
}

/** One second of a captain's work: take in what her sensors gave her, and give her orders. */
export function command(world: World, ship: Ship, events: WorldEvent[]): void {
  const { mind } = ship;
  if (mind.role === 'neutral') trawl(ship, nowS(world));
  else if (mind.role === 'merchant')
    commandMerchant(ship, mind, brief(world, ship, events), events);
  else hunt(world, ship, mind, brief(world, ship, events), events);
  // An escort on her run holds on, and others keep out of her way.
  const isRunningIn = mind.role === 'hunter' && mind.attack?.releasedAtS === null;
  if (!isRunningIn) giveWay(ship, world.ships);
  keepOffGround(ship, world.ocean.weather.place);
}
