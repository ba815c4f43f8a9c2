import type { Panel } from '../panel';
import type { View } from '../state';
import { bearingText } from '../../core/words';
import { cursorOf } from './analyserDuties';
import { heldContacts, lockedContact } from './contacts';
import { dialSignalDb } from './dial';
import { findingsText } from './findings';
import { PAGES } from './pages';

function contactsReading({ sonar }: View): string {
  const contacts = heldContacts(sonar).map(
    ({ name, bearingDeg }) => `${name} bearing ${bearingText(bearingDeg)}`,
  );
  return contacts.join(', ') || 'no contacts';
}

function profilerReading({ sonar }: View): string {
  const contact = lockedContact(sonar);
  const sound = sonar.classification?.sound ?? 'background only';
  return contact?.turns || contact?.identity ? `${sound}. ${findingsText(contact)}` : sound;
}

const CURSOR_HELP = {
  hint: 'Click to set the cursor, and scroll to trim it',
  actions: [
    'cursor-next',
    'cursor-previous',
    'cursor-more',
    'cursor-less',
    'enter-cursor',
    'send-speed',
  ],
};

export const SONAR_PANEL: Panel = {
  finish: 'crackle',
  frames: [
    { title: 'Hydrophone', cornerMm: [22, 566], sizeMm: [446, 138] },
    { title: 'Display', cornerMm: [478, 566], sizeMm: [252, 138] },
    { title: 'Water', cornerMm: [740, 566], sizeMm: [150, 138] },
    { title: 'Attack', cornerMm: [900, 566], sizeMm: [186, 138] },
  ],
  instruments: [
    {
      kind: 'screen',
      id: 'waterfall',
      legend: 'Main display',
      atMm: [476, 282],
      sizeMm: [880, 496],
      surface: 'crt',
      painter: 'waterfall',
      page: (view) => view.sonar.page,
      reading: (view) => PAGES[view.sonar.page].reading(view),
      hint: 'Click a trace to lock on it, or a box to choose it',
      actions: ['dial-left', 'dial-right'],
      otherHelp: { ...CURSOR_HELP, when: (view) => cursorOf(view) !== undefined },
    },
    {
      kind: 'screen',
      id: 'profiler',
      legend: 'Profiler',
      atMm: [1186, 130],
      sizeMm: [452, 192],
      surface: 'crt',
      painter: 'profiler',
      reading: profilerReading,
    },
    {
      kind: 'screen',
      id: 'sonar-log',
      legend: 'Contacts and log',
      atMm: [1186, 398],
      sizeMm: [452, 264],
      surface: 'crt',
      painter: 'sonar-log',
      reading: contactsReading,
      hint: 'Click a contact to lock on it',
    },
    {
      kind: 'crank',
      id: 'dial',
      legend: 'Dial',
      atMm: [78, 630],
      diameterMm: 84,
      steps: (view) => view.sonar.dialBearingDeg,
      command: (steps) => ({ kind: 'train-dial', byDeg: steps }),
      actions: ['dial-left', 'dial-right'],
    },
    {
      kind: 'drum',
      id: 'dial-bearing',
      legend: 'Bearing',
      atMm: [196, 630],
      digits: 4,
      decimals: 1,
      value: (view) => view.sonar.dialBearingDeg,
    },
    {
      kind: 'lamp',
      id: 'lock',
      legend: 'Lock',
      atMm: [294, 630],
      colour: 'green',
      lit: (view) => view.sonar.locked !== null,
    },
    {
      kind: 'button',
      id: 'contact-left',
      legend: 'Prev',
      atMm: [360, 630],
      colour: 'black',
      action: 'contact-left',
    },
    {
      kind: 'button',
      id: 'contact-right',
      legend: 'Next',
      atMm: [428, 630],
      colour: 'black',
      action: 'contact-right',
    },
    {
      kind: 'button',
      id: 'sonar-page',
      legend: 'Page',
      atMm: [520, 630],
      colour: 'green',
      action: 'sonar-page',
    },
    {
      kind: 'toggle',
      id: 'waterfall-frame',
      legend: '',
      atMm: [604, 642],
      positions: ['True', 'Relative'],
      on: (view) => view.sonar.waterfall.frame === 'true',
      action: 'waterfall-frame',
    },
    {
      kind: 'button',
      id: 'waterfall-speed',
      legend: 'View',
      atMm: [688, 630],
      colour: 'black',
      action: 'waterfall-speed',
    },
    {
      kind: 'button',
      id: 'probe',
      legend: 'Probe',
      atMm: [784, 630],
      colour: 'white',
      action: 'probe',
    },
    {
      kind: 'drum',
      id: 'probes-left',
      legend: 'Left',
      name: 'Probes left',
      atMm: [854, 630],
      digits: 1,
      value: (view) => view.boat.probes,
    },
    {
      kind: 'button',
      id: 'mark',
      legend: 'Mark',
      atMm: [950, 630],
      colour: 'amber',
      diameterMm: 64,
      action: 'mark',
    },
    {
      kind: 'button',
      id: 'ping',
      legend: 'Ping',
      atMm: [1036, 630],
      colour: 'red',
      diameterMm: 64,
      action: 'ping',
    },
    {
      kind: 'gauge',
      id: 'signal',
      legend: 'Signal',
      atMm: [1176, 632],
      diameterMm: 150,
      face: 'white',
      scale: { min: 0, max: 40, step: 10, sweepDeg: 220, unit: 'dB' },
      value: dialSignalDb,
    },
    {
      kind: 'gauge',
      id: 'self-noise',
      legend: 'Own noise',
      atMm: [1344, 632],
      diameterMm: 150,
      face: 'white',
      scale: { min: 0, max: 40, step: 10, sweepDeg: 220, unit: 'dB', red: [20, 40] },
      value: (view) => view.boat.selfNoiseDb,
    },
  ],
};
