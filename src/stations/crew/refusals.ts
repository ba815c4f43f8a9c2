import type { Refusal } from '../../core/orders';
import type { CrewId } from '../../core/stationIds';
import { TORPEDOES } from '../../core/tuning/weapons';

export const REFUSALS: Readonly<Record<Refusal, { man: CrewId; text: string }>> = {
  'too-deep-for-masts': { man: 'ballast', text: 'Too deep for masts, sir.' },
  'periscope-damaged': { man: 'ballast', text: 'The periscope is damaged, sir.' },
  'snorkel-damaged': { man: 'ballast', text: 'The snorkel is damaged, sir.' },
  'active-sonar-damaged': { man: 'sonar', text: 'The active sonar is out, sir.' },
  'transmitter-charging': { man: 'sonar', text: 'The transmitter is still charging, sir.' },
  'tube-damaged': { man: 'fire-control', text: 'That tube is damaged, sir.' },
  'tube-reloading': { man: 'fire-control', text: 'Still reloading, sir.' },
  'reload-halted': { man: 'fire-control', text: 'No reloading while we run silent, sir.' },
  'no-torpedoes': { man: 'fire-control', text: 'That tube is empty, sir, and so are the racks.' },
  'too-deep-to-fire': {
    man: 'fire-control',
    text: `No straight-runner can be fired below ${TORPEDOES.straight.deepestLaunchM} metres, sir.`,
  },
  'none-of-that-type': { man: 'fire-control', text: 'We have none of those left, sir.' },
  'too-deep-for-flag': {
    man: 'radio',
    text: 'We must be at periscope depth for that, sir.',
  },
  'no-tender': { man: 'radio', text: 'No tender is waiting, sir. She comes between convoys.' },
  'nothing-to-break-off': { man: 'radio', text: 'There is no action to break off, sir.' },
  'no-air': { man: 'ballast', text: 'Not enough H.P. air, sir. We must snorkel.' },
  'already-blowing': { man: 'ballast', text: 'Blowing already, sir.' },
  'already-surfaced': { man: 'ballast', text: "She's at the surface already, sir." },
  'already-bottomed': { man: 'helm', text: "She's on the bottom already, sir." },
  'too-deep-to-bottom': {
    man: 'helm',
    text: 'By the chart the bottom is past crush depth, sir, or too near it.',
  },
  'no-noisemakers': { man: 'fire-control', text: 'No noisemakers left, sir.' },
  'no-probes': { man: 'sonar', text: 'No probes left, sir. Changing depth traces the water too.' },
  'no-wire': { man: 'fire-control', text: 'No fish on the wire, sir.' },
  'nothing-to-repair': { man: 'damage-control', text: 'Nothing to repair there, sir.' },
  'scope-down': { man: 'coxswain', text: 'The scope is down, sir.' },
  'lens-covered': { man: 'coxswain', text: 'The lens is under water, sir.' },
  'no-ship-in-sight': { man: 'coxswain', text: 'No ship on the centre line, sir.' },
};
