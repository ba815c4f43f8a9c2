import type { z } from 'zod/mini';
import { horizontalRangeM } from '../../core/geometry';
import { MASTS } from '../../core/tuning/boat';
import { caveatsOf } from './caveats';
import { parseScenario } from './parse';
import { scenarioSchema, type Plan } from './schema';

const CLEAR_OF_BOAT_M = 200;

const fieldAt = (path: readonly PropertyKey[]): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');

function explain(issues: readonly z.core.$ZodIssue[]): string {
  // A misspelt field also leaves its true one missing, and the misspelling is the better news.
  const stranger = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (stranger)
    return `${fieldAt([...stranger.path, stranger.keys[0].slice(0, 40)])} is not a field of a scenario. Check its spelling.`;
  const [{ path, message }] = issues;
  return `${fieldAt(path) || 'a scenario'} should be ${message}.`;
}

function contradiction({ ships, waves, boat }: Plan): string | null {
  if (ships.length === 0 && waves.count === 0)
    return 'there is nothing to meet: give "ships", or a "waves.count" above 0.';
  if (boat.scopeRaised && boat.depthM > MASTS.raiseDepthM)
    return `boat.scopeRaised should be false below ${MASTS.raiseDepthM} m.`;
  const sunken = ships.findIndex(
    ({ shipClass, depthM }) => depthM !== undefined && shipClass !== 'submarine',
  );
  if (sunken >= 0) return `ships[${sunken}].depthM is only for a submarine.`;
  const fouling = ships.findIndex((ship) => horizontalRangeM(ship, boat) < CLEAR_OF_BOAT_M);
  return fouling < 0
    ? null
    : `ships[${fouling}] should be at least ${CLEAR_OF_BOAT_M} m from the boat. Places are in metres.`;
}

/** Throws an error that names the field, worded to follow "Cannot open this file:". */
export function planOf(document: unknown): Plan {
  const { data, error } = scenarioSchema.safeParse(document);
  if (!data) throw new Error(explain(error.issues));
  const fault = contradiction(data);
  if (fault) throw new Error(fault);
  return data;
}

/** Adds to `caveats` whatever its player should be told, though it does not stop her sailing. */
export function readScenario(text: string, caveats: string[] = []): Plan {
  const parsed = parseScenario(text);
  const plan = planOf(parsed.document);
  caveats.push(...parsed.caveats, ...caveatsOf(plan));
  return plan;
}
