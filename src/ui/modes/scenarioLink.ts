import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import type { Plan } from '../../game';
import { textOf, zip } from '../storage/fileText';

/** After the #, so that the scenario goes to no server. */
const PREFIX = '#scenario=';

export const holdsScenario = (hash: string): boolean => hash.startsWith(PREFIX);

export async function scenarioHash(plan: Plan): Promise<string> {
  const zipped = await zip(JSON.stringify(plan));
  return PREFIX + toBase64url(new Uint8Array(await zipped.arrayBuffer()));
}

export async function scenarioTextIn(hash: string): Promise<string> {
  try {
    return await textOf(
      new Blob([fromBase64url(hash.slice(PREFIX.length)) as Uint8Array<ArrayBuffer>]),
    );
  } catch (cause) {
    throw new Error('it is cut short or damaged. Ask for the whole link again.', { cause });
  }
}

/** Otherwise a reload would open the scenario again, wherever the player had got to. */
export function forgetScenarioLink(): void {
  if (holdsScenario(location.hash))
    history.replaceState(null, '', location.pathname + location.search);
}
