import { homedir } from "node:os";
import { join } from "node:path";
import manifest from "../system.json" with { type: "json" };

export const { id: SYSTEM_ID, version: VERSION } = manifest;

/** All that a command knows of the machine, so that tests can be any OS. */
export interface Host {
  /** The folder that holds the built system and playground. */
  distDir: string;
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
  print(text: string): void;
  warn(text: string): void;
}

export function currentHost(distDir: string): Host {
  const { platform, env } = process;
  return { distDir, platform, env, home: homedir(), print: console.log, warn: console.error };
}

export function builtSystem({ distDir }: Host): string {
  return join(distDir, SYSTEM_ID);
}

/** Shows the message alone, with no stack trace, and gives the exit status. */
export function reportFailure(error: unknown, host: Host): number {
  host.warn(error instanceof Error ? error.message : String(error));
  return 1;
}
