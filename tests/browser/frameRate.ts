import type { BrowserContext } from 'playwright-core';

/** Runs in the page, before the game. */
function spaceFrames(frameMs: number) {
  const request = window.requestAnimationFrame.bind(window);
  const awaited = new Set<number>();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    awaited.add(id);
    const onFrame = (timeMs: number) => awaited.delete(id) && callback(timeMs);
    setTimeout(() => request(onFrame), frameMs - (performance.now() % frameMs));
    return id;
  };
  window.cancelAnimationFrame = (id) => void awaited.delete(id);
}

/** The game keeps time at any frame rate, and a test that waits on it is cheaper at a low one. */
export async function limitFrameRate(context: BrowserContext, framesPerS: number) {
  await context.addInitScript(spaceFrames, 1000 / framesPerS);
}
