import { Engine } from '@babylonjs/core/Engines/engine.js';
import { NEVER } from 'rxjs';
import { loadAtlas } from '../../src/core/atlas/atlas';
import type { Report } from '../../src/core/reports';
import { PatrolClock, startPatrol, type PatrolState } from '../../src/game';
import { loadFonts } from '../../src/procedural/modelling/fonts';
import { Eyepiece } from '../../src/scenes/periscope/eyepiece';
import type { Quality } from '../../src/scenes/stage/lighting';
import type { View } from '../../src/stations/state';

export interface Frame {
  view: View;
  sinceTickS?: number;
  manualPage?: number;
  reports?: Report[];
}

export interface Stand {
  /** Gives the picture as a PNG's data URL. */
  render(frame: Frame): string;
  /** Plays a patrol on from here, frame after frame. */
  sail(state: PatrolState): void;
}

async function bytesOf(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(`${name}.glb`)).arrayBuffer());
}

/** Runs in the page: the game's own eyepiece, without the room or the menus. */
export async function start(quality: Quality): Promise<Stand> {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  const engine = new Engine(canvas, false, { alpha: false });
  // Anisotropic filtering moves nothing in the picture, and software renderers are slow at it.
  engine.getCaps().maxAnisotropy = 1;
  await Promise.all([loadFonts(), loadAtlas()]);
  const eyepiece = new Eyepiece(engine, quality, bytesOf);
  await eyepiece.load();
  document.body.dataset.ready = '';

  function draw({ view, sinceTickS = 0, manualPage = 0, reports = [] }: Frame): void {
    for (const report of reports) eyepiece.hear(report, view);
    eyepiece.standBy(view);
    const hands = { scopeBearingDeg: view.periscope.bearingDeg, manualPage };
    eyepiece.draw(view, hands, () => null, 0, sinceTickS);
  }

  return {
    render(frame) {
      engine.beginFrame();
      draw(frame);
      engine.endFrame();
      return canvas.toDataURL();
    },
    sail(state) {
      const patrol = startPatrol(state, NEVER);
      const clock = new PatrolClock(patrol);
      engine.runRenderLoop(() => {
        clock.advance(engine.getDeltaTime() / 1000);
        draw({ view: patrol.view, sinceTickS: clock.sinceTickS });
      });
    },
  };
}
