import { Command, CommanderError } from "commander";
import { DEFAULT_ATTRIBUTES } from "../src/formats/attributes.ts";
import { type Host, reportFailure, VERSION } from "./host.ts";
import { install } from "./install.ts";
import { type PlayOptions, startPlayground, withPlayOptions } from "./play.ts";
import { skills, type SkillsOptions } from "./skills.ts";

function programFor(host: Host): Command {
  const program = new Command("land-of-karn")
    .description(`Land of Karn ${VERSION}, an unofficial system for Foundry VTT v14`)
    .version(VERSION, "-v, --version")
    .configureOutput({ writeOut: (text) => host.print(text.trimEnd()), writeErr: (text) => host.warn(text.trimEnd()) })
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
    .showHelpAfterError()
    .exitOverride();
  withPlayOptions(program.command("play"))
    .usage("[--port N] [--no-open]")
    .description("Try the system in a browser, with no Foundry licence")
    .action(async (options: PlayOptions) => {
      await startPlayground(options, host);
    });
  program
    .command("install")
    .usage("[--data-path DIR]")
    .description("Put the system in Foundry's DIR/Data/systems/")
    .option("--data-path <DIR>", "Foundry's User Data Path, if it is not in the usual place")
    .action(({ dataPath }: { dataPath?: string }) => install(dataPath, host));
  program
    .command("skills <FILE>")
    .usage("FILE [--json] [options]")
    .description("Check a skill list (CSV, TSV or Markdown), or print it as JSON")
    .option("--lenient", "Accept the suggestion for each open question")
    .option("--json", "Print the skills as JSON")
    .option(
      "--column <HEADING=COLUMN>",
      'Say what a column holds, as in "Base Chance=Start"; may be repeated',
      (choice, earlier?: string[]) => [...(earlier ?? []), choice],
    )
    .option("--attributes <LIST>", "The attributes that formulas may name", DEFAULT_ATTRIBUTES)
    .action((file: string, options: SkillsOptions) => skills(file, options, host));
  return program;
}

/** Runs one command line, and gives its exit status. */
export async function run(args: string[], host: Host): Promise<number> {
  try {
    await programFor(host).parseAsync(args.length ? args : ["--help"], { from: "user" });
    return 0;
  } catch (error) {
    // Commander has already printed its own message, or the help.
    return error instanceof CommanderError ? error.exitCode : reportFailure(error, host);
  }
}
