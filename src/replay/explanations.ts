import type { DamageCause } from '../core/reports';
import { mpsToKnots } from '../core/units';
import { yardsText } from '../core/words';
import type { EventOf } from '../world';

const knots = (speedMps: number): string => `${Math.abs(Math.round(mpsToKnots(speedMps)))} kt`;

const SHOWINGS = {
  scope: 'scope up',
  snorkel: 'snorkel up',
  both: 'both masts up',
  broached: 'broached',
};

function noiseText(noise: Extract<EventOf<'detected'>['giveaway'], { by: 'noise' }>): string {
  if (noise.blowing) return 'blowing ballast';
  if (noise.pumping && !noise.snorkelling) return 'pumping to change depth';
  if (noise.snorkelling) return 'running the diesels';
  return `${noise.cavitating ? 'cavitating' : 'our screws'} at ${knots(noise.speedMps)}`;
}

/** What gave the boat away, to follow the name of the ship that found her. */
export function detectionText({ giveaway, rangeM }: EventOf<'detected'>): string {
  const range = `at ${yardsText(rangeM)} yd`;
  switch (giveaway.by) {
    case 'noise':
      return `heard us ${range}: ${noiseText(giveaway)}`;
    case 'sighting': {
      const feather = giveaway.feather ? `, with a feather at ${knots(giveaway.speedMps)}` : '';
      return `saw us ${range}: ${SHOWINGS[giveaway.showing]} for ${Math.round(giveaway.forS)} s${feather}`;
    }
    case 'echo': {
      const sonar = giveaway.dipped ? 'a sonar that she had lowered' : 'her hull sonar';
      return `had an echo ${range}: we were at ${Math.round(giveaway.depthM)} m, within reach of ${sonar}`;
    }
    case 'ping':
      return `heard our ping ${range}`;
    case 'sounding':
      return `heard our echo sounder ${range}`;
    case 'launch':
      return `heard us fire ${range}`;
    case 'torpedo-track':
      return `plotted our torpedo's track back, ${range}`;
  }
}

/** How a torpedo with no known target missed the hull that it came nearest, to follow its name. */
export function missText(
  why: EventOf<'torpedo-missed'>['why'],
  missM: number,
  targetName: string,
): string {
  const miss = `${yardsText(missM)} yd`;
  switch (why) {
    case 'ahead':
    case 'astern':
      return `passed ${miss} ${why} of ${targetName}`;
    case 'seabed':
    case 'shore':
      return `ran into the ${why}, having come within ${miss} of ${targetName}`;
    case 'wrong-depth':
      return `passed ${targetName} at the wrong depth`;
    case 'unarmed':
      return `passed ${targetName} before it had armed`;
    case 'decoyed':
      return `chased a noisemaker, and missed ${targetName} by ${miss}`;
    case 'out-of-fuel':
      return `ran out of fuel ${miss} short of ${targetName}`;
  }
}

export const CAUSE_TEXTS: Readonly<Record<DamageCause | 'suffocation', string>> = {
  torpedo: 'a torpedo',
  'depth-charge': 'a depth charge',
  collision: 'a collision',
  grounding: 'a grounding',
  pressure: 'the pressure below crush depth',
  flooding: 'flooding',
  'bent-scope': 'a bent periscope',
  suffocation: 'foul air',
};

type Wound = NonNullable<EventOf<'torpedo-hit'>['wound']>;

const PLACES: Readonly<Record<Wound['compartment'], string>> = {
  bow: 'in the bow',
  'fore hold': 'forward',
  midships: 'amidships',
  'after hold': 'aft',
  stern: 'in the stern',
};

const EFFECTS: Readonly<Record<Wound['effect'], string>> = {
  'back-broken': 'her back breaks',
  stopped: 'she loses her power',
  slowed: 'her screw is damaged',
  holed: 'she floods',
};

export function woundText({ compartment, effect, startsFire }: Wound): string {
  return `Struck ${PLACES[compartment]}, ${EFFECTS[effect]}${startsFire ? ', and she burns' : ''}`;
}
