import { degToRad } from '../../core/angles';
import { WAVES } from '../../core/tuning/sea';
import { significantHeightM, waveComponents } from '../../core/waves';
import type { Point } from '../../procedural/modelling';
import { daylight } from '../../procedural/sea/daylight';
import type { ScopeFrame } from './scopeFrame';
import { Uniforms } from './uniforms';

export const MOST_TRAILS = 4;
export const MOST_FIRES = 2;

/** The ripples repeat within this distance, so the boat's place can wrap and keep its precision. */
export const RIPPLE_REPEAT_M = 1024;

const ROWS = {
  /** Sine and cosine of the bearing; focal length across and up. */
  aim: 1,
  /** Time in seconds; height of the lens; bearing and half the width of the view, in radians. */
  eye: 1,
  /** Sea state, cloud, rain, visibility in metres. */
  weather: 1,
  /** The way that it blows; the boat's place along and across it. */
  wind: 1,
  /** Each direction, then how much it is night, and how overcast. */
  towardSun: 1,
  towardLight: 1,
  /** Each colour. The light's is followed by the significant height of the waves, and the zenith's by the moon's lit share. */
  light: 1,
  zenith: 1,
  horizon: 1,
  glow: 1,
  /** Radians a metre along X and Z, phase at the lens, amplitude. */
  waves: WAVES.trains.length,
  /** Head and tail of each line of foam, and then the half width of each. */
  trails: MOST_TRAILS,
  trailWidths: 1,
  /** Place and strength. */
  fires: MOST_FIRES,
};

export type SeaUniforms = Uniforms<keyof typeof ROWS>;

/** Sea, sky and light, as every shader of the scene reads them. */
export const createSeaUniforms = (): SeaUniforms => new Uniforms(ROWS);

/** Of unit length. */
export function downwind(windFromDeg: number): Point {
  return [-Math.sin(degToRad(windFromDeg)), 0, Math.cos(degToRad(windFromDeg))];
}

export function setSea(seaUniforms: SeaUniforms, frame: ScopeFrame): void {
  const { eastM, northM, timeS, view } = frame;
  const [x, , z] = downwind(view.weather.windFromDeg);
  const placeM = [x * eastM - z * northM, -z * eastM - x * northM];
  seaUniforms.set('wind', [x, z, ...placeM.map((alongM) => alongM % RIPPLE_REPEAT_M)]);
  const waves = waveComponents(view.weather).flatMap((wave) => {
    const travelRad = wave.eastRadPerM * eastM + wave.northRadPerM * northM - wave.radPerS * timeS;
    const phaseRad = (travelRad + wave.phaseRad) % (2 * Math.PI);
    return [wave.eastRadPerM, -wave.northRadPerM, phaseRad, wave.amplitudeM];
  });
  seaUniforms.set('waves', waves);
}

export function setSky(seaUniforms: SeaUniforms, weather: ScopeFrame['view']['weather']): void {
  const sky = daylight(weather);
  seaUniforms.set('weather', [weather.seaState, weather.cloud, weather.rain, weather.visibilityM]);
  seaUniforms.set('towardSun', [...sky.towardSun, sky.night]);
  seaUniforms.set('towardLight', [...sky.towardLight, sky.overcast]);
  seaUniforms.set('light', [...sky.light, significantHeightM(weather.seaState)]);
  seaUniforms.set('zenith', [...sky.zenith, weather.moon]);
  seaUniforms.set('horizon', sky.horizon);
  seaUniforms.set('glow', sky.glow);
}
