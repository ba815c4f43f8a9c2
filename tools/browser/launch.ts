import { chromium, type Browser, type LaunchOptions } from 'playwright-core';
import { findChromium } from './findChromium';

/** Software WebGL 2, so that results do not depend on the machine's graphics card. */
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/**
 * Keeps the page and its 2D canvases off the software graphics card, which would spend seconds on
 * compiling shaders for them. Their painting then counts as script, so this is not for timings.
 */
export const TEST_FLAGS = [
  ...SOFTWARE_WEBGL,
  '--disable-gpu-rasterization',
  '--disable-gpu-compositing',
  '--disable-accelerated-2d-canvas',
];

export function launchOptions(flags: readonly string[]): LaunchOptions {
  return { executablePath: findChromium(), args: [...flags] };
}

export function launchChromium(flags: readonly string[] = SOFTWARE_WEBGL): Promise<Browser> {
  return chromium.launch(launchOptions(flags));
}
