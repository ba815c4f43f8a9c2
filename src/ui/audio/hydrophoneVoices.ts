import { clamp, lerp } from '../../core/numbers';
import type { SoundClass, Voice } from '../../core/reports';
import { BEAT_REFERENCE_HZ, bladeBeat, SCREWS } from '../../procedural/sound/hydrophone';
import { decibelsToGain } from '../../procedural/sound/levels';
import { toBuffer, type SoundBank } from './soundBank';
import { LoopPlayer } from './loopPlayer';
import { ease } from './mixer';

/** More than this cannot be told apart. */
const MOST_VOICES = 4;
/** The set's gain control squeezes the sea's range of levels into the ear's. */
export const COMPRESSION = 0.55;
const FAINTEST_GAIN = 0.09;
/** The share of a screw's wash that is left when it does not cavitate. */
const UNBUBBLED_WASH = 0.5;

/** One source: its machinery, and its screw's wash beaten at the true blade rate. */
class VoicePlayer {
  bladeRateHz = 0;
  private readonly wash: LoopPlayer;
  private readonly machinery: LoopPlayer;
  private readonly beat: AudioBufferSourceNode;

  constructor(
    readonly sound: SoundClass,
    readonly blades: number | undefined,
    bank: SoundBank,
    output: AudioNode,
  ) {
    const beaten = new GainNode(output.context, { gain: 0 });
    const buffer = toBuffer(bladeBeat(sound, blades));
    this.beat = new AudioBufferSourceNode(output.context, { buffer, loop: true });
    this.beat.connect(beaten.gain);
    this.beat.onended = () => beaten.disconnect();
    this.beat.start();
    beaten.connect(output);
    this.wash = new LoopPlayer(beaten, () => bank.get(`${sound} wash`));
    this.machinery = new LoopPlayer(output, () => bank.get(`${sound} machinery`));
  }

  follow({ bladeRateHz, excessDb, screw }: Voice): void {
    const gain = clamp(FAINTEST_GAIN * decibelsToGain(COMPRESSION * excessDb), 0.01, 0.8);
    this.bladeRateHz = bladeRateHz;
    ease(this.beat.playbackRate, bladeRateHz / BEAT_REFERENCE_HZ, this.beat.context.currentTime);
    const bubbles = lerp(UNBUBBLED_WASH, 1, screw?.cavitation ?? 1);
    this.wash.set(gain * bubbles * SCREWS[this.sound].washLevel);
    // The whine rises a little with the revolutions, which also keeps two sister ships apart.
    this.machinery.set(0.6 * gain, bladeRateHz > 0 ? (bladeRateHz / BEAT_REFERENCE_HZ) ** 0.15 : 1);
  }

  stop(): void {
    this.wash.set(0);
    this.machinery.set(0);
    this.beat.stop(this.beat.context.currentTime + 3);
  }
}

/** What lies under the dial. Reports name no ship, so each voice goes to the player most like it. */
export class HydrophoneVoices {
  private players: VoicePlayer[] = [];

  constructor(
    private readonly bank: SoundBank,
    private readonly output: AudioNode,
  ) {}

  follow(voices: readonly Voice[]): void {
    const loudest = voices.toSorted((a, b) => b.excessDb - a.excessDb).slice(0, MOST_VOICES);
    const spare = new Set(this.players);
    this.players = loudest.map((voice) => {
      const gapHz = (player: VoicePlayer): number =>
        Math.abs(player.bladeRateHz - voice.bladeRateHz);
      const alike = [...spare].filter(
        ({ sound, blades }) => sound === voice.sound && blades === voice.screw?.blades,
      );
      const player =
        alike.sort((a, b) => gapHz(a) - gapHz(b)).at(0) ??
        new VoicePlayer(voice.sound, voice.screw?.blades, this.bank, this.output);
      spare.delete(player);
      player.follow(voice);
      return player;
    });
    for (const player of spare) player.stop();
  }
}
