import { gzipSync } from 'node:zlib';
import { z } from 'zod/mini';
import { parseToFirstFault } from '../../src/replay/schemas';
import { decodeSave, encodeSave, readScenario, startRecording, takeCommand } from '../../src/game';
import { replayAcmi } from '../../src/replay/acmi';
import { decodeReplay, encodeReplay } from '../../src/replay/format';
import { textOf } from '../../src/ui/storage/fileText';
import { readCsvCases } from '../../tools/cli/tma/csvCases';
import { sail } from '../replay/sail';

const HEADER = 'timeS,ownEastM,ownNorthM,bearingDeg';
const text = encodeReplay(sail({ minutes: 2, captain: 'reckless' }).replay);

function edited(edit: (document: any) => unknown) {
  const document = JSON.parse(text);
  edit(document);
  return JSON.stringify(document);
}

test('a small zip of millions of empty objects is refused before it is parsed', async () => {
  const bomb = new Blob([gzipSync(`[${'{},'.repeat(4_000_000)}{}]`)]);
  await expect(textOf(bomb)).rejects.toThrow(/limit of 4,000,000 lists and objects/);
});

test('a list of faults is checked only as far as the first', () => {
  const { error } = parseToFirstFault(z.array(z.object({ id: z.int() })), Array(1000).fill({}));
  expect(error?.issues).toMatchObject([{ path: [0, 'id'] }]);
});

test.each([
  [HEADER + '\n'.repeat(500_000), /more than the limit of 500,000 lines/],
  [`${HEADER}\n${','.repeat(20_001)}`, /line 2 is longer than the limit of 20,000 characters/],
])('a CSV file past a limit is refused (%#)', (csv, message) => {
  expect(() => readCsvCases(csv, 'a')).toThrow(message);
});

test.each([
  [' \n', /^it is empty/],
  ['```json\n{}\n```', /line 1, column 1. Leave out the lines of backticks/],
])('the scenario %j is refused with its cause', (scenario, message) => {
  expect(() => readScenario(scenario)).toThrow(message);
});

test.each<[RegExp, (document: any) => unknown]>([
  [/impossible place or speed/, (each) => (each.tracks[1].eastM[5] = 2 ** 50)],
  [/an event lies outside/, (each) => (each.events[0].timeS = -1)],
  [/sinks after the end/, (each) => (each.tracks[1].sunkS = 1e300)],
  [/"events.0.trackId"/, (each) => (each.events[0].trackId = -2)],
  [/"tracks.0.name"/, (each) => (each.tracks[0].name = 'x'.repeat(201))],
])('a replay is refused with %s', (message, edit) => {
  expect(() => decodeReplay(edited(edit))).toThrow(message);
});

test.each<[string, (document: any) => unknown]>([
  ['snapshot', (each) => (each.snapshots[0].state.stations.plot = { track: [], marks: 7 })],
  ['command', (each) => each.commands.push([9000, { kind: 'call', command: {} }])],
])('a replay with an altered %s can be watched, but not taken over', (_name, edit) => {
  expect(takeCommand(decodeReplay(text), 30)).toMatchObject({ atS: 30, hasStrayed: false });
  const replay = decodeReplay(edited(edit));
  expect(replay.tracks).toEqual(decodeReplay(text).tracks);
  expect(() => takeCommand(replay, 30)).toThrow(/altered, so it can only be watched/);
});

test('ACMI holds no control code but the line end', () => {
  const replay = decodeReplay(edited((each) => (each.summary.title = 'a\0b\tc')));
  expect(replayAcmi(replay)).toContain('\n0,Title=a b c\n');
});

test.each([
  ['1e-320,0.01', /rangeM '1e-320' must be 50 m or more/],
  ['3000,1e-320', /rangeErrorShare '1e-320' must be a millionth or more/],
])('a range too fine to be weighed is refused: %s', (cells, message) => {
  const csv = `${HEADER},rangeM,rangeErrorShare\n0,0,0,10,${cells}`;
  expect(() => readCsvCases(csv, 'a')).toThrow(message);
});

test('a replay whose tonnage is below zero, for a neutral sunk, opens', () => {
  const { summary } = decodeReplay(edited((each) => (each.summary.tonnageGrt = -500)));
  expect(summary.tonnageGrt).toBe(-500);
});

test('a null that is rewritten as an infinity, which has the same JSON, is never read as one', () => {
  const { state } = sail({ minutes: 0.1 });
  const save = encodeSave({ state, recording: startRecording(state) });
  const swollen = (json: string) => json.replace('"training":null', '"training":1e999');
  expect(() => decodeSave(swollen(save))).toThrow('the save is damaged.');
  expect(decodeReplay(swollen(text)).snapshots[0].state).toMatchObject({ training: null });
});
