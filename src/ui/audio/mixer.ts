import { hullResponse } from '../../procedural/sound/hull';
import { toBuffer } from './soundBank';
import type { Placement } from './placement';

export type Bus = 'sonar' | 'effects' | 'ambience';

const SMOOTHING_S = 0.04;
/** Kept close to the ceiling, since the node adds make-up gain in proportion. */
const LIMITER = { threshold: -5, knee: 0, ratio: 20, attack: 0.002, release: 0.25 };
const MASTER_GAIN = 0.72;

const goals = new WeakMap<AudioParam, number>();

/** Eases a parameter to a value. Called every frame, so it schedules only real changes. */
export function ease(param: AudioParam, value: number, nowS: number, overS = SMOOTHING_S): void {
  const goal = goals.get(param);
  if (goal !== undefined && Math.abs(value - goal) <= 0.01 * Math.abs(goal)) return;
  goals.set(param, value);
  param.setTargetAtTime(value, nowS, overS);
}

interface BusInputs {
  dry: GainNode;
  wet: GainNode;
}

/** Three buses, the hull's reverberation, and a limiter for when everything happens at once. */
export class Mixer {
  readonly buses: Readonly<Record<Bus, BusInputs>>;

  constructor(readonly context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(new GainNode(context, { gain: MASTER_GAIN })).connect(context.destination);
    const hull = new ConvolverNode(context, {
      disableNormalization: true,
      buffer: toBuffer(hullResponse(1), hullResponse(2)),
    });
    hull.connect(limiter);
    const createBus = (): BusInputs => {
      const inputs = { dry: new GainNode(context), wet: new GainNode(context) };
      inputs.dry.connect(limiter);
      inputs.wet.connect(hull);
      return inputs;
    };
    this.buses = { sonar: createBus(), effects: createBus(), ambience: createBus() };
  }

  setVolume(bus: Bus, volume: number): void {
    // Squared, so that a slider feels even to the ear.
    this.buses[bus].dry.gain.value = this.buses[bus].wet.gain.value = volume * volume;
  }
}

/** Carries one source to a bus, from its place. */
export class Channel {
  readonly input: BiquadFilterNode;
  private readonly level: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly send: GainNode;

  constructor({ context, buses }: Mixer, bus: Bus, { pan, gain, wet, cutoffHz }: Placement) {
    this.input = new BiquadFilterNode(context, { frequency: cutoffHz, Q: -3 });
    this.level = new GainNode(context, { gain });
    this.panner = new StereoPannerNode(context, { pan });
    this.send = new GainNode(context, { gain: wet });
    this.input.connect(this.level).connect(this.panner).connect(buses[bus].dry);
    this.level.connect(this.send).connect(buses[bus].wet);
  }

  moveTo({ pan, gain, wet, cutoffHz }: Placement): void {
    const nowS = this.input.context.currentTime;
    ease(this.input.frequency, cutoffHz, nowS);
    ease(this.level.gain, gain, nowS);
    ease(this.panner.pan, pan, nowS);
    ease(this.send.gain, wet, nowS);
  }

  disconnect(): void {
    this.panner.disconnect();
    this.send.disconnect();
  }
}
