import type { Report } from '../../core/reports';
import type { CrewId, StationId } from '../../core/stationIds';
import { SAMPLE_RATE_HZ } from '../../procedural/sound/samples';
import { SoundBank } from './soundBank';
import { cuesOf, type Cue } from './cues';
import type { Bus } from './mixer';
import { ALL_ROUND, atStation, type Listener } from './placement';
import { hush, say } from './speech';
import { AudioGraph, type Situation } from './audioGraph';

/** The sounds that scenes and menus ask for, and how loud each is beside the others. */
const ROOM_GAINS = {
  switch: 1,
  crank: 0.45,
  button: 0.9,
  teleprinter: 0.5,
  footstep: 0.55,
  call: 0.8,
  refusal: 0.9,
  bell: 1,
  klaxon: 1,
} as const;
export type RoomSound = keyof typeof ROOM_GAINS;

/** Each from 0 to 1. */
export type Volumes = Record<Bus | 'voices', number>;

export interface Soundscape {
  /** Call on a click or a key press: browsers allow no sound before one. */
  unlock(): void;
  /** Takes every report, at any time compression. */
  hear(report: Report): void;
  /** From a station's panel, or else from where the listener stands. */
  play(sound: RoomSound, at?: StationId): void;
  /** Call each frame of a patrol: the loops follow the reports only here. */
  listen(listener: Listener): void;
  speak(text: string, speaker: CrewId): void;
  setVolumes(volumes: Volumes): void;
  setPaused(paused: boolean): void;
  /** Fades out the boat, for when the player leaves a patrol before it is over. */
  leaveBoat(): void;
  dispose(): void;
}

export function createSoundscape(): Soundscape {
  const situation: Situation = {
    listener: { positionM: [0, 1.6, 0], yawDeg: 0, station: null, dialBearingDeg: 0 },
    boat: null,
    weather: null,
    voices: [],
    lines: [],
  };
  const bank = new SoundBank();
  let audio: { context: AudioContext; graph: AudioGraph } | null = null;
  let volumes: Volumes = { sonar: 1, effects: 1, ambience: 1, voices: 1 };
  let paused = false;

  function applyVolumes(): void {
    for (const bus of ['sonar', 'effects', 'ambience'] as const) {
      audio?.graph.mixer.setVolume(bus, volumes[bus]);
    }
  }

  function applyPause(): void {
    // A refusal means that there is no sound device, and the game is whole without one.
    (paused ? audio?.context.suspend() : audio?.context.resume())?.catch(() => undefined);
  }

  function playCue(cue: Cue): void {
    if (!paused) audio?.graph.cues.play(cue);
  }

  function leaveBoat(): void {
    situation.boat = null;
    situation.voices = [];
    situation.lines = [];
    audio?.graph.update();
  }

  return {
    unlock() {
      if (!audio) {
        const context = new AudioContext({ sampleRate: SAMPLE_RATE_HZ });
        audio = { context, graph: new AudioGraph(context, bank, situation) };
        applyVolumes();
      }
      applyPause();
    },
    hear(report) {
      for (const cue of cuesOf(report, situation.boat)) playCue(cue);
      // A copy, since changes are found by comparing one tick's status with the next.
      if (report.kind === 'boat') {
        const { scope, snorkel } = report.boat.masts;
        situation.boat = {
          ...report.boat,
          masts: { scope: { ...scope }, snorkel: { ...snorkel } },
        };
      } else if (report.kind === 'weather') situation.weather = report.weather;
      else if (report.kind === 'spectrum') situation.voices = report.voices;
      else if (report.kind === 'tones') situation.lines = report.tones.lines;
      else if (report.kind === 'patrol-over') leaveBoat();
    },
    play(sound, at) {
      playCue({ sound, source: at ? atStation(at) : ALL_ROUND, gain: ROOM_GAINS[sound] });
    },
    listen(listener) {
      situation.listener = listener;
      if (!paused) audio?.graph.update();
    },
    speak(text, speaker) {
      if (!paused) say(text, speaker, volumes.voices);
    },
    setVolumes(wanted) {
      volumes = wanted;
      applyVolumes();
    },
    setPaused(wanted) {
      paused = wanted;
      if (paused) hush();
      applyPause();
    },
    leaveBoat,
    dispose() {
      hush();
      bank.dispose();
      void audio?.context.close();
      audio = null;
    },
  };
}
