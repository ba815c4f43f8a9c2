import type { z } from 'zod/mini';
import { seabedDepthM } from '../../core/atlas/seabed';
import { horizontalRangeM, type Point } from '../../core/geometry';
import { SHIP_CLASSES } from '../../core/shipClasses';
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

function stranding({ place, boat, ships, whales }: Plan): string | null {
  const isAshore = (point: Point): boolean => seabedDepthM(place, point) <= 0;
  if (isAshore({ eastM: 0, northM: 0 }))
    return 'place is on land. It should be at sea, and a longitude west is negative.';
  const bodies = [
    { label: 'the boat', at: boat, keelM: boat.depthM },
    ...ships.map((ship, index) => ({
      label: ship.name ? `ships[${index}], ${ship.name},` : `ships[${index}]`,
      at: ship,
      keelM: ship.depthM ?? SHIP_CLASSES[ship.shipClass].draughtM,
    })),
    ...whales.map((at, index) => ({ label: `whales[${index}]`, at, keelM: 0 })),
  ];
  for (const { label, at, keelM } of bodies) {
    if (isAshore(at)) return `${label} would start on land. Move her, or the place.`;
    const bedM = seabedDepthM(place, at);
    if (keelM >= bedM)
      return `${label} would start in the seabed: her keel is at ${keelM} m, in ${Math.floor(bedM)} m of water.`;
  }
  return null;
}

/** Throws an error that names the field, worded to follow "Cannot open this file:". */
export function planOf(document: unknown): Plan {
  const { data, error } = scenarioSchema.safeParse(document);
  if (!data) throw new Error(explain(error.issues));
  const fault = contradiction(data);
  if (fault) throw new Error(fault);
  return data;
}

/** Needs the atlas. Adds to `caveats` what its player should be told, though she can still sail. */
export function readScenario(text: string, caveats: string[] = []): Plan {
  const parsed = parseScenario(text);
  const plan = planOf(parsed.document);
  const fault = stranding(plan);
  if (fault) throw new Error(fault);
  caveats.push(...parsed.caveats, ...caveatsOf(plan));
  return plan;
}
