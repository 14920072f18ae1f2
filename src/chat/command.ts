import { onDemand } from "../foundry/on-demand.ts";

/** Runs one `/lok` line, as HTML or plain text. Rejects with a translated reason, having changed nothing. */
export async function runCommand(message: string): Promise<void> {
  await (await onDemand(import("./commands/run.ts"))).readAndRun(message);
}
