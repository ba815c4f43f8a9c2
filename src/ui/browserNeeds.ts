/** What the game cannot do without, besides WebGL 2, and that browsers from before 2023 may lack. */
const NEEDS: Readonly<Record<string, () => unknown>> = {
  CompressionStream: () => globalThis.CompressionStream,
  OffscreenCanvas: () => globalThis.OffscreenCanvas,
  "ES2023's array methods": () => Array.prototype.toSorted,
};

/** Throws an error that names whatever this browser lacks. */
export function checkBrowser(): void {
  const lacking = Object.keys(NEEDS).filter((name) => !NEEDS[name]());
  if (lacking.length === 0) return;
  throw new Error(
    `Flaming Datum needs ${lacking.join(' and ')}, which this browser lacks. Use a current Chrome, Edge, Firefox or Safari.`,
  );
}

export function noWalkingText(error: string): string {
  const cause = /WebAssembly|CompileError/.test(error)
    ? 'Walking needs WebAssembly with SIMD, which this browser does not offer.'
    : 'The physics that walking needs did not load; a reload may mend it.';
  return `${cause} The top bar and its keys still take you to every station.`;
}
