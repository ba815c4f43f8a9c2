import { loadAtlas } from '../core/atlas/atlas';
import { BUILT_IN, embark } from '../game';
import { Backdrop } from './backdrop';
import type { Scenes } from './display';
import { waitingPage } from './menus/plainPages';
import { endPatrol, enterInCareer } from './modes/debrief';
import type { Destinations, Navigation } from './navigation';
import type { Routes } from './router';

/** What each scene is called when it cannot be opened. */
export const SCENE_TITLES: Readonly<Record<keyof Destinations, string>> = {
  menu: 'the control room',
  patrol: 'the patrol',
  replay: 'the plot',
  hunt: 'the Hunt',
  models: 'the models',
};

/** Each scene's code and models load when it is first asked for. */
export function createRoutes(navigation: Navigation): Routes<Destinations, Scenes> {
  const { services } = navigation;
  const { dialogs } = services;
  return {
    async menu({ show, state }, { room }) {
      return (previous) => {
        show();
        if (!state && previous instanceof Backdrop && previous.isUnderWay) return previous;
        const seed = navigation.nextSeed();
        // A made-up sea, so that the title need not wait for the atlas.
        return new Backdrop(
          services,
          room,
          state ?? embark({ ...BUILT_IN.convoy, place: null }, { mode: 'training', seed }),
        );
      };
    },

    async patrol(params, scenes) {
      dialogs.show(waitingPage('Going aboard'));
      const [{ PatrolSession }] = await Promise.all([import('./patrolSession'), loadAtlas()]);
      const { autosave, post = null, again } = params;
      return () => {
        let entered: Promise<string[]> | undefined;
        const enter = (): Promise<string[]> => (entered ??= enterInCareer(services, autosave));
        const session = new PatrolSession(services, scenes, autosave, post, {
          ended: () => void enter(),
          over: () => endPatrol(navigation, autosave, enter(), again),
          leave: navigation.toTitle,
        });
        if (params.isResumed) session.openMenu();
        // A new display opens it again by this same route.
        params.isResumed = true;
        return session;
      };
    },

    async replay(params, scenes) {
      dialogs.show(waitingPage('Laying out the plot'));
      const [{ loadReplay }] = await Promise.all([import('./replay/replayRoute'), loadAtlas()]);
      return loadReplay(navigation, scenes, params);
    },

    async hunt(params, scenes) {
      dialogs.show(waitingPage('Laying out the chart'));
      const [{ loadHunt }] = await Promise.all([import('./hunt/huntRoute'), loadAtlas()]);
      return loadHunt(navigation, scenes, params);
    },

    async models(_params, scenes) {
      dialogs.show(waitingPage('Fetching the models'));
      const [{ Gallery }, scene] = await Promise.all([import('./gallery'), scenes.createGallery()]);
      return () => new Gallery(scene, dialogs, navigation.toTitle);
    },
  };
}
