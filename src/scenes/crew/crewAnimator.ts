import { degToRad } from '../../core/angles';
import type { CrewId } from '../../core/stationIds';
import { secondsToTicks } from '../../core/units';
import { CREW_IDS } from '../../procedural/crew/looks';
import type { Posture } from '../../procedural/crew/posture';
import {
  ATTACK_PERISCOPE_M,
  CREW_POSTS,
  EYE_HEIGHT_M,
  PANEL_PLACES,
  type RoomPoint,
} from '../../procedural/room/layout';
import type { CrewCall } from '../../stations/crew/state';
import { heldContacts } from '../../stations/sonar/contacts';
import type { View } from '../../stations/state';
import { controlFor } from './controls';
import { Crewman, type Surroundings } from './crewman';

const FAR_M = 50;
/** Older calls were made while the captain was at the periscope, and the room was not drawn. */
const FRESH_TICKS = secondsToTicks(5);

/** The sonarman points through the hull at a contact that he names. */
function contactM({ text }: CrewCall, view: View): RoomPoint | null {
  const words = text.split(/\W+/);
  const contact = heldContacts(view.sonar).find(({ name }) => words.includes(name));
  if (!contact) return null;
  const relativeRad = degToRad(contact.bearingDeg - view.boat.headingDeg);
  const [xM, , zM] = CREW_POSTS.sonar.working.positionM;
  return [xM + FAR_M * Math.sin(relativeRad), EYE_HEIGHT_M, zM - FAR_M * Math.cos(relativeRad)];
}

/** The coxswain points the captain to a station with urgent news, or to a periscope left up too long. */
function troubleM({ speaker, tone }: CrewCall, view: View): RoomPoint | null {
  if (speaker !== 'coxswain')
    return tone === 'urgent' ? PANEL_PLACES[CREW_POSTS[speaker].station].centreM : null;
  const [xM, , zM] = ATTACK_PERISCOPE_M;
  return tone === 'routine' && view.boat.masts.scope.raised ? [xM, EYE_HEIGHT_M, zM] : null;
}

/** The seven men, and the cues that they take from a patrol. */
export class CrewAnimator {
  readonly men = CREW_IDS.map((id) => new Crewman(id));
  private readonly obeyed = new WeakSet<object>();
  private callsHeard = 0;

  reset(view: View): void {
    this.callsHeard = view.crew.callsMade;
    for (const man of this.men) man.reset();
  }

  man(id: CrewId): Crewman {
    return this.men[CREW_IDS.indexOf(id)];
  }

  /** A posture for each of `men`. */
  update(around: Surroundings, dtS: number): Posture[] {
    this.takeOrders(around.view);
    this.hearCalls(around.view);
    return this.men.map((man) => man.update(around, dtS));
  }

  /** An order is spoken a moment before it takes effect, which gives the hand time to get there. */
  private takeOrders(view: View): void {
    for (const order of view.crew.spoken) {
      if (this.obeyed.has(order)) continue;
      this.obeyed.add(order);
      const control = controlFor(order.command, view);
      if (control)
        this.men
          .find(({ post }) => post.station === control.station)
          ?.work(control.instrument, view);
    }
  }

  private hearCalls(view: View): void {
    for (const call of view.crew.calls) {
      if (call.serial <= this.callsHeard || view.tick - call.tick > FRESH_TICKS) continue;
      const heardM =
        call.speaker === 'sonar' && call.tone !== 'answer' ? contactM(call, view) : null;
      if (heardM) this.man('sonar').pointAt(heardM);
      const shownM = troubleM(call, view);
      if (shownM) this.man('coxswain').pointAt(shownM);
    }
    this.callsHeard = view.crew.callsMade;
  }
}
