import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface VirtualScreen {
  /** The value for `DISPLAY`. */
  display: string;
  close(): void;
}

/** Neither browser gives WebGL without an X server. */
export async function openVirtualScreen(xvfb: string): Promise<VirtualScreen> {
  // With `-displayfd` it takes a free number, and prints that once it is ready.
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'];
  const server = spawn(xvfb, flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  return { display: `:${String(number).trim()}`, close: () => void server.kill() };
}
