import { powerToDb } from '../../core/decibels';
import { clamp } from '../../core/numbers';
import type { Tone } from '../../core/reports';
import { nearestByPitch } from '../../core/spectrum';
import { decibelsToGain } from '../../procedural/sound/levels';
import { COMPRESSION } from './hydrophoneVoices';

const GAIN = { faintest: 0.002, most: 0.04 } as const;
const MOST_LINES = 24;
/** A line this near an oscillator's pitch is the one that it was playing. */
const SAME_LINE_HZ = 2;
/** Lower than this is felt as the screw's beat, and would only shake a loudspeaker. */
const LOWEST_HZ = 20;
const GLIDE_S = 0.3;

class LinePlayer {
  private readonly oscillator: OscillatorNode;
  private readonly level: GainNode;

  constructor(
    public hz: number,
    output: AudioNode,
  ) {
    this.oscillator = new OscillatorNode(output.context, { frequency: hz });
    this.level = new GainNode(output.context, { gain: 0 });
    this.oscillator.connect(this.level).connect(output);
    this.oscillator.onended = () => this.level.disconnect();
    this.oscillator.start();
  }

  follow({ hz, power }: Tone): void {
    const { currentTime } = this.level.context;
    const gain = GAIN.faintest * decibelsToGain(COMPRESSION * powerToDb(power));
    this.hz = hz;
    this.oscillator.frequency.setTargetAtTime(hz, currentTime, GLIDE_S);
    this.level.gain.setTargetAtTime(clamp(gain, 0, GAIN.most), currentTime, GLIDE_S);
  }

  stop(): void {
    const { currentTime } = this.level.context;
    this.level.gain.setTargetAtTime(0, currentTime, GLIDE_S);
    this.oscillator.stop(currentTime + 6 * GLIDE_S);
  }
}

/** One oscillator for each line of the report that the narrowband page is drawn from. */
export class LineTones {
  private players: LinePlayer[] = [];
  private followed: readonly Tone[] | null = null;

  constructor(private readonly output: AudioNode) {}

  follow(lines: readonly Tone[]): void {
    if (lines === this.followed) return;
    this.followed = lines;
    const loudest = lines
      .filter(({ hz, power }) => hz >= LOWEST_HZ && power > 0)
      .sort((first, second) => second.power - first.power)
      .slice(0, MOST_LINES);
    const spare = new Set(this.players);
    this.players = loudest.map((line) => {
      const player =
        nearestByPitch([...spare], line.hz, SAME_LINE_HZ) ?? new LinePlayer(line.hz, this.output);
      spare.delete(player);
      player.follow(line);
      return player;
    });
    for (const player of spare) player.stop();
  }
}
