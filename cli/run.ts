import { nearestName } from "../src/formats/names.ts";
import { type Host, reportFailure, VERSION } from "./host.ts";
import { install } from "./install.ts";
import { play } from "./play.ts";
import { skills } from "./skills.ts";

const COMMANDS = new Map([
  ["play", play],
  ["install", install],
  ["skills", skills],
]);

const HELP = `Land of Karn ${VERSION}, an unofficial system for Foundry VTT v14

Usage:
  land-of-karn play [--port N] [--no-open]   Try the system in a browser, with no Foundry licence
  land-of-karn install [--data-path DIR]     Put the system in Foundry's DIR/Data/systems/
  land-of-karn skills FILE [--json]          Check a skill list (CSV, TSV or Markdown), or print it as JSON
      --column "Base Chance=Start"           Say what a column holds; may be repeated
      --attributes "Strength (STR); …"       The attributes that formulas may name
  land-of-karn --help | --version`;

/** Runs one command line, and gives its exit status. */
export async function run(args: string[], host: Host): Promise<number> {
  const [name = "help", ...rest] = args;
  const command = COMMANDS.get(name);
  try {
    if (name === "help" || args.includes("--help") || args.includes("-h")) host.print(HELP);
    else if (name === "--version" || name === "-v") host.print(VERSION);
    else if (command) await command(rest, host);
    else {
      const nearest = nearestName(name, [...COMMANDS.keys()]);
      throw new Error(`There is no command "${name}".${nearest ? ` Did you mean ${nearest}?` : ""}\n\n${HELP}`);
    }
    return 0;
  } catch (error) {
    return reportFailure(error, host);
  }
}
