import { ONE_SHOTS, takesOf, type OneShot } from '../../procedural/sound/recipes';
import type { SoundBank } from './soundBank';
import type { Cue } from './cues';
import { Channel, type Mixer } from './mixer';
import type { Placement, Source } from './placement';

const MOST_AT_ONCE = 24;
/** The real time that must pass before a sound repeats, so that time compression makes no din. */
const CATEGORY_GAP_S = { control: 0.025, blast: 0.15, sonar: 0.3, alarm: 0.25, hull: 0.8 };
const GAP_S: Partial<Record<OneShot, number>> = { klaxon: 10, echo: 0.06, creak: 1.8, flooding: 2 };

/** Plays one-shots, and keeps each in its place while the listener turns. */
export class CuePlayer {
  private readonly sounding = new Map<Channel, Cue>();
  private readonly latest = new Map<OneShot, { atS: number; take: number; gain: number }>();

  constructor(
    private readonly mixer: Mixer,
    private readonly bank: SoundBank,
    private readonly locate: (source: Source) => Placement,
  ) {}

  play(cue: Cue): void {
    const { sound, gain = 1, rate = 1, delayS = 0 } = cue;
    const { context } = this.mixer;
    const { category } = ONE_SHOTS[sound];
    const last = this.latest.get(sound);
    const sinceS = context.currentTime - (last?.atS ?? -Infinity);
    // A charge close aboard must not be lost behind a distant one.
    const louder = gain > 1.5 * (last?.gain ?? 0);
    if (sinceS < (GAP_S[sound] ?? CATEGORY_GAP_S[category]) && !louder) return;
    if (this.sounding.size >= (category === 'blast' ? 2 : 1) * MOST_AT_ONCE) return;

    const take = ((last?.take ?? -1) + 1) % takesOf(sound);
    this.latest.set(sound, { atS: context.currentTime, take, gain });
    const bus = category === 'sonar' ? 'sonar' : 'effects';
    const channel = new Channel(this.mixer, bus, this.placementOf(cue));
    const buffer = this.bank.get(`${sound} ${take}`);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    source.connect(channel.input);
    source.onended = () => {
      channel.disconnect();
      this.sounding.delete(channel);
    };
    source.start(context.currentTime + delayS);
    this.sounding.set(channel, cue);
  }

  follow(): void {
    for (const [channel, cue] of this.sounding) channel.moveTo(this.placementOf(cue));
  }

  private placementOf({ source, gain = 1, cutoffHz = Infinity }: Cue): Placement {
    const placed = this.locate(source);
    return { ...placed, gain: placed.gain * gain, cutoffHz: Math.min(placed.cutoffHz, cutoffHz) };
  }
}
