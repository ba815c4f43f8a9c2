import { TICK_S } from '../../core/units';
import { DIFFICULTIES } from '../../core/tuning/difficulty';
import type { Post } from '../post';
import { targetObservations } from '../fire-control/target';
import { firingSolution } from '../fire-control/tdc';
import { meanErrorDeg, tmaFit } from '../fire-control/tmaFit';
import { heldContacts } from '../sonar/contacts';
import type { View } from '../state';
import { whyNotHome } from './mission';

/** Enough bearings for a solution to be worth trying. */
const FIRST_LEG_S = 40;
/** The sonarman needs about this long to call what is there from the start. */
const FIRST_LISTEN_S = 15;
const FAIR_FIT_DEG = 1.3;

/**
 * The next step of an attack, for a captain who has not yet sunk anything. An action's id in
 * braces stands for its key.
 */
export function nextStep(view: View, post: Post | null): string | null {
  const { sonar, fireControl, score, boat } = view;
  if (view.mission.isRecalled && whyNotHome(view))
    return 'Get clear before you turn for home: go under the layer, and run silent {silent-running}.';
  if (view.mission.isRecalled) return 'Return to base when you are ready {return-to-base}.';
  if (score.sinkings.length > 0 || view.mission.mode === 'training' || view.difficulty === 'iron')
    return null;
  if (boat.wires.length > 0)
    return 'Fish running. Steer from the tactical scope, or wait. {time-faster} speeds up time.';
  if (score.torpedoesFired > 0) return null;
  if (heldContacts(sonar).length === 0) return listeningStep(view);
  if (post === 'periscope' && !fireControl.target)
    return 'Drag to find a ship, centre her, and mark {scope-mark}.';
  if (!fireControl.target && post !== 'sonar' && !sonar.locked)
    return 'Sonar holds a contact. Take the station {go-sonar}.';
  if (!fireControl.target && !sonar.locked)
    return 'Click a bright trace on the waterfall to lock on it, or press {contact-right}.';
  if (!fireControl.target) return `Mark ${sonar.locked} as the target {mark}.`;
  return solvingStep(view, post);
}

function listeningStep({ boat, tick }: View): string | null {
  if (tick * TICK_S < FIRST_LISTEN_S) return null;
  if (boat.telegraph === 'stop' || boat.telegraph === 'slow')
    return 'Nothing heard yet. Speed up time {time-faster}.';
  return 'Nothing heard. Speed deafens us: slow down {engine-down}.';
}

function solvingStep(view: View, post: Post | null): string {
  const observations = targetObservations(view);
  if (!observations.some((observation) => observation.rangeM !== undefined)) {
    if (post === null)
      return 'Get her range: ping from sonar {go-sonar}, or use the periscope {go-periscope}.';
    return 'Get her range: ping {ping}, which she may hear, or use the periscope {go-periscope}.';
  }
  if (view.tick * TICK_S - observations[0].timeS < FIRST_LEG_S) {
    return 'Let the bearings build on the TMA plot {go-fire-control}. {time-faster} speeds up time.';
  }
  const { tdc } = view.fireControl;
  if (tdc.target.speedMps === 0 || meanErrorDeg(tmaFit(view)) > FAIR_FIT_DEG) {
    if (DIFFICULTIES[view.difficulty].autoSolve === 'full')
      return 'Ask for a solution {auto-solve}, or crank the TDC yourself.';
    return 'At fire control {go-fire-control}, crank speed and course until the curve lies on the dots.';
  }
  if (firingSolution(tdc, view.boat).flaw === null)
    return 'The solution lamp is lit. Fire {salvo}.';
  return 'No shot yet. Steer for her at the helm {go-helm} and speed up time {time-faster}.';
}
