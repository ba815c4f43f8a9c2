import type { CrewId } from '../../core/stationIds';

/** Pitch and pace keep the men apart, even where the browser has only one voice. */
const MANNERS: Readonly<Record<CrewId, { pitch: number; rate: number }>> = {
  sonar: { pitch: 1.05, rate: 1.15 },
  'fire-control': { pitch: 0.9, rate: 1.2 },
  helm: { pitch: 1.15, rate: 1.1 },
  ballast: { pitch: 0.7, rate: 1.05 },
  radio: { pitch: 1.25, rate: 1.2 },
  'damage-control': { pitch: 0.8, rate: 1.25 },
  coxswain: { pitch: 0.6, rate: 1 },
};

/** macOS lists these among its voices: joke ones, and the robotic Eloquence set. */
const NOVELTIES = new Set(
  [
    'Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Fred, Good News, Hysterical, Jester',
    'Junior, Kathy, Organ, Pipe Organ, Princess, Ralph, Superstar, Trinoids, Whisper, Wobble, Zarvox',
    'Eddy, Flo, Grandma, Grandpa, Reed, Rocko, Sandy, Shelley',
  ].flatMap((names) => names.split(', ')),
);

const isNovelty = ({ name }: SpeechSynthesisVoice): boolean =>
  NOVELTIES.has(name.replace(/ \(.*/, ''));

/** Only voices on this machine: a remote one would send the words to its maker. */
function englishVoices(): SpeechSynthesisVoice[] {
  const local = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && !isNovelty(voice),
  );
  const british = local.filter((voice) => /^en[-_]GB/i.test(voice.lang));
  return british.length > 0 ? british : local.filter((voice) => /^en/i.test(voice.lang));
}

/** A bearing or a course is spoken figure by figure; a depth or a range is not. */
export function spokenForm(text: string): string {
  return text.replace(
    /\b(bearing|bears|course|steer|heading) (\d{3})\b°?/gi,
    (_, word: string, figures: string) => `${word} ${[...figures].join(' ')}`,
  );
}

export function say(text: string, speaker: CrewId, volume: number): void {
  const voices = englishVoices();
  if (voices.length === 0) return;
  // Old news gives way, or the crew would fall ever further behind the action.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  const voice = voices[Object.keys(MANNERS).indexOf(speaker) % voices.length];
  const utterance = new SpeechSynthesisUtterance(spokenForm(text));
  speechSynthesis.speak(Object.assign(utterance, MANNERS[speaker], { voice, volume }));
}

/** Android's in-app browsers have no speech. */
export function hush(): void {
  globalThis.speechSynthesis?.cancel();
}
