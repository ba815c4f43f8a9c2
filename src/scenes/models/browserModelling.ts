import type { ModellingContext } from '../../procedural/modelling';

/** Lets the generators run in a page or a worker. */
export const browserContext: ModellingContext = {
  createCanvas(widthPx, heightPx) {
    const canvas = new OffscreenCanvas(widthPx, heightPx).getContext('2d', {
      willReadFrequently: true,
    });
    if (!canvas) throw new Error('This browser gave no 2D canvas to paint the textures on');
    return canvas;
  },
  async encodePng({ canvas }) {
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  },
};
