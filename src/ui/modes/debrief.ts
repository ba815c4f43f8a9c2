import { afterPatrol, RANKS, type Career, type Playthrough } from '../../game';
import { howCloseTheyCame } from '../../replay/huntFrames';
import type { Choice } from '../menus/dialogs';
import { debriefPage } from '../menus/patrolPages';
import type { Services } from '../services';
import type { Autosave } from '../storage/autosave';
import { askToPersist } from '../storage/stores';
import { showCampaign } from './campaignMenu';
import type { Navigation } from '../navigation';
import { showTraining } from './trainingMenu';

function newsOf(before: Career, after: Career, key: string): string[] {
  const place = after.scores.findIndex((entry) => entry.key === key);
  return [
    after.patrolsWon > before.patrolsWon && `You are promoted ${RANKS[after.patrolsWon]}.`,
    after.hasStoodFirstWatch && !before.hasStoodFirstWatch && 'The drills are now open.',
    place >= 0 && `This patrol stands at number ${place + 1} of your best ten.`,
  ].filter((line) => line !== false);
}

function waysOn(
  navigation: Navigation,
  { state }: Playthrough,
  again: Choice['choose'] | undefined,
): Choice[] {
  const ashore = (show: (navigation: Navigation) => unknown) => (): void =>
    navigation.toMenu(() => show(navigation));
  const { mode } = state.stations.mission;
  const campaign = { label: 'To the campaign', choose: ashore(showCampaign) };
  if (mode === 'campaign')
    return [
      navigation.services.career.value.offered.length > 0
        ? { ...campaign, label: 'Choose a refit' }
        : campaign,
    ];
  if (mode === 'training')
    return [campaign, { label: 'More training', choose: ashore(showTraining) }];
  return again ? [{ label: 'Sail again', choose: again }] : [];
}

/** Enters an ended patrol in the career, and gives the news for its report. */
export async function enterInCareer({ career }: Services, autosave: Autosave): Promise<string[]> {
  const { state, recording } = autosave.playthrough;
  const { stations: view, training } = state;
  const hasStood =
    view.mission.mode === 'training' &&
    training?.isFirstWatch === true &&
    training.chapters.length === 0;
  const [key] = await Promise.all([autosave.claimKey(), career.load()]);
  const before = career.value;
  const endedAtMs = Date.now();
  await career.change((old) => ({
    ...afterPatrol(old, view, key, endedAtMs),
    hasStoodFirstWatch: old.hasStoodFirstWatch || hasStood,
  }));
  askToPersist();
  return [...howCloseTheyCame(recording.replay()), ...newsOf(before, career.value, key)];
}

/** Files the patrol's replay, and shows its report over the room as it was left. */
export function endPatrol(
  navigation: Navigation,
  autosave: Autosave,
  entering: Promise<string[]>,
  again: Choice['choose'] | undefined,
): void {
  const { dialogs, career } = navigation.services;
  const { playthrough } = autosave;
  const { state, recording } = playthrough;
  const filing = entering.then(() => autosave.finish(() => career.load()));
  const show = async (): Promise<void> => {
    const [news] = await Promise.all([entering, filing]);
    const choices = [
      {
        label: 'See what really happened',
        note: 'The replay, on the plotting table.',
        choose: () => navigation.go('replay', { replay: recording.replay(), back: show }),
      },
      ...waysOn(navigation, playthrough, again),
      { label: 'Back to the title', choose: navigation.toTitle },
    ];
    dialogs.show(debriefPage(state.stations, news, choices));
  };
  navigation.go('menu', { show, state });
}
