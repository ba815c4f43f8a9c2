import type { BoatStatus } from '../../core/boat';
import type { Tone, Voice, Weather } from '../../core/reports';
import type { Loop } from '../../procedural/sound/recipes';
import type { SoundBank } from './soundBank';
import { BEDS } from './beds';
import { CuePlayer } from './cuePlayer';
import { HydrophoneVoices } from './hydrophoneVoices';
import { LineTones } from './lineTones';
import { LoopPlayer } from './loopPlayer';
import { Channel, Mixer } from './mixer';
import { place, type Listener, type Placement, type Source } from './placement';

/** The latest word on everything that steers the loops. */
export interface Situation {
  listener: Listener;
  /** Null outside a patrol, when the loops are silent. */
  boat: BoatStatus | null;
  weather: Weather | null;
  voices: readonly Voice[];
  lines: readonly Tone[];
}

/** The whole audio graph, kept in step with a situation that its owner updates. */
export class AudioGraph {
  readonly mixer: Mixer;
  readonly cues: CuePlayer;
  private readonly channels = new Map<Source, Channel>();
  private readonly beds: { name: Loop; player: LoopPlayer }[];
  private readonly voices: HydrophoneVoices;
  private readonly lines: LineTones;

  constructor(
    context: BaseAudioContext,
    bank: SoundBank,
    private readonly situation: Readonly<Situation>,
  ) {
    this.mixer = new Mixer(context);
    this.cues = new CuePlayer(this.mixer, bank, (source) => this.locate(source));
    this.beds = (Object.keys(BEDS) as Loop[]).map((name) => ({
      name,
      player: new LoopPlayer(this.inputFor(BEDS[name].source), () => bank.get(name)),
    }));
    this.voices = new HydrophoneVoices(bank, this.inputFor(BEDS.sea.source));
    this.lines = new LineTones(this.inputFor(BEDS.sea.source));
  }

  update(): void {
    const { boat, weather, voices, lines } = this.situation;
    for (const { name, player } of this.beds) {
      const { gain, rate } = BEDS[name];
      if (boat) player.set(gain(boat, weather), rate?.(boat));
      else player.set(0, 0.5);
    }
    this.voices.follow(voices);
    this.lines.follow(lines);
    for (const [source, channel] of this.channels) channel.moveTo(this.locate(source));
    this.cues.follow();
  }

  private locate(source: Source): Placement {
    return place(source, this.situation.listener, this.situation.boat?.headingDeg ?? 0);
  }

  private inputFor(source: Source): AudioNode {
    const bus = source.from === 'sonar' ? 'sonar' : 'ambience';
    const channel = this.channels.get(source) ?? new Channel(this.mixer, bus, this.locate(source));
    this.channels.set(source, channel);
    return channel.input;
  }
}
