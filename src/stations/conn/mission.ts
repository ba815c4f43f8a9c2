import { TICK_S } from '../../core/units';
import { countText } from '../../core/words';
import { say } from '../crew/calls';
import { printSignal } from '../radio/teleprinter';
import type { Stations, View } from '../state';
import { whyHunted } from './danger';
import type { Objective } from './state';

export interface Progress {
  text: string;
  done: number;
  needed: number;
}

export function progressOf(objective: Objective, { score, tick }: View): Progress {
  switch (objective.kind) {
    case 'tonnage':
      return { text: objectiveText(objective), done: score.tonnageGrt, needed: objective.grt };
    case 'sink': {
      const done = score.sinkings.filter(
        ({ shipClass }) => shipClass === objective.shipClass,
      ).length;
      return { text: objectiveText(objective), done, needed: objective.count };
    }
    case 'survive':
      return {
        text: objectiveText(objective),
        done: Math.floor((tick * TICK_S) / 60),
        needed: objective.minutes,
      };
  }
}

export function objectiveText(objective: Objective): string {
  if (objective.kind === 'tonnage') return `Sink ${countText(objective.grt)} tons`;
  if (objective.kind === 'survive') return `Stay afloat for ${objective.minutes} min`;
  const { shipClass, count } = objective;
  if (count > 1) return `Sink ${count} ${shipClass}s`;
  return `Sink ${shipClass === 'escort' ? 'an' : 'a'} ${shipClass}`;
}

export function objectivesMet(view: View): boolean {
  const { objectives } = view.mission;
  const isMet = (objective: Objective): boolean => {
    const { done, needed } = progressOf(objective, view);
    return done >= needed;
  };
  return objectives.length > 0 && objectives.every(isMet);
}

/** The patrol ends at once on that order, so it must not be a way out of an attack. */
export function whyNotHome(view: View): string | null {
  return view.mission.mode === 'training' ? null : whyHunted(view);
}

/** Recalls the boat, once, when her work is done or there is no more to be had. */
export function checkMission(stations: Stations): void {
  const { mission, score } = stations;
  if (mission.isRecalled || stations.outcome) return;
  const isMet = objectivesMet(stations);
  const isWaiting = mission.objectives.some(({ kind }) => kind === 'survive');
  const isSeaEmpty = mission.waves !== null && score.wavesCleared >= mission.waves && !isWaiting;
  if (!isMet && !isSeaEmpty) return;
  mission.isRecalled = true;
  const news = isMet
    ? 'Objectives met. Return to base when ready.'
    : 'No more convoys are expected. Return to base.';
  printSignal(stations, 'Flag', news);
  say(stations, 'radio', 'urgent', `From Flag: ${news}`);
}
