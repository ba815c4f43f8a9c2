import type { Action } from '../action';
import { cursorOf } from './analyserDuties';

const DIAL_STEP_DEG = 1;

/** The keyboard is full, so the pages that have a cursor work it with the TDC's keys. */
const onCursorPages = (from: string): Action['borrows'] => ({
  from,
  when: (view) => cursorOf(view) !== undefined,
});

export const SONAR_ACTIONS: readonly Action[] = [
  {
    id: 'dial-left',
    label: 'Train dial left',
    key: 'KeyA',
    contexts: ['station'],
    repeats: true,
    command: (_view, steps) => ({ kind: 'train-dial', byDeg: -DIAL_STEP_DEG * steps }),
  },
  {
    id: 'dial-right',
    label: 'Train dial right',
    key: 'KeyD',
    contexts: ['station'],
    repeats: true,
    command: (_view, steps) => ({ kind: 'train-dial', byDeg: DIAL_STEP_DEG * steps }),
  },
  {
    id: 'contact-left',
    label: 'Lock contact to the left',
    key: 'Semicolon',
    command: () => ({ kind: 'next-contact', by: -1 }),
  },
  {
    id: 'contact-right',
    label: 'Lock contact to the right',
    key: 'Quote',
    command: () => ({ kind: 'next-contact', by: 1 }),
  },
  {
    id: 'mark',
    label: 'Mark as target',
    key: 'KeyM',
    contexts: ['walking', 'station'],
    command: () => ({ kind: 'mark' }),
  },
  {
    id: 'ping',
    label: 'Ping',
    key: 'Space',
    contexts: ['station', 'eyepiece'],
    command: () => ({ kind: 'ping' }),
  },
  {
    id: 'waterfall-frame',
    label: 'True or relative',
    key: 'F7',
    command: () => ({ kind: 'waterfall-frame' }),
  },
  {
    id: 'waterfall-speed',
    label: 'Waterfall speed, or view',
    key: 'F8',
    command: () => ({ kind: 'waterfall-speed' }),
  },
  {
    id: 'sonar-page',
    label: 'Next sonar page',
    key: 'KeyQ',
    contexts: ['walking', 'station'],
    command: () => ({ kind: 'sonar-page' }),
  },
  {
    id: 'probe',
    label: 'Launch a probe',
    key: 'Backquote',
    contexts: ['walking', 'station'],
    command: () => ({ kind: 'probe' }),
  },
  { id: 'read-water', label: 'Ask the best depths', command: () => ({ kind: 'read-water' }) },
  {
    id: 'cursor-more',
    label: 'Cursor up a little',
    borrows: onCursorPages('tdc-more'),
    repeats: true,
    command: (_view, steps) => ({ kind: 'nudge-cursor', steps }),
  },
  {
    id: 'cursor-less',
    label: 'Cursor down a little',
    borrows: onCursorPages('tdc-less'),
    repeats: true,
    command: (_view, steps) => ({ kind: 'nudge-cursor', steps: -steps }),
  },
  {
    id: 'cursor-next',
    label: 'Cursor to the next above',
    borrows: onCursorPages('tdc-row-up'),
    command: () => ({ kind: 'hop-cursor', by: 1 }),
  },
  {
    id: 'cursor-previous',
    label: 'Cursor to the next below',
    borrows: onCursorPages('tdc-row-down'),
    command: () => ({ kind: 'hop-cursor', by: -1 }),
  },
  {
    id: 'enter-cursor',
    label: 'Track, log or classify',
    borrows: onCursorPages('return-to-base'),
    command: () => ({ kind: 'enter-cursor' }),
  },
  {
    id: 'send-speed',
    label: 'Speed by turn count',
    borrows: onCursorPages('scope-range'),
    command: () => ({ kind: 'send-speed' }),
  },
];
