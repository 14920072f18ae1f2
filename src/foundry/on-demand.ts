import { Refusal } from "./refusal.ts";

let loading = 0;

/** Waits for an `import()` of code that start-up leaves out. Meanwhile the page is marked as busy. */
export async function onDemand<Module>(imported: Promise<Module>): Promise<Module> {
  loading++;
  document.body.ariaBusy = "true";
  try {
    return await imported;
  } catch (error) {
    // A browser reports a failed fetch as a TypeError, and does not try that file again until a reload.
    if (!(error instanceof TypeError)) throw error;
    console.warn(error);
    throw new Refusal("LOK.Refusal.NotLoaded");
  } finally {
    if (--loading === 0) document.body.ariaBusy = null;
  }
}
