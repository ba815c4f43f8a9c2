import type { Notice, WireEnd } from '../../core/reports';
import { TORPEDOES } from '../../core/tuning/weapons';
import { capitalised } from '../../core/words';
import { SYSTEMS } from '../damage-control/systems';
import { receiveSounding } from '../helm/pilotage';
import { hearOwnPing } from '../sonar/echoes';
import { logLine } from '../sonar/log';
import type { Stations } from '../state';
import { raiseAlert, say } from './calls';

const WIRE_ENDS: Readonly<Record<WireEnd, string>> = {
  cut: 'wire cut.',
  homing: 'homing!',
  'too-fast': "wire parted. We're too fast.",
  'paid-out': 'end of the wire.',
  'run-ended': 'run ended.',
};

/** Who calls out each thing that happens aboard. */
export function receiveNotice(stations: Stations, notice: Notice): void {
  switch (notice.what) {
    case 'fired':
      stations.score.torpedoesFired++;
      stations.fireControl.selectedFish = notice.fish;
      stations.fireControl.firedTick = stations.tick;
      logLine(stations, `LAUNCH FISH ${notice.fish}`);
      return say(
        stations,
        'fire-control',
        'routine',
        `Tube ${notice.tube + 1} fired. Fish ${notice.fish} running${notice.type === 'straight' ? ' straight' : ''}.`,
      );
    case 'tube-ready': {
      const { name } = TORPEDOES[stations.boat.tubes[notice.tube].type];
      return say(stations, 'fire-control', 'routine', `Tube ${notice.tube + 1} ready: ${name}.`);
    }
    case 'stores-taken':
      stations.tenderUntilS = null;
      return say(stations, 'coxswain', 'answer', 'Stores are aboard, sir.');
    case 'wire-ended':
      return say(
        stations,
        'fire-control',
        'routine',
        `Fish ${notice.fish}: ${WIRE_ENDS[notice.why]}`,
      );
    case 'pinged':
      return hearOwnPing(stations);
    case 'sounded':
      return receiveSounding(stations, notice.underKeelM);
    case 'bottomed':
      return say(
        stations,
        'helm',
        'routine',
        `On the bottom at ${Math.round(stations.boat.depthM)} metres.`,
      );
    case 'no-bottom':
      raiseAlert(stations);
      return say(stations, 'helm', 'urgent', 'No bottom above crush depth, sir! Bringing her up.');
    case 'lifting-off':
      return say(
        stations,
        'helm',
        'answer',
        notice.isBackingOff ? 'Working her off, toward deep water.' : 'Lifting off.',
      );
    case 'noisemaker-away':
      stations.fireControl.noisemakerTick = stations.tick;
      return say(stations, 'fire-control', 'routine', 'Noisemaker away.');
    case 'probe-away':
      return say(
        stations,
        'sonar',
        'answer',
        `Probe away. ${stations.boat.probes || 'None'} left.`,
      );
    case 'mast-struck':
      return say(stations, 'ballast', 'routine', `Going deep: ${notice.mast} lowered.`);
    case 'head-valve-shut':
      return say(stations, 'ballast', 'routine', 'Head valve shut.');
    case 'snorkel-flooded':
      return say(stations, 'ballast', 'urgent', 'Snorkel flooded! Too fast: diesels stalled.');
    case 'hull-creak':
      return say(stations, 'damage-control', 'routine', "Hull's working, sir.");
    case 'repaired':
      return say(
        stations,
        'damage-control',
        'routine',
        `${capitalised(SYSTEMS[notice.system].name)} repaired.`,
      );
  }
}
