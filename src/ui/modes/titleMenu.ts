import type { Choice } from '../menus/dialogs';
import { titlePage } from '../menus/titlePages';
import type { Navigation } from '../navigation';
import { showSettings } from '../settings/settingsMenu';
import { listSaves } from '../storage/saves';
import { showCampaign } from './campaignMenu';
import { showContinue } from './continueMenu';
import { showEndless } from './endlessMenu';
import { withHunt, withReplays } from './lazyMenus';
import { showScenarios } from './scenarioMenu';
import { showTraining } from './trainingMenu';

function modes(navigation: Navigation): Choice[] {
  const { hasStoodFirstWatch, log, scores } = navigation.services.career.value;
  const isNew = !hasStoodFirstWatch && log.length + scores.length === 0;
  return [
    {
      label: 'Training',
      note: isNew ? 'New here? Start with this. You will sink a ship in two minutes.' : undefined,
      choose: () => showTraining(navigation),
    },
    { label: 'Campaign', choose: () => void showCampaign(navigation) },
    { label: 'Endless', choose: () => showEndless(navigation) },
    { label: 'Scenarios', choose: () => showScenarios(navigation) },
    { label: 'The Hunt', choose: () => withHunt(navigation, (hunt) => hunt.showMenu()) },
  ];
}

function extras(navigation: Navigation): Choice[] {
  return [
    { label: 'Replays', choose: () => withReplays(navigation, (replays) => replays.showList()) },
    { label: 'Models', choose: () => navigation.go('models', {}) },
    { label: 'Settings', choose: () => showSettings(navigation.services, navigation.toTitle) },
  ];
}

export async function showTitle(navigation: Navigation): Promise<void> {
  const { dialogs, career } = navigation.services;
  const [{ entries, damaged, newer }] = await Promise.all([listSaves(), career.load()]);
  const resume = {
    label: 'Continue',
    note: entries.at(0)?.value.summary.title,
    choose: () => void showContinue(navigation),
  };
  const first = entries.length + damaged + newer > 0 ? [resume] : [];
  dialogs.show(titlePage([...first, ...modes(navigation)], extras(navigation)));
}
