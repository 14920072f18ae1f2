import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";

const SYSTEM_PREFIX = "/systems/land-of-karn/";

export interface PlaygroundServer {
  url: string;
  close(): Promise<void>;
  /** Makes every open page reload, for the watch loop. */
  reload(): void;
}

interface ServeOptions {
  distDir: string;
  /** 0 picks a free port. */
  port: number;
  /** Lets a browser keep the files. It would then miss a rebuild, so this is for tests. */
  mayCache?: boolean;
}

/** Serves the built playground and the built system. */
export async function servePlayground(options: ServeOptions): Promise<PlaygroundServer> {
  // In dev mode sirv reads the disk on each request, so a rebuild shows without a restart.
  const files = {
    dev: true,
    setHeaders: (response: ServerResponse) =>
      response.setHeader("Cache-Control", options.mayCache ? "max-age=86400, immutable" : "no-store"),
  };
  const playground = sirv(join(options.distDir, "playground"), files);
  const system = sirv(join(options.distDir, "land-of-karn"), files);
  const watchers = new Set<ServerResponse>();

  const server = createServer((request, response) => {
    const url = request.url ?? "/";
    if (url === "/reloads") {
      response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" }).write("\n");
      watchers.add(response);
      response.on("close", () => watchers.delete(response));
    } else if (url.startsWith(SYSTEM_PREFIX)) {
      request.url = url.slice(SYSTEM_PREFIX.length - 1);
      system(request, response);
    } else {
      playground(request, response);
    }
  });

  await new Promise<void>((resolve, reject) => {
    server.once("error", reject).listen(options.port, "127.0.0.1", resolve);
  });

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    reload: () => watchers.forEach((watcher) => watcher.write("data: reload\n\n")),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
