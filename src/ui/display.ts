import type { Marks } from '../hunt/chart/marks';
import type { Playback } from '../replay/playback';
import type { GalleryScene } from './gallery';
import type { HuntScene } from './hunt/huntSession';
import type { PatrolScene } from './patrolScene';
import type { TableScene } from './replay/replaySession';

/** What sessions need of the 3D side. `main.ts` supplies it, afresh for each WebGL context. */
export interface Scenes {
  canvas: HTMLElement;
  room: PatrolScene;
  createReplayTable(playback: Playback): Promise<TableScene>;
  createHuntTable(print: Marks): Promise<HuntScene>;
  createGallery(): Promise<GalleryScene>;
}

/** One canvas and its WebGL context. */
export interface Display {
  canvas: HTMLElement;
  load(onProgress: (share: number) => void): Promise<Scenes>;
  /** `frame` returns whether it drew in full. */
  run(frame: (dtS: number) => boolean): void;
  isLost(): boolean;
  stop(): void;
  dispose(): void;
}
