import { printChart } from '../../hunt/chart/print';
import { LINK_FIELDS } from '../../hunt/link';
import { writeQuery } from '../huntQuery';
import { editAddressBar } from '../address';
import type { Scenes } from '../display';
import { postNotice } from '../menus/notice';
import type { Destinations, Navigation } from '../navigation';
import { noteGuideShown, replaceHunt } from '../storage/hunts';
import { Adviser } from './adviser';
import { HuntController, type HuntHooks } from './controller';
import { guidePage } from './guidePage';
import { HuntMenus } from './huntMenus';
import { HuntSession } from './huntSession';

const NOT_KEPT =
  'This browser is not keeping the hunt. Its address holds every move, so copy that to come back.';

export async function loadHunt(
  navigation: Navigation,
  { canvas, createHuntTable }: Scenes,
  params: Destinations['hunt'],
): Promise<() => HuntSession> {
  const { dialogs, sound } = navigation.services;
  const { game } = params;
  const menus = new HuntMenus(navigation);
  const print = printChart(game.search.datum);
  const scene = await createHuntTable(print);
  let keptLink: string | null = null;
  let hasWarned = false;

  function recorded(): void {
    const link = writeQuery(game.record);
    const unfinished = game.search.outcome ? null : link;
    editAddressBar(LINK_FIELDS, link);
    if (replaceHunt(keptLink, unfinished)) keptLink = unfinished;
    else if (!hasWarned) {
      hasWarned = true;
      postNotice(NOT_KEPT);
    }
  }

  return () => {
    const adviser = new Adviser();
    const hooks: HuntHooks = {
      adviser,
      recorded,
      sound: (name) => sound.play(name),
      showGuide() {
        noteGuideShown();
        dialogs.show(guidePage('To the chart', () => dialogs.close()));
      },
      showMenu: () => menus.showPause(game),
      shareSeed: () => menus.shareSeed(game, () => dialogs.close()),
      huntAgain: () => menus.begin(game.hunt.setup.habit),
    };
    const leave = (): void => {
      adviser.dispose();
      editAddressBar(LINK_FIELDS);
    };
    dialogs.close();
    recorded();
    if (params.withGuide) hooks.showGuide();
    // A new display opens it again by this same route.
    params.withGuide = false;
    return new HuntSession(
      { canvas, dialogs },
      scene,
      print,
      new HuntController(game, hooks),
      leave,
    );
  };
}
