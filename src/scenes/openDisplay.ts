import type { Marks } from '../hunt/chart/marks';
import type { Progress } from '../procedural/modelling';
import type { VIEWPOINTS } from '../procedural/room/layout';
import type { Playback } from '../replay/playback';
import { createDisplay, type Display } from './display';
import type { createGalleryScene } from './gallery/galleryScene';
import type { createHuntTable } from './hunt/huntTable';
import { createPatrolScene } from './patrol/patrolScene';
import type { Quality } from './stage/lighting';
import type { createReplayTable } from './table/replayTable';

interface Graphics {
  built: Quality;
  current: Quality;
  mayShrink: boolean;
  lighten(): boolean;
}

/** The control room is always there. The other scenes load when they are asked for. */
interface Scenes {
  canvas: HTMLElement;
  room: Awaited<ReturnType<typeof createPatrolScene>>;
  createReplayTable(playback: Playback): ReturnType<typeof createReplayTable>;
  createHuntTable(print: Marks): ReturnType<typeof createHuntTable>;
  createGallery(): Promise<Awaited<ReturnType<typeof createGalleryScene>>>;
}

/** A display with the game's scenes to draw on it, or null if the browser refuses WebGL 2. */
export function openDisplay(
  graphics: Graphics,
  view: keyof typeof VIEWPOINTS,
): (Display & { load(onProgress: Progress): Promise<Scenes> }) | null {
  const display = createDisplay(graphics.built, () => graphics.mayShrink);
  if (!display) return null;
  const { canvas, engine, governor } = display;
  let room: Scenes['room'];

  async function load(onProgress: Progress): Promise<Scenes> {
    room = await createPatrolScene(engine, { quality: graphics.built, view }, onProgress);
    return {
      canvas,
      room,
      createReplayTable: async (playback) =>
        (await import('./table/replayTable')).createReplayTable(engine, graphics.current, playback),
      createHuntTable: async (print) =>
        (await import('./hunt/huntTable')).createHuntTable(engine, graphics.current, print),
      createGallery: async () =>
        (await import('./gallery/galleryScene')).createGalleryScene(engine),
    };
  }

  /** A graphics card that cannot keep up gets cheaper shading, with no break in play. */
  function run(frame: (dtS: number) => boolean): void {
    display?.run((dtS) => {
      if (governor.isOverwhelmed && graphics.lighten()) {
        room.lowerQuality();
        governor.retry();
        performance.mark('lightened');
      }
      return frame(dtS);
    });
  }

  return { ...display, load, run };
}
