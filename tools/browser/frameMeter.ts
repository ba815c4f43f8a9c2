import type { BrowserContext, Page } from 'playwright-core';

/** What one frame spent on the processor, and what it asked of the graphics card. */
export interface FrameCost {
  scriptMs: number;
  drawCalls: number;
  triangles: number;
  uploadBytes: number;
}

interface Meter {
  draws: boolean;
  frames: FrameCost[];
}

declare const meter: Meter;

/** Runs in the page, before the game. */
function installMeter(drawsTextures: boolean): void {
  const state: Meter = { draws: false, frames: [] };
  Object.assign(window, { meter: state });
  const blank: FrameCost = { scriptMs: 0, drawCalls: 0, triangles: 0, uploadBytes: 0 };
  let cost = { ...blank };

  type Call = (this: WebGL2RenderingContext, ...given: unknown[]) => unknown;
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, Call>;
  // For each way to draw, which arguments hold the count of vertices and of instances.
  const drawings = {
    drawArrays: [2],
    drawElements: [1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  };
  for (const [name, counts] of Object.entries(drawings)) {
    const draw = gl[name];
    gl[name] = function (...given) {
      cost.drawCalls++;
      cost.triangles += counts.reduce((product, at) => product * Number(given[at]), 1) / 3;
      // What is drawn into a texture is kept, and may be needed by a later picture.
      if (state.draws || (drawsTextures && !isOnScreen)) draw.apply(this, given);
    };
  }
  let isOnScreen = true;
  const { bindFramebuffer, clear } = gl;
  // A canvas that is left untouched need not be copied to the page.
  gl.clear = function (...given) {
    if (state.draws || drawsTextures) clear.apply(this, given);
  };
  gl.bindFramebuffer = function (...given) {
    isOnScreen = given[1] === null || document.body.dataset.ready !== undefined;
    return bindFramebuffer.apply(this, given);
  };
  for (const [name, widthAt] of Object.entries({ texImage2D: 3, texSubImage2D: 4 })) {
    const upload = gl[name];
    gl[name] = function (...given) {
      const source = given.at(-1) as { width?: number; height?: number } | null;
      const pixels =
        Number(source?.width ?? given[widthAt]) * Number(source?.height ?? given[widthAt + 1]);
      if (source) cost.uploadBytes += 4 * pixels;
      return upload.apply(this, given);
    };
  }

  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((timeMs) => {
      const startMs = performance.now();
      callback(timeMs);
      if (cost.drawCalls === 0) return;
      state.frames.push({ ...cost, scriptMs: performance.now() - startMs });
      cost = { ...blank };
    });
}

async function addMeter(context: BrowserContext, drawsTextures: boolean): Promise<void> {
  // tsx wraps named functions in a helper, which must exist in the page too.
  await context.addInitScript('globalThis.__name = (named) => named');
  await context.addInitScript(installMeter, drawsTextures);
}

/**
 * Counts each frame's WebGL calls, and withholds its drawing from the software renderer until
 * `setDrawing` asks for it. The game then runs at about the pace that a graphics card would allow.
 */
export function meterFrames(context: BrowserContext): Promise<void> {
  return addMeter(context, true);
}

/** Like `meterFrames`, but loads sooner: it also skips what is drawn once, such as reflections. */
export function withholdDrawing(context: BrowserContext): Promise<void> {
  return addMeter(context, false);
}

export async function setDrawing(page: Page, draws: boolean): Promise<void> {
  await page.evaluate((wanted) => void (meter.draws = wanted), draws);
}

/** The costs of the next so many frames. */
export async function nextFrames(page: Page, count: number): Promise<FrameCost[]> {
  await page.evaluate(() => void (meter.frames = []));
  await page.waitForFunction((wanted) => meter.frames.length >= wanted, count, { polling: 100 });
  return page.evaluate(() => meter.frames);
}
