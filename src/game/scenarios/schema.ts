/* eslint-disable @typescript-eslint/explicit-function-return-type -- a schema's type is inferred from it */
import { z } from 'zod/mini';
import { CHARTED } from '../../core/atlas/place';
import { TELEGRAPH_SETTINGS, TORPEDO_TYPES } from '../../core/boat';
import { DEPTH } from '../../core/tuning/boat';
import { DIFFICULTY_IDS } from '../../core/tuning/difficulty';
import { FORMATIONS, type Formation } from '../../core/tuning/director';
import { DEFAULT_HEAVENS, DEFAULT_LAYER_DEPTH_M } from '../../core/tuning/sea';
import { STORES } from '../../core/tuning/weapons';
import { WEATHERS } from '../../core/tuning/weathers';

export const MOST_SHIPS = 200;
const FURTHEST_M = 100_000;
const SHIP_CLASS_NAMES = ['freighter', 'tanker', 'escort', 'submarine', 'trawler'] as const;
const FORMATION_NAMES = Object.keys(FORMATIONS) as [Formation];
const WEATHER_NAMES = Object.keys(WEATHERS) as [keyof typeof WEATHERS];

// Each error says what the field should hold, to follow "<field> should be".

function between(least: number, most: number, unit = '') {
  const error = `a number from ${least} to ${most}${unit && `, in ${unit}`}`;
  return z.number({ error }).check(z.minimum(least, error), z.maximum(most, error));
}

function count(least: number, most: number) {
  const error = `a whole number from ${least} to ${most}`;
  return z.int({ error }).check(z.minimum(least, error), z.maximum(most, error));
}

function words(most: number) {
  const error = `text of 1 to ${most} characters, in quotes`;
  return z.string({ error }).check(z.minLength(1, error), z.maxLength(most, error));
}

const oneOf = <const Names extends readonly [string, ...string[]]>(names: Names) =>
  z.enum(names, { error: `one of: ${names.join(', ')}` });

const yesOrNo = z.boolean({ error: 'true or false' });

/** Of every object in a scenario, gathered as the schema is built. */
export const FIELD_NAMES = new Set<string>();

function group<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  for (const name of Object.keys(shape)) FIELD_NAMES.add(name);
  return z.strictObject(shape, { error: 'an object, in { }' });
}

function list<Item extends z.ZodMiniType>(item: Item, most: number) {
  const error = `a list of at most ${most}, in [ ]`;
  return z.array(item, { error }).check(z.maxLength(most, error));
}

const point = {
  eastM: between(-FURTHEST_M, FURTHEST_M, 'metres'),
  northM: between(-FURTHEST_M, FURTHEST_M, 'metres'),
};
const heading = between(0, 360, 'degrees');

const place = group({
  latDeg: between(CHARTED.southDeg, CHARTED.northDeg, 'degrees north: the charts go no further'),
  lonDeg: between(
    CHARTED.westDeg,
    CHARTED.eastDeg,
    'degrees east (west is negative): the charts go no further',
  ),
});

const ship = group({
  shipClass: oneOf(SHIP_CLASS_NAMES),
  ...point,
  headingDeg: heading,
  speedKt: z.optional(between(0, 30, 'knots')),
  depthM: z.optional(between(15, DEPTH.crushM, 'metres')),
  name: z.optional(words(40)),
  tonnageGrt: z.optional(count(1, 500_000)),
  route: z.optional(list(group(point), 100)),
});

const torpedoType = oneOf(TORPEDO_TYPES);

const boat = group({
  eastM: z._default(point.eastM, 0),
  northM: z._default(point.northM, 0),
  depthM: z._default(between(DEPTH.shallowestOrderM, DEPTH.crushM, 'metres'), DEPTH.periscopeM),
  headingDeg: z._default(heading, 0),
  telegraph: z._default(oneOf(TELEGRAPH_SETTINGS), 'slow'),
  scopeRaised: z._default(yesOrNo, false),
  reloads: z._default(count(0, 99), STORES.reloads),
  noisemakers: z._default(count(0, 7), STORES.noisemakers),
  homing: z.optional(count(0, 101)),
  tubes: z.optional(
    z.tuple([torpedoType, torpedoType], { error: 'a list of two, such as ["straight", "homing"]' }),
  ),
});

/** A named weather to start from, and any of its figures to change. */
const weather = group({
  like: z._default(oneOf(WEATHER_NAMES), 'fair'),
  seaState: z.optional(between(0, 7)),
  windFromDeg: z._default(heading, 250),
  rain: z.optional(between(0, 1)),
  cloud: z.optional(between(0, 1)),
  visibilityM: z.optional(between(200, 40_000, 'metres')),
  fronts: z._default(yesOrNo, false),
});

const convoy = group({
  rangeM: z.optional(between(3000, 20_000, 'metres')),
  passesM: z.optional(between(0, 14_000, 'metres')),
  speedKt: z.optional(between(4, 16, 'knots')),
  formation: z.optional(oneOf(FORMATION_NAMES)),
  tankers: z.optional(between(0, 1)),
});

const objective = z.discriminatedUnion(
  'kind',
  [
    group({ kind: z.literal('tonnage'), grt: count(1, 10_000_000) }),
    group({
      kind: z.literal('sink'),
      shipClass: oneOf(SHIP_CLASS_NAMES),
      count: z._default(count(1, MOST_SHIPS), 1),
    }),
    group({ kind: z.literal('survive'), minutes: count(1, 600) }),
  ],
  { error: 'one of: tonnage, sink, survive' },
);

export const scenarioSchema = group({
  $schema: z.optional(z.string()),
  version: z.optional(z.literal(1, { error: '1; a later one needs a newer game' })),
  title: words(80),
  briefing: z._default(
    z.string({ error: 'text, in quotes' }).check(z.maxLength(2000, 'at most 2000 characters')),
    '',
  ),
  seed: z.optional(count(0, 2 ** 32 - 1)),
  difficulty: z._default(oneOf(DIFFICULTY_IDS), 'commander'),
  place: z._default(z.nullable(place), null),
  hour: z._default(between(0, 24, 'hours, or a time such as "06:30"'), 9),
  month: z._default(count(1, 12), DEFAULT_HEAVENS.month),
  moon: z._default(between(0, 1), DEFAULT_HEAVENS.moon),
  varied: z.optional(yesOrNo),
  weather: z.prefault(weather, {}),
  layerDepthM: z._default(between(30, DEPTH.crushM, 'metres'), DEFAULT_LAYER_DEPTH_M),
  boat: z.prefault(boat, {}),
  ships: z._default(list(ship, MOST_SHIPS), []),
  whales: z._default(list(group({ ...point, headingDeg: heading }), 20), []),
  waves: z.prefault(
    group({
      count: z._default(z.nullable(count(0, 99)), 0),
      firstRung: z._default(count(1, 20), 1),
      resupply: z._default(yesOrNo, true),
      convoy: z.optional(convoy),
    }),
    {},
  ),
  objectives: z._default(list(objective, 10), []),
});

/** A scenario as it may be written, and with its defaults filled in. */
export type ScenarioFile = z.input<typeof scenarioSchema>;
export type Plan = z.output<typeof scenarioSchema>;
