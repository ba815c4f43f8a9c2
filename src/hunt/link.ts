import { createStream } from '../core/random';
import type { Setup } from './hunt';
import type { Action } from './search';
import { HABIT_IDS, RULES_VERSION, SENSORS, type ActionKind } from './tuning';

/** A hunt so far. The last of `turns` is the one still being planned. */
export interface HuntRecord extends Setup {
  turns: Action[][];
}

/** The fields of the page's address that hold a hunt. */
export const LINK_FIELDS: readonly string[] = ['open', 'seed', 'v', 'habit', 'moves'];
export type LinkFields = Partial<Record<'v' | 'habit' | 'moves', string>>;

/** The busiest legal hunt takes under half of this. */
const LONGEST_MOVES = 1500;
const END_OF_TURN = 'E';
const LETTERS: Readonly<Record<ActionKind, string>> = {
  line: 'L',
  circle: 'C',
  box: 'B',
  dip: 'D',
  move: 'M',
  sprint: 'S',
  attack: 'A',
};
const ACTION_FORM = /^([A-Z])(-?\d{1,4})_(-?\d{1,4})(?:_(\d))?$/;

function actionText({ kind, xNm, yNm, axis }: Action): string {
  return `${LETTERS[kind]}${xNm}_${yNm}${kind === 'line' ? `_${axis}` : ''}`;
}

function readAction(text: string): Action {
  const [, letter, x, y, axis] = ACTION_FORM.exec(text) ?? [];
  const kind = (Object.keys(LETTERS) as ActionKind[]).find((each) => LETTERS[each] === letter);
  const hasItsAxis = kind === 'line' ? Number(axis) < SENSORS.line.axes : axis === undefined;
  if (!kind || !hasItsAxis) throw new Error(`"${text.slice(0, 20)}" in it is not an action.`);
  return { kind, xNm: Number(x), yNm: Number(y), axis: Number(axis ?? 0) };
}

/** A link cut short would often still be legal, and would quietly give another hunt. */
function checkOf({ seed, habit }: Setup, actions: string): string {
  return (createStream(seed, `${habit} ${actions}`).seed >>> 12).toString(36);
}

export function writeLink(record: HuntRecord): LinkFields {
  const actions = record.turns.map((turn) => turn.map(actionText).join('')).join(END_OF_TURN);
  return {
    v: String(RULES_VERSION),
    ...(record.habit && { habit: record.habit }),
    ...(actions && { moves: `${checkOf(record, actions)}.${actions}` }),
  };
}

/** Throws a message for the player. Whether the actions are legal shows only when they are played. */
export function readLink(seed: number, { v, habit: named, moves = '' }: LinkFields): HuntRecord {
  if (v !== undefined && v !== String(RULES_VERSION))
    throw new Error(
      `It is for version "${v.slice(0, 20)}" of the rules, and these are version ${RULES_VERSION}.`,
    );
  const habit = HABIT_IDS.find((each) => each === named?.toLowerCase()) ?? null;
  if (named !== undefined && !habit)
    throw new Error(`"${named.slice(0, 20)}" is not a habit. Use one of: ${HABIT_IDS.join(', ')}.`);
  if (moves.length > LONGEST_MOVES)
    throw new Error(`It is too long: no hunt has over ${LONGEST_MOVES} characters of moves.`);

  // Mail and chat often take the sentence's own punctuation into a link.
  const [check, ...rest] = moves.replace(/[\s.,;:!?)>]+$/, '').split('.');
  const actions = rest.join('.');
  const turns = actions
    .split(END_OF_TURN)
    .map((turn) => (turn ? turn.split(/(?=[A-Z])/).map(readAction) : []));
  if (moves && check !== checkOf({ seed, habit }, actions))
    throw new Error('It has been cut short or altered. Copy the whole address again.');
  return { seed, habit, turns };
}
