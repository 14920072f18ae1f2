import type { Command } from "commander";
import open from "open";
import { type PlaygroundServer, servePlayground } from "../playground/serve.ts";
import type { Host } from "./host.ts";

/** Always the same, because a browser keeps the demo world by address. */
const DEFAULT_PORT = "30014";

export interface PlayOptions {
  port: string;
  open: boolean;
}

export function withPlayOptions(command: Command): Command {
  return command.option("--port <N>", "The port to serve on", DEFAULT_PORT).option("--no-open", "Open no browser");
}

export async function startPlayground({ port, open: opens }: PlayOptions, host: Host): Promise<PlaygroundServer> {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new Error(`The port is a number up to 65535, not "${port}".`);
  const server = await servePlayground({ distDir: host.distDir, port: Number(port) }).catch(
    (cause: NodeJS.ErrnoException) => {
      const problem = cause.code === "EADDRINUSE" ? "is in use" : `cannot be used (${cause.message})`;
      throw new Error(`Port ${port} ${problem}. Choose another with --port.`, { cause });
    },
  );
  host.print(`The playground is at ${server.url} (Ctrl+C stops it).`);
  if (opens) await open(server.url).catch(() => host.warn("No browser could be started. Open that address."));
  return server;
}
