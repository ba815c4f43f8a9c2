import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './findChromium';

const run = (command: string): unknown => spawnSync(command, { shell: true, stdio: 'inherit' });

/** Installs a browser if there is none: Debian's where that is allowed, or else Playwright's. */
export function ensureChromium(): void {
  if (!findChromium() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium');
  }
  if (!findChromium()) run('playwright-core install chromium --no-shell');
  if (!findChromium()) {
    throw new Error(
      'No browser was found. Install Chrome or Chromium, or set CHROMIUM to its path.',
    );
  }
}
