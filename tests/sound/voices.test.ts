import type { CrewId } from '../../src/core/stationIds';
import { ROSTER } from '../../src/stations/crew/roster';
import { say } from '../../src/ui/audio/speech';

function voicesHeard(listed: [name: string, lang: string][]) {
  const heard = new Set<string>();
  Object.assign(globalThis, {
    SpeechSynthesisUtterance: Object,
    speechSynthesis: {
      getVoices: () => listed.map(([name, lang]) => ({ name, lang, localService: true })),
      speak: ({ voice }: any) => heard.add(voice.name),
    },
  });
  for (const man of Object.keys(ROSTER) as CrewId[]) say('Aye, sir.', man, 1);
  return [...heard];
}

test("the crew never speak in macOS's novelty voices", () => {
  const american: [string, string][] = ['Bad News', 'Samantha', 'Zarvox'].map((name) => [
    name,
    'en-US',
  ]);
  const robot: [string, string] = ['Grandma (English (United Kingdom))', 'en-GB'];
  expect(voicesHeard([...american, robot])).toEqual(['Samantha']);
  expect(voicesHeard([...american, robot, ['Daniel', 'en-GB']])).toEqual(['Daniel']);
});
