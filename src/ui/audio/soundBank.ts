import { synthesize, type SoundKey } from '../../procedural/sound/library';
import { SAMPLE_RATE_HZ, type Samples } from '../../procedural/sound/samples';

export function toBuffer(...channels: Samples[]): AudioBuffer {
  const buffer = new AudioBuffer({
    length: channels[0].length,
    numberOfChannels: channels.length,
    sampleRate: SAMPLE_RATE_HZ,
  });
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}

/** A worker synthesizes every sound; one that is wanted before it arrives is made on the spot. */
export class SoundBank {
  private readonly buffers = new Map<SoundKey, AudioBuffer>();
  private readonly worker = new Worker(new URL('./synthesis.worker.ts', import.meta.url));

  constructor() {
    this.worker.onmessage = ({ data: [key, samples] }: MessageEvent<[SoundKey, Samples]>) => {
      if (!this.buffers.has(key)) this.buffers.set(key, toBuffer(samples));
    };
  }

  get(key: SoundKey): AudioBuffer {
    const buffer = this.buffers.get(key) ?? toBuffer(synthesize(key));
    this.buffers.set(key, buffer);
    return buffer;
  }

  dispose(): void {
    this.worker.terminate();
  }
}
