import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { interfaceScale } from '../procedural/palette';
import { FrameGovernor } from './frameGovernor';
import type { Quality } from './stage/lighting';

/** A longer gap, as after a hidden tab, counts as this. */
const LONGEST_FRAME_S = 0.5;

export interface Display {
  canvas: HTMLCanvasElement;
  engine: Engine;
  governor: FrameGovernor;
  /** `frame` returns whether it drew in full. */
  run(frame: (dtS: number) => boolean): void;
  isLost(): boolean;
  stop(): void;
  dispose(): void;
}

/**
 * The one canvas and engine, kept at the window's size. While `mayShrink` allows it, slow frames
 * give up pixels, down to the size that the panels were designed for. Null if the browser refuses WebGL 2.
 */
export function createDisplay(quality: Quality, mayShrink: () => boolean): Display | null {
  const canvas = document.createElement('canvas');
  const antialias = quality === 'high';
  const attributes = {
    alpha: false,
    stencil: false,
    antialias,
    powerPreference: 'high-performance',
  } as const;
  // Asked for here, since Babylon would fall back to WebGL 1 or throw.
  const context = canvas.getContext('webgl2', attributes) as WebGL2RenderingContext | null;
  if (!context || context.isContextLost()) return null;
  canvas.className = 'view';
  document.body.prepend(canvas);
  Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
  // A lost context gets a whole new display, so the engine need keep no copies to restore from.
  const engine = new Engine(canvas, antialias, { ...attributes, doNotHandleContextLost: true });
  // Mesa's software renderer takes minutes over one frame of the sea with anisotropic filtering.
  if (engine.getGlInfo().renderer.includes('llvmpipe')) engine.getCaps().maxAnisotropy = 1;
  const governor = new FrameGovernor();

  function fullSizePx(): [number, number] {
    const density = quality === 'low' ? Math.min(1, devicePixelRatio) : devicePixelRatio;
    return [innerWidth * density, innerHeight * density];
  }

  function fit(): void {
    const share = mayShrink() ? governor.share : 1;
    const [widthPx, heightPx] = fullSizePx().map((sidePx) =>
      Math.max(1, Math.round(sidePx * share)),
    );
    if (widthPx !== canvas.width || heightPx !== canvas.height) engine.setSize(widthPx, heightPx);
  }

  function run(frame: (dtS: number) => boolean): void {
    engine.runRenderLoop(() => {
      const dtS = Math.min(LONGEST_FRAME_S, engine.getDeltaTime() / 1000);
      fit();
      if (frame(dtS) && mayShrink())
        governor.watch(dtS, Math.min(1, 1 / interfaceScale(...fullSizePx())));
    });
  }

  function dispose(): void {
    engine.dispose();
    canvas.remove();
  }

  fit();
  return {
    canvas,
    engine,
    governor,
    run,
    isLost: () => context.isContextLost(),
    stop: () => engine.stopRenderLoop(),
    dispose,
  };
}
