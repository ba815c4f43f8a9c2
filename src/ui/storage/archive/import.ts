import { decodeSave } from '../../../game';
import { readQuery } from '../../huntQuery';
import { decodeReplay } from '../../../replay/format';
import type { Replay } from '../../../replay/replay';
import { TICKS_PER_SECOND } from '../../../core/units';
import { StorageError } from '../database';
import { storeFault } from '../faults';
import { replaceHunt, unfinishedHunts } from '../hunts';
import type { RawRecord, Records } from '../records';
import { openSave } from '../saves';
import type { StoredValue } from '../storedValue';
import { newKey, STORES, type Save, type StoredReplay, type Zipped } from '../stores';
import { setPinned } from '../replays';
import { UNSTORED } from '../unstored';
import { storedText } from '../zipped';
import { unpacked, type ArchiveEntry } from './format';
import type { OnScreen } from './onScreen';

export interface Imported {
  imported: number;
  /** This browser already had them, or had gone further. */
  alreadyHere: number;
  /** A sentence on each that was left out. */
  refused: string[];
}

type Result = 'imported' | 'alreadyHere';

/** Its message follows the name of what was refused. */
class Refusal extends Error {}

const NEWER_HERE = 'would replace one from a newer version of the game';

function valueOf<Value>(records: Records<Value>, { key, record }: RawRecord): Value {
  const found = records.read(key, record);
  if ('value' in found) return found.value;
  throw new Refusal(
    found.trouble === 'newer' ? 'is from a newer version of the game' : 'is damaged',
  );
}

async function importValue<Value>(ours: StoredValue<Value>, raw: RawRecord): Promise<Result> {
  if (!(await ours.replace(valueOf(ours.records, raw)))) throw new Refusal(NEWER_HERE);
  return 'imported';
}

/** Whether the first is the second, or an earlier moment of it. */
function leadsTo(earlier: Replay, later: Replay): boolean {
  const lastTick = Math.round(earlier.summary.endS * TICKS_PER_SECOND);
  const sameSoFar = later.commands.filter(([tick]) => tick <= lastTick);
  return (
    earlier.summary.seed === later.summary.seed &&
    earlier.summary.endS <= later.summary.endS &&
    JSON.stringify(earlier.commands) === JSON.stringify(sameSoFar)
  );
}

interface PatrolStore<Value> {
  records: Records<Value>;
  /** Opens a text in full, and throws if it is damaged. */
  decode(text: string): Replay;
  /** What this browser holds under a key, where that may be more than its record's text. */
  openOurs?(key: string): Promise<Replay>;
  merge(theirs: Value, ours: Value | undefined): Value;
}

const SAVES: PatrolStore<Save> = {
  records: STORES.saves,
  decode: (text) => decodeSave(text).recording.replay(),
  openOurs: async (key) => (await openSave(key)).playthrough.recording.replay(),
  merge: (theirs) => ({ ...theirs, revision: newKey() }),
};

const REPLAYS: PatrolStore<StoredReplay> = {
  records: STORES.replays,
  decode: decodeReplay,
  merge: (theirs, ours) => ({ ...theirs, pinned: theirs.pinned || ours?.pinned === true }),
};

/** Ours as a replay, if it opens. If it is damaged it is set aside, to make way. */
async function oursUnder<Value extends Zipped>(
  store: PatrolStore<Value>,
  key: string,
): Promise<Replay | null> {
  const found = await store.records.get(key);
  if (!found) return null;
  if ('trouble' in found && found.trouble === 'newer') throw new Refusal(NEWER_HERE);
  try {
    if (!('value' in found)) throw new RangeError();
    return await (store.openOurs?.(key) ??
      storedText(found.value, found.pieces).then(store.decode));
  } catch (error) {
    if (error instanceof StorageError) throw error;
    await store.records.setAside(key, () => true);
    return null;
  }
}

/** Theirs replaces ours only if it is ours, played further. If the two went different ways, both stay. */
async function importPatrol<Value extends Zipped>(
  store: PatrolStore<Value>,
  raw: RawRecord,
): Promise<[Result, key: string]> {
  const value = valueOf(store.records, raw);
  const theirs = store.decode(await storedText(value, raw.pieces));
  for (let { key } = raw; ; key = `${key}+`) {
    const ours = await oursUnder(store, key);
    if (ours && leadsTo(theirs, ours)) return ['alreadyHere', key];
    if (ours && !leadsTo(ours, theirs)) continue;
    const checked = { ...value, summary: theirs.summary };
    await store.records.update(key, (old) => store.merge(checked, old), {
      kept: 0,
      added: raw.pieces,
    });
    return ['imported', key];
  }
}

async function importSave(raw: RawRecord): Promise<Result> {
  // The patrol under way is ahead of its own save, and must not have that changed beneath it.
  const inPlay = UNSTORED.get(raw.key);
  if (inPlay) {
    const theirs = SAVES.decode(await storedText(valueOf(STORES.saves, raw), raw.pieces));
    if (leadsTo(theirs, inPlay.playthrough.recording.replay())) return 'alreadyHere';
  }
  const [result] = await importPatrol(SAVES, inPlay ? { ...raw, key: `${raw.key}+` } : raw);
  return result;
}

async function importReplay(raw: RawRecord): Promise<Result> {
  const [result, key] = await importPatrol(REPLAYS, raw);
  if (result === 'alreadyHere' && valueOf(STORES.replays, raw).pinned) await setPinned(key, true);
  return result;
}

function importHunt({ key: link }: RawRecord): Result {
  if (unfinishedHunts().some((hunt) => hunt.link === link)) return 'alreadyHere';
  readQuery(link);
  if (!replaceHunt(null, link)) throw new Refusal('could not be stored by this browser');
  return 'imported';
}

async function importFault(raw: RawRecord): Promise<Result> {
  const report = valueOf(STORES.faults, raw);
  const here = await STORES.faults.list();
  if (here.some((each) => 'value' in each && each.value.atMs === report.atMs)) return 'alreadyHere';
  await storeFault(report);
  return 'imported';
}

function nameOf(noun: string, { record }: ArchiveEntry): string {
  const title = (record as { value?: { summary?: { title?: unknown } } } | null)?.value?.summary
    ?.title;
  return typeof title === 'string' ? `${noun} of "${title.slice(0, 80)}"` : noun;
}

function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return `${error.message}.`;
  return error instanceof StorageError ? `could not be stored: ${error.message}` : 'is damaged.';
}

/** Each record is opened in full before it may take the place of anything. One that fails spoils no other. */
export async function importArchive(
  entries: readonly ArchiveEntry[],
  onScreen: OnScreen,
): Promise<Imported> {
  const importers = new Map<
    string,
    [noun: string, take: (raw: RawRecord) => Result | Promise<Result>]
  >([
    ['career', ['The career', (raw) => importValue(onScreen.career, raw)]],
    ['settings', ['The record of settings', (raw) => importValue(onScreen.settings, raw)]],
    ['saves', ['The save', importSave]],
    ['replays', ['The replay', importReplay]],
    ['hunts', ['A hunt', importHunt]],
    ['faults', ['A fault report', importFault]],
  ]);
  const report: Imported = { imported: 0, alreadyHere: 0, refused: [] };
  for (const entry of entries.filter(({ store }) => store !== 'set-aside')) {
    const [noun, take] = importers.get(entry.store) ?? ['A record'];
    try {
      if (!take) throw new Refusal('is of a kind that this game does not keep');
      report[await take(unpacked(entry))]++;
    } catch (error) {
      report.refused.push(`${nameOf(noun, entry)} ${reasonFor(error)}`);
    }
  }
  return report;
}
