import { browserContext } from './browserModelling';

const SIDE_PX = 16;
/** Some browsers only nudge the last bits of a few pixels, which no one can see. */
const UNSEEN_LEVELS = 4;

/**
 * To foil fingerprinting, a browser may add noise to what is read from a canvas, or scramble it.
 * This sends a known picture the way that every texture goes, and says whether it came back.
 */
export async function canvasReadsTrue(): Promise<boolean> {
  const picture = new ImageData(SIDE_PX, SIDE_PX);
  picture.data.set(picture.data.map((_, at) => (at % 4 === 3 ? 255 : (37 * at) % 256)));
  const [sent, received] = [0, 1].map(() => browserContext.createCanvas(SIDE_PX, SIDE_PX));
  sent.putImageData(picture, 0, 0);
  const decoded = await createImageBitmap(await sent.canvas.convertToBlob());
  received.drawImage(decoded, 0, 0);
  decoded.close();
  const { data } = received.getImageData(0, 0, SIDE_PX, SIDE_PX);
  return data.every((level, at) => Math.abs(level - picture.data[at]) <= UNSEEN_LEVELS);
}
