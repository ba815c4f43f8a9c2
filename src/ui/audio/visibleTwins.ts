import type { Loop, OneShot } from '../../procedural/sound/recipes';

export interface VisibleTwin {
  /** What the sound tells the player. */
  news: string;
  shownBy: 'caption' | 'sonar log' | 'lamp' | 'gauge' | 'screen' | 'paper';
}

/** Where a player who cannot hear finds the same news. Null marks a sound that carries none. */
export const VISIBLE_TWINS: Readonly<Record<OneShot | Loop | 'voices', VisibleTwin | null>> = {
  switch: { news: 'A repair is finished', shownBy: 'caption' },
  button: { news: "A torpedo's wire has ended", shownBy: 'caption' },
  crank: null,
  footstep: null,
  teleprinter: { news: 'A signal is coming in', shownBy: 'paper' },
  call: { news: 'A man is reporting', shownBy: 'caption' },
  refusal: { news: 'An order cannot be carried out', shownBy: 'caption' },
  bell: { news: 'The telegraph has moved', shownBy: 'gauge' },
  klaxon: { news: 'We are hit, or blowing ballast', shownBy: 'caption' },
  ping: { news: 'We have pinged', shownBy: 'sonar log' },
  echo: { news: "A target's bearing, range and Doppler", shownBy: 'sonar log' },
  reverberation: { news: 'The sea alone is answering our ping', shownBy: 'screen' },
  'enemy-ping': { news: 'An escort is pinging, and from where', shownBy: 'sonar log' },
  'own-launch': { news: 'A tube has fired', shownBy: 'caption' },
  detonation: { news: 'A torpedo has exploded', shownBy: 'sonar log' },
  'depth-charge': { news: 'A depth charge has exploded', shownBy: 'sonar log' },
  'hull-hit': { news: 'We are damaged', shownBy: 'caption' },
  collision: { news: 'The hull or a mast has been struck', shownBy: 'caption' },
  launch: { news: 'A torpedo is in the water', shownBy: 'sonar log' },
  'attack-run': { news: 'An escort is running in', shownBy: 'sonar log' },
  splash: { news: 'Charges are in the water', shownBy: 'sonar log' },
  'breaking-up': { news: 'A ship is sinking', shownBy: 'sonar log' },
  creak: { news: 'We are near crush depth', shownBy: 'lamp' },
  noisemaker: { news: 'A noisemaker is away', shownBy: 'caption' },
  probe: { news: 'A probe is away', shownBy: 'caption' },
  'tube-ready': { news: 'A tube is reloaded', shownBy: 'caption' },
  mast: { news: 'A mast is going up or down', shownBy: 'lamp' },
  'head-valve': { news: 'A wave has shut the snorkel', shownBy: 'caption' },
  flooding: { news: 'Water is coming in', shownBy: 'caption' },
  fans: { news: 'Whether we are running silent', shownBy: 'lamp' },
  motor: { news: 'Our speed', shownBy: 'gauge' },
  diesel: { news: 'The diesels are running', shownBy: 'lamp' },
  air: { news: 'The tanks are blowing', shownBy: 'lamp' },
  cavitation: { news: 'Our screws are cavitating', shownBy: 'lamp' },
  leak: { news: 'There is a leak', shownBy: 'lamp' },
  swell: { news: 'We are shallow', shownBy: 'gauge' },
  sea: { news: 'Our own noise and the sea state', shownBy: 'gauge' },
  rain: { news: 'Rain is masking the sonar', shownBy: 'screen' },
  voices: { news: 'What lies under the dial', shownBy: 'screen' },
};
