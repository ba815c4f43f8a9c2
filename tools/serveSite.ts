import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const LOOPBACK = '127.0.0.1';

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves a folder to this machine only. Port 0 takes any that is free. */
export async function serveSite(folder: string, port: number): Promise<Site> {
  // `dev` looks at the disk on each request, so a rebuild or an upgrade needs no restart.
  const serve = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on a backward range and misreads others. HTTP lets a server send the whole file.
    delete request.headers.range;
    serve(request, response);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    throw new Error(
      `Port ${port} is busy. If the game is already running, open http://${LOOPBACK}:${port}/. ` +
        'Otherwise free the port, or choose another with --port (saves are kept per port).',
      { cause },
    );
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
