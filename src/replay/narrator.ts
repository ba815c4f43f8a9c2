import type { Position } from '../core/geometry';
import { towedDecoyId } from '../core/torpedoes';
import { countText } from '../core/words';
import type { EventOf, WorldEvent } from '../world';
import { CAUSE_TEXTS, detectionText, missText, woundText } from './explanations';
import type { ReplayEvent } from './replay';
import type { Shot } from './shots/shot';
import { shotText } from './shots/shotText';

/** What the narrator must ask about the things that an event names by id. */
export interface Cast {
  ownId: number;
  nowS(): number;
  nameOf(id: number): string;
  positionOf(id: number): Position;
  /** Undefined for an enemy's torpedo, and for one of ours that no real ship is known to be the target of. */
  shotOf(torpedoId: number): Shot | undefined;
}

export type Told = Pick<ReplayEvent, 'kind' | 'trackId' | 'text' | 'passS'> & { at: Position };

/** Damage under this is the slow work of a leak or the depth, and not an event. */
const NOTABLE_DAMAGE_PERCENT = 2;
const WAVE_ENDS = {
  sunk: 'sunk, or out of the fight',
  escaped: 'out of reach',
  'written-off': 'written off',
  'broken-off': 'broken off',
};

function hitText(event: EventOf<'torpedo-hit'>, { ownId, nameOf, shotOf }: Cast): string {
  const shot = shotOf(event.torpedoId);
  const damage = event.wound ? [woundText(event.wound)] : [];
  if (shot) return shotText({ ...shot, struckId: event.targetId, nameOf }, damage);
  const aside = event.byId === ownId ? ', which was not known to be its target' : '';
  return `${[`hits ${nameOf(event.targetId)}${aside}`, ...damage].join('. ')}.`;
}

function missOf(event: EventOf<'torpedo-missed'>, cast: Cast): Pick<Told, 'text' | 'passS'> {
  const { ownId, nameOf } = cast;
  const shot = cast.shotOf(event.torpedoId);
  const ground = event.why === 'seabed' || event.why === 'shore' ? event.why : undefined;
  if (shot)
    return { text: shotText({ ...shot, struckId: null, ground, nameOf }), passS: shot.pass.timeS };
  const { nearest, byId } = event;
  if (!nearest) return { text: ground ? `ran into the ${ground}.` : 'found nothing to hit.' };
  const aside = byId === ownId ? ' She was the nearest ship, and not known to be its target.' : '';
  return {
    text: `${missText(event.why, nearest.missM, nameOf(nearest.targetId))}.${aside}`,
    passS: cast.nowS() - nearest.agoS,
  };
}

/** An event of the world in words that a replay can keep, or null for one that it has no use for. */
export function tell(event: WorldEvent, cast: Cast): Told | null {
  const { ownId, nameOf } = cast;
  const told = (kind: Told['kind'], trackId: number, text: string): Told => {
    const at = 'at' in event ? { depthM: 0, ...event.at } : cast.positionOf(trackId);
    return { kind, trackId, text, at };
  };
  switch (event.kind) {
    case 'wave-began':
      return told('wave', ownId, `Wave ${event.wave} sails.`);
    case 'wave-over':
      return told('wave', ownId, `Wave ${event.wave} is ${WAVE_ENDS[event.why]}.`);
    case 'ping':
      return told('ping', event.byId, '');
    case 'torpedo-fired': {
      const shot = cast.shotOf(event.torpedoId);
      const aim = shot
        ? ` at ${nameOf(shot.targetId)}`
        : ", but the TDC's target is no ship afloat";
      return told('launch', ownId, `${nameOf(event.torpedoId)} is fired${aim}.`);
    }
    case 'enemy-fired':
      return told('launch', event.byId, `${nameOf(event.byId)} fires a torpedo.`);
    case 'torpedo-hit':
      return told('hit', event.targetId, `${nameOf(event.torpedoId)} ${hitText(event, cast)}`);
    case 'torpedo-missed': {
      const { text, ...pass } = missOf(event, cast);
      return { ...told('miss', event.byId, `${nameOf(event.torpedoId)} ${text}`), ...pass };
    }
    case 'torpedo-dud': {
      const blow = `strikes ${nameOf(event.targetId)} at ${Math.round(event.angleDeg)}° to her keel`;
      return told(
        'miss',
        ownId,
        `${nameOf(event.torpedoId)} ${blow}, too fine for its pistol. A dud.`,
      );
    }
    case 'torpedo-foiled':
      return told(
        'miss',
        ownId,
        `${nameOf(event.torpedoId)} bursts on ${nameOf(towedDecoyId(event.byId))}.`,
      );
    case 'standing-by':
      return told(
        'wave',
        event.byId,
        `${nameOf(event.byId)} is told to stand by ${nameOf(event.shipId)}.`,
      );
    case 'ship-sunk': {
      const { name, tonnageGrt } = event.sinking;
      return told(
        'sinking',
        event.shipId,
        `${name} sinks: ${countText(Math.abs(tonnageGrt))} tons${tonnageGrt < 0 ? ', and neutral' : ''}.`,
      );
    }
    case 'detected':
      return told('detection', event.byId, `${nameOf(event.byId)} ${detectionText(event)}.`);
    case 'decoy-dropped':
      return told('decoy', event.byId, `${nameOf(event.byId)} drops a noisemaker.`);
    case 'deceived':
      return told('decoy', event.byId, `${nameOf(event.byId)} takes a noisemaker for us.`);
    case 'pattern-dropped': {
      const depths = `set for ${Math.round(event.setDepthM)} m. We were at ${Math.round(cast.positionOf(ownId).depthM)} m`;
      return told('charges', event.byId, `${nameOf(event.byId)} drops charges, ${depths}.`);
    }
    case 'depth-charge':
      return told('blast', event.byId, '');
    case 'damaged':
      if (event.hullLostPercent < NOTABLE_DAMAGE_PERCENT) return null;
      return told(
        'damage',
        ownId,
        `We lose ${Math.round(event.hullLostPercent)}% of the hull to ${CAUSE_TEXTS[event.cause]}.`,
      );
    case 'patrol-over': {
      const { outcome } = event;
      return told(
        'end',
        ownId,
        outcome.result === 'lost'
          ? `The boat is lost to ${CAUSE_TEXTS[outcome.cause]}.`
          : 'We turn for home.',
      );
    }
    default:
      return null;
  }
}
