// Whole numbers as text that zips well: each is its difference from what its neighbours foretell,
// in one character if that is small.

const FIRST_CODE = '('.charCodeAt(0);
/** A number's last digit is one of the first so many characters, and its others of the next. */
const RADIX = 43;

/** From the one before, and from the same step one stride earlier: a row, or a column of water. */
function foretold(values: ArrayLike<number>, at: number, stride: number): number {
  if (at === 0) return 0;
  if (at <= stride) return values[at - 1];
  return values[at - 1] + values[at - stride] - values[at - stride - 1];
}

/** With a stride of `Infinity`, each number is foretold by the one before alone. */
export function packIntegers(values: readonly number[], stride: number): string {
  const codes = values.flatMap((value, at) => {
    const miss = value - foretold(values, at, stride);
    let folded = miss < 0 ? -2 * miss - 1 : 2 * miss;
    const digits = [folded % RADIX];
    while ((folded = Math.floor(folded / RADIX)) > 0) digits.unshift(RADIX + (folded % RADIX));
    return digits;
  });
  return codes.map((code) => String.fromCharCode(FIRST_CODE + code)).join('');
}

export function unpackIntegers(text: string, stride: number): Int32Array {
  const values = new Int32Array(text.length);
  let count = 0;
  let folded = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at) - FIRST_CODE;
    folded = folded * RADIX + (code % RADIX);
    if (code >= RADIX) continue;
    values[count] = foretold(values, count, stride) + (folded & 1 ? -(folded + 1) / 2 : folded / 2);
    count++;
    folded = 0;
  }
  return values.subarray(0, count);
}
