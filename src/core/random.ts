/** A seeded stream as plain data: each draw is a hash of the seed and the count of draws. */
export interface RandomStream {
  seed: number;
  draws: number;
}

const TWO_TO_32 = 2 ** 32;

/** Stirs one more integer into a hash, with the constants of Wellons's lowbias32. */
function stir(hash: number, value: number): number {
  let bits = (Math.imul(hash, 0x9e3779b1) + value + 0x7f4a7c15) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** A 32-bit key from up to four integers, such as seed, tick, observer and source. */
export function hashKey(first: number, second: number, third = 0, fourth = 0): number {
  return stir(stir(stir(stir(0, first), second), third), fourth);
}

/** The nth number in [0, 1) that belongs to a key. */
export function uniformAt(key: number, nth = 0): number {
  return (stir(key, nth) >>> 0) / TWO_TO_32;
}

/** The nth standard normal number that belongs to a key (Box–Muller). */
export function gaussianAt(key: number, nth = 0): number {
  const radius = Math.sqrt(-2 * Math.log(1 - uniformAt(key, -2 * nth - 1)));
  return radius * Math.cos(2 * Math.PI * uniformAt(key, -2 * nth - 2));
}

/** Streams of one seed and different names are independent. */
export function createStream(seed: number, name: string): RandomStream {
  let hash = stir(0, seed);
  for (let index = 0; index < name.length; index++) hash = stir(hash, name.charCodeAt(index));
  return { seed: hash, draws: 0 };
}

export function drawUniform(stream: RandomStream, low = 0, high = 1): number {
  return low + (high - low) * uniformAt(stream.seed, stream.draws++);
}

export function drawWithin(stream: RandomStream, span: { least: number; most: number }): number {
  return drawUniform(stream, span.least, span.most);
}

export function drawGaussian(stream: RandomStream, mean = 0, deviation = 1): number {
  return mean + deviation * gaussianAt(stream.seed, stream.draws++);
}

export function drawChance(stream: RandomStream, probability: number): boolean {
  return drawUniform(stream) < probability;
}

export function drawOne<Item>(stream: RandomStream, items: readonly Item[]): Item {
  return items[Math.floor(drawUniform(stream) * items.length)];
}
