// Relative URLs resolve from source, and webpack emits them as assets for both of its targets.
export const FONTS = {
  legend: {
    family: 'Barlow Condensed',
    fallback: '"Arial Narrow", "Liberation Sans Narrow", sans-serif-condensed, sans-serif',
    weight: 600,
    url: new URL(
      '../../../node_modules/@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2',
      import.meta.url,
    ),
  },
  crt: {
    family: 'Share Tech Mono',
    fallback: 'monospace',
    weight: 400,
    url: new URL(
      '../../../node_modules/@fontsource/share-tech-mono/files/share-tech-mono-latin-400-normal.woff2',
      import.meta.url,
    ),
  },
  typewriter: {
    family: 'Special Elite',
    fallback: 'monospace',
    weight: 400,
    url: new URL(
      '../../../node_modules/@fontsource/special-elite/files/special-elite-latin-400-normal.woff2',
      import.meta.url,
    ),
  },
  stencil: {
    family: 'Stardos Stencil',
    fallback: 'serif',
    weight: 700,
    url: new URL(
      '../../../node_modules/@fontsource/stardos-stencil/files/stardos-stencil-latin-700-normal.woff2',
      import.meta.url,
    ),
  },
  pencil: {
    family: 'Caveat',
    fallback: 'cursive',
    weight: 600,
    url: new URL(
      '../../../node_modules/@fontsource/caveat/files/caveat-latin-600-normal.woff2',
      import.meta.url,
    ),
  },
} as const;

export type FontName = keyof typeof FONTS;

export const fontFamily = (name: FontName): string =>
  `"${FONTS[name].family}", ${FONTS[name].fallback}`;

/** The value for a canvas's `font`. */
export function font(name: FontName, sizePx: number): string {
  return `${FONTS[name].weight} ${sizePx}px ${fontFamily(name)}`;
}

/** Makes the fonts ready in a page, or in a worker that passes its own set. One that is blocked gives way to its fallback. */
export async function loadFonts(fonts: FontFaceSet = document.fonts): Promise<void> {
  const faces = Object.values(FONTS).map(
    ({ family, weight, url }) =>
      new FontFace(family, `url("${url.href}")`, { weight: String(weight) }),
  );
  await Promise.allSettled(faces.map(async (face) => fonts.add(await face.load())));
}

export const hasEveryFont = (): boolean => document.fonts.size >= Object.keys(FONTS).length;
