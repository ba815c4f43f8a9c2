import { STATION_IDS } from '../core/stationIds';
import { DIFFICULTY_IDS, type DifficultyId } from '../core/tuning/difficulty';
import { WEATHERS } from '../core/tuning/weathers';
import { BUILT_IN } from '../game';
import { LINK_FIELDS } from '../hunt/link';
import { VIEWPOINTS } from '../procedural/room/layout';

const SCENE_NAMES = ['room', ...STATION_IDS, 'periscope', 'replay', 'hunt', 'models'] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

/** What the page's address asks for. */
export interface Address {
  open: SceneName | null;
  seed: number | null;
  difficulty: DifficultyId;
  scenario: keyof typeof BUILT_IN;
  /** These two replace the scenario's own. */
  hour: number | null;
  weather: keyof typeof WEATHERS | null;
  /** Where in the room the captain starts. */
  view: keyof typeof VIEWPOINTS;
  /** In place of the setting. */
  quality: 'low' | 'high' | null;
}

const LARGEST_SEED = 2 ** 32 - 1;

function oneOf<Name extends string>(
  query: URLSearchParams,
  field: string,
  names: readonly Name[],
): Name | null {
  const given = query.get(field);
  if (given === null) return null;
  const name = names.find((each) => each === given.trim().toLowerCase());
  if (!name) throw new Error(`"${field}=${given}" is not known. Use one of: ${names.join(', ')}.`);
  return name;
}

function numberOf(
  query: URLSearchParams,
  field: string,
  most: number,
  kind: 'whole number' | 'number',
): number | null {
  const given = query.get(field);
  if (given === null) return null;
  const form = kind === 'number' ? /^\d+(\.\d+)?$/ : /^\d+$/;
  if (!form.test(given.trim()) || Number(given) > most) {
    throw new Error(`"${field}=${given}" is not a ${kind} from 0 to ${most}.`);
  }
  return Number(given);
}

const namesOf = <Table extends object>(table: Table): (keyof Table)[] =>
  Object.keys(table) as (keyof Table)[];

export function readAddress(search: string): Address {
  const query = new URLSearchParams(search);
  return {
    open: oneOf(query, 'open', SCENE_NAMES),
    seed: numberOf(query, 'seed', LARGEST_SEED, 'whole number'),
    scenario: oneOf(query, 'scenario', namesOf(BUILT_IN)) ?? 'convoy',
    hour: numberOf(query, 'hour', 24, 'number'),
    weather: oneOf(query, 'weather', namesOf(WEATHERS)),
    view: oneOf(query, 'view', namesOf(VIEWPOINTS)) ?? 'conn',
    difficulty: oneOf(query, 'difficulty', DIFFICULTY_IDS) ?? 'cadet',
    quality: oneOf(query, 'quality', ['low', 'high']),
  };
}

/** Takes fields out of the address bar, and puts others first, without loading anything. */
export function editAddressBar(dropped: readonly string[], added = ''): void {
  const url = new URL(location.href);
  for (const field of dropped) url.searchParams.delete(field);
  url.search = String(new URLSearchParams([...new URLSearchParams(added), ...url.searchParams]));
  history.replaceState(null, '', url);
}

/** What was chosen for the scene that the address opened ends with that scene. */
export function forgetScene(address: Address): Address {
  if (address.open === null) return address;
  editAddressBar(['scenario', 'difficulty', 'hour', 'weather', ...LINK_FIELDS]);
  return { ...address, open: null, seed: null, hour: null, weather: null };
}
