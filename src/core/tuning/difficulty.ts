import type { TorpedoType } from '../boat';
import { knotsToMps, yardsToMetres } from '../units';

export const DIFFICULTY_IDS = ['cadet', 'commander', 'iron'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export interface Difficulty {
  name: string;
  enemyTorpedoSpeedMps: number;
  /** Zero for a straight runner. */
  enemySeekerRangeM: number;
  enemyTorpedoDamagePercent: number;
  reloadS: number;
  /** Of the torpedoes aboard, and what the tubes begin with. */
  homingShare: number;
  tubes: readonly [TorpedoType, TorpedoType];
  /** Scales the water that our warheads let in. */
  warheadFactor: number;
  duds: boolean;
  /** Flag confirms a sinking as it happens, however deep the boat is. */
  confirmsAtOnce: boolean;
  /** Convoys start nearer, pass closer and sail slower, by day and in fair weather. */
  kindEncounters: boolean;
  escortsStreamDecoys: boolean;
  batteryDrains: boolean;
  oxygenDrains: boolean;
  hydrophoneBeamDeg: number;
  /** How near the dial must be to a trace to lock on it. */
  lockWithinDeg: number;
  /** How much warmer the mixed water usually is than the almanac has it, which sharpens the layer. */
  layerStepC: number;
  /** The crew warns of cavitation, exposure and enemy sonar. */
  crewWarns: boolean;
  /** Whether auto-solve sets the TDC, only draws its ellipse, or is not fitted. */
  autoSolve: 'full' | 'ellipse' | 'none';
  autoSolveDelayS: number;
  /** The error of the crew's stadimeter range, over that of a practised captain's. */
  markErrorFactor: number;
  convoysZigZag: boolean;
  decoysPerSubmarine: number;
  /** Scales every lookout's chance of a sighting. */
  lookoutFactor: number;
  /** How much stronger an echo must be for an escort to notice it on a routine sweep. */
  routineWatchDb: number;
  /** How far wide of her own plot an escort makes her run. */
  attackSlipM: number;
  /** Each escort's patterns of depth charges, and so how long a hunt can last. */
  patterns: number;
  /** Escorts carry homing torpedoes. */
  escortsShootBack: boolean;
  /** A slowed escort can lower a sonar through the layer. */
  escortsDipSonar: boolean;
  /** Escorts hunt as a group, by a shared belief, rather than each by the expanding square. */
  escortsReason: boolean;
  cavitationHeardAtOnce: boolean;
  leaks: boolean;
  scopeBends: boolean;
  /** Between a spoken order and the man's acting on it. */
  crewDelayS: number;
}

export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  cadet: {
    name: 'Cadet',
    enemyTorpedoSpeedMps: knotsToMps(28),
    enemySeekerRangeM: 0,
    enemyTorpedoDamagePercent: 50,
    reloadS: 30,
    homingShare: 0.6,
    tubes: ['homing', 'homing'],
    warheadFactor: 3,
    duds: false,
    confirmsAtOnce: true,
    kindEncounters: true,
    escortsStreamDecoys: false,
    batteryDrains: false,
    oxygenDrains: false,
    hydrophoneBeamDeg: 3,
    lockWithinDeg: 3,
    layerStepC: 0.8,
    crewWarns: true,
    autoSolve: 'full',
    autoSolveDelayS: 0,
    markErrorFactor: 1,
    convoysZigZag: false,
    decoysPerSubmarine: 0,
    lookoutFactor: 0.5,
    routineWatchDb: 26,
    attackSlipM: 170,
    patterns: 3,
    escortsShootBack: false,
    escortsDipSonar: false,
    escortsReason: false,
    cavitationHeardAtOnce: false,
    leaks: false,
    scopeBends: false,
    crewDelayS: 0.6,
  },
  commander: {
    name: 'Commander',
    enemyTorpedoSpeedMps: knotsToMps(40),
    enemySeekerRangeM: yardsToMetres(600),
    enemyTorpedoDamagePercent: 75,
    reloadS: 45,
    homingShare: 0.2,
    tubes: ['straight', 'homing'],
    warheadFactor: 1,
    duds: true,
    confirmsAtOnce: false,
    kindEncounters: false,
    escortsStreamDecoys: true,
    batteryDrains: true,
    oxygenDrains: false,
    hydrophoneBeamDeg: 1.5,
    lockWithinDeg: 1.5,
    layerStepC: 0.8,
    crewWarns: false,
    autoSolve: 'ellipse',
    autoSolveDelayS: 20,
    markErrorFactor: 1.75,
    convoysZigZag: true,
    decoysPerSubmarine: 2,
    lookoutFactor: 1,
    routineWatchDb: 11,
    attackSlipM: 0,
    patterns: 4,
    escortsShootBack: true,
    escortsDipSonar: false,
    escortsReason: true,
    cavitationHeardAtOnce: false,
    leaks: false,
    scopeBends: false,
    crewDelayS: 1.2,
  },
  iron: {
    name: 'Iron Captain',
    enemyTorpedoSpeedMps: knotsToMps(45),
    enemySeekerRangeM: yardsToMetres(1200),
    enemyTorpedoDamagePercent: 90,
    reloadS: 60,
    homingShare: 0.2,
    tubes: ['straight', 'homing'],
    warheadFactor: 1,
    duds: true,
    confirmsAtOnce: false,
    kindEncounters: false,
    escortsStreamDecoys: true,
    batteryDrains: true,
    oxygenDrains: true,
    hydrophoneBeamDeg: 1.5,
    lockWithinDeg: 1,
    layerStepC: 2,
    crewWarns: false,
    autoSolve: 'none',
    autoSolveDelayS: 0,
    markErrorFactor: 2.5,
    convoysZigZag: true,
    decoysPerSubmarine: 3,
    lookoutFactor: 1.5,
    routineWatchDb: 11,
    attackSlipM: 0,
    patterns: 8,
    escortsShootBack: true,
    escortsDipSonar: true,
    escortsReason: true,
    cavitationHeardAtOnce: true,
    leaks: true,
    scopeBends: true,
    crewDelayS: 2,
  },
};
