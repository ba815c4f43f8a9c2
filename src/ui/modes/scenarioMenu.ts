import { html, nothing, type TemplateResult } from 'lit-html';
import { loadAtlas } from '../../core/atlas/atlas';
import { AREAS } from '../../core/tuning/areas';
import { DEFAULT_HEAVENS } from '../../core/tuning/sea';
import { countText, hourText, monthName } from '../../core/words';
import {
  BUILT_IN,
  embark,
  planOf,
  quickBattle,
  readScenario,
  type Plan,
  type QuickBattle,
} from '../../game';
import { chooseFile, picker, slider, textBox } from '../menus/fields';
import { copyLink } from '../menus/copyLink';
import { postNotice } from '../menus/notice';
import { choiceList } from '../menus/dialogs';
import { messageOf, messagePage } from '../menus/plainPages';
import { download, fileStem } from '../storage/download';
import { textOf } from '../storage/fileText';
import { briefingPage } from './briefing';
import type { Navigation } from '../navigation';
import { scenarioHash } from './scenarioLink';

const FIRST_FORM: Readonly<QuickBattle> = {
  title: 'Quick battle',
  difficulty: 'cadet',
  weather: 'fair',
  hour: 9,
  month: DEFAULT_HEAVENS.month,
  area: 'made-up',
  layerDepthM: 100,
  rangeYd: 6000,
  merchants: 4,
  escorts: 1,
  submarines: 0,
  trawlers: 0,
};

const WATERS = {
  'made-up': 'A made-up sea',
  ...Object.fromEntries(Object.entries(AREAS).map(([id, { name }]) => [id, name])),
} as Record<QuickBattle['area'], string>;

function showBriefing(
  navigation: Navigation,
  plan: Plan,
  back: () => void,
  caveats: readonly string[] = [],
): void {
  const sail = (): void =>
    navigation.sail(() => embark(plan, { mode: 'scenario', seed: navigation.nextSeed() }), sail);
  const save = (): void =>
    download(`${fileStem(plan.title)}.json`, new Blob([`${JSON.stringify(plan, null, 2)}\n`]));
  const choices = [
    { label: 'Sail', choose: sail },
    { label: 'Save as a file', choose: save },
    {
      label: 'Copy a link',
      choose: async () =>
        copyLink(navigation.services.dialogs, await scenarioHash(plan), () =>
          showBriefing(navigation, plan, back, caveats),
        ),
    },
  ];
  const briefing = [plan.briefing, ...caveats].join('\n\n').trim();
  navigation.services.dialogs.show(briefingPage({ ...plan, briefing }, choices, back));
}

/** `source` names where the text is from, such as a file's name in quotes. */
export async function openScenario(
  navigation: Navigation,
  source: string,
  text: Promise<string>,
  back: () => void,
): Promise<void> {
  try {
    const caveats: string[] = [];
    const [written] = await Promise.all([text, loadAtlas()]);
    showBriefing(navigation, readScenario(written, caveats), back, caveats);
  } catch (error) {
    navigation.services.dialogs.show(
      messagePage('Cannot open it', `Cannot open ${source}: ${messageOf(error)}`, back),
    );
  }
}

function showQuickBattle(navigation: Navigation, form: QuickBattle, back: () => void): void {
  const again = (): void => showQuickBattle(navigation, form, back);
  const set =
    <Name extends keyof QuickBattle>(name: Name) =>
    (value: QuickBattle[Name]): void =>
      showQuickBattle(navigation, { ...form, [name]: value }, back);
  const ships = (
    label: string,
    name: 'merchants' | 'escorts' | 'submarines' | 'trawlers',
    most: number,
  ): TemplateResult => slider(label, form[name], [0, most, 1], set(name));
  const layer = slider(
    'Layer',
    form.layerDepthM,
    [40, 220, 10],
    set('layerDepthM'),
    `${form.layerDepthM} m`,
  );
  const brief = (): void => {
    if (form.merchants + form.escorts + form.submarines === 0)
      postNotice('Add at least one merchant, escort or submarine.');
    else
      showBriefing(
        navigation,
        planOf(quickBattle({ ...form, title: form.title.trim() || FIRST_FORM.title })),
        again,
      );
  };
  navigation.services.dialogs.show({
    name: 'quick-battle wide',
    title: 'Quick battle',
    body: html`<div class="fields">
        <fieldset>
          <legend>The day</legend>
          ${textBox('Title', form.title, 80, set('title'))}
          ${picker('Rules', form.difficulty, { cadet: 'Cadet', commander: 'Commander', iron: 'Iron Captain' }, set('difficulty'))}
          ${picker('Weather', form.weather, { fair: 'Fair', calm: 'Calm', rain: 'Rain', fog: 'Fog', gale: 'Gale' }, set('weather'))}
          ${slider('Hour', form.hour, [0, 23.5, 0.5], set('hour'), hourText(form.hour))}
          ${slider('Month', form.month, [1, 12, 1], set('month'), monthName(form.month).slice(0, 3))}
          ${picker('Place', form.area, WATERS, set('area'))}
          ${form.area === 'made-up' ? layer : nothing}
        </fieldset>
        <fieldset>
          <legend>The enemy</legend>
          ${slider('Range', form.rangeYd, [4000, 14_000, 500], set('rangeYd'), `${countText(form.rangeYd)} yd`)}
          ${ships('Merchants', 'merchants', 16)}${ships('Escorts', 'escorts', 6)}${ships('Submarines', 'submarines', 3)}${ships('Neutrals', 'trawlers', 4)}
        </fieldset>
      </div>
      ${choiceList([
        { label: 'To the briefing', choose: brief },
        { label: 'Back', choose: back },
      ])}`,
    back,
  });
}

export function showScenarios(navigation: Navigation): void {
  const again = (): void => showScenarios(navigation);
  const open = (file: File): void =>
    void openScenario(navigation, `"${file.name}"`, textOf(file), again);
  navigation.services.dialogs.show({
    name: 'scenarios',
    title: 'Scenarios',
    body: choiceList([
      {
        label: BUILT_IN.convoy.title,
        note: 'Three merchants, no escort, and a hint at each step.',
        choose: () => showBriefing(navigation, BUILT_IN.convoy, again),
      },
      {
        label: BUILT_IN.duel.title,
        note: 'One submarine against another, at night.',
        choose: () => showBriefing(navigation, BUILT_IN.duel, again),
      },
      {
        label: 'Quick battle',
        note: 'Choose the ships, the place and the weather, and share it.',
        choose: () => showQuickBattle(navigation, FIRST_FORM, again),
      },
      { label: 'Open a file', note: 'Or drop one on the window.', choose: () => chooseFile(open) },
      { label: 'Back', choose: navigation.toTitle },
    ]),
    back: navigation.toTitle,
  });
}
