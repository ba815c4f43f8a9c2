import { afterPatrol, RANKS, type Career, type Playthrough } from '../../game';
import { howCloseTheyCame } from '../../replay/huntFrames';
import type { Choice } from '../menus/dialogs';
import { debriefPage } from '../menus/patrolPages';
import { askToPersist } from '../storage/stores';
import { showCampaign } from './campaignMenu';
import type { Navigation } from '../navigation';
import { showTraining } from './trainingMenu';

function newsOf(before: Career, after: Career, key: string): string[] {
  const place = after.scores.findIndex((entry) => entry.key === key);
  return [
    after.patrolsWon > before.patrolsWon && `You are promoted ${RANKS[after.patrolsWon]}.`,
    after.hasStoodFirstWatch && !before.hasStoodFirstWatch && 'The five drills are now open.',
    place >= 0 && `This patrol stands at number ${place + 1} of your best ten.`,
  ].filter((line) => line !== false);
}

function waysOn(
  navigation: Navigation,
  { state }: Playthrough,
  again: Choice['choose'] | undefined,
): Choice[] {
  const ashore = (show: (navigation: Navigation) => unknown) => (): void => {
    navigation.showBackdrop();
    show(navigation);
  };
  const { mode } = state.stations.mission;
  const campaign = { label: 'To the campaign', choose: ashore(showCampaign) };
  if (mode === 'campaign')
    return [
      navigation.career.value.offered.length > 0
        ? { ...campaign, label: 'Choose a refit' }
        : campaign,
    ];
  if (mode === 'training')
    return [campaign, { label: 'More training', choose: ashore(showTraining) }];
  return again ? [{ label: 'Sail again', choose: again }] : [];
}

/** Enters an ended patrol in the career, and gives the news for its report. */
export async function enterInCareer(
  navigation: Navigation,
  playthrough: Playthrough,
): Promise<string[]> {
  const { stations: view, training } = playthrough.state;
  const hasStood =
    view.mission.mode === 'training' &&
    training?.isFirstWatch === true &&
    training.chapters.length === 0;
  await navigation.career.load();
  const before = navigation.career.value;
  const endedAtMs = Date.now();
  await navigation.career.change((career) => ({
    ...afterPatrol(career, view, playthrough.key, endedAtMs),
    hasStoodFirstWatch: career.hasStoodFirstWatch || hasStood,
  }));
  askToPersist();
  return [
    ...howCloseTheyCame(playthrough.recording.replay()),
    ...newsOf(before, navigation.career.value, playthrough.key),
  ];
}

export function debrief(
  navigation: Navigation,
  playthrough: Playthrough,
  news: string[],
  again: Choice['choose'] | undefined,
): void {
  const show = (): void => {
    const back = (): void => {
      navigation.showBackdrop();
      show();
    };
    const watch = (): void =>
      navigation.withReplays((replays) => replays.open(playthrough.recording.replay(), back));
    const choices = [
      {
        label: 'See what really happened',
        note: 'The replay, on the plotting table.',
        choose: watch,
      },
      ...waysOn(navigation, playthrough, again),
      { label: 'Back to the title', choose: navigation.toTitle },
    ];
    navigation.services.dialogs.show(debriefPage(playthrough.state.stations, news, choices));
  };
  show();
}
