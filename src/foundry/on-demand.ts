let loading = 0;

/** Waits for an `import()` of code that start-up leaves out. Meanwhile the page is marked as busy. */
export async function onDemand<Module>(imported: Promise<Module>): Promise<Module> {
  loading++;
  document.body.ariaBusy = "true";
  try {
    return await imported;
  } finally {
    if (--loading === 0) document.body.ariaBusy = null;
  }
}
