import { chmod, cp } from "node:fs/promises";
import { join } from "node:path";
import { build, type InlineConfig } from "vite";
import { ROOT } from "../project.ts";

/** The licences of the libraries inside a bundle. */
export const NOTICES = "notices.md";

const QUIET: InlineConfig = { root: ROOT, configFile: false, publicDir: false, logLevel: "warn" };

export async function bundleScripts(outDir: string): Promise<void> {
  await build({
    ...QUIET,

    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      sourcemap: true,
      license: { fileName: NOTICES },
      // Vite's own minifying keeps a library's whitespace, so it is left to the bundler below.
      minify: false,
      lib: { entry: "src/lok.ts", formats: ["es"] },
      rolldownOptions: {
        output: {
          entryFileNames: "lok.mjs",
          // Foundry revives rolls and remembers sheets by class name.
          minify: {
            compress: { keepNames: { class: true, function: false } },
            mangle: { keepNames: { class: true, function: false } },
          },
          comments: { legal: true, annotation: false, jsdoc: false },
        },
      },
    },
  });
}

export async function bundleStyles(outDir: string): Promise<void> {
  await build({
    ...QUIET,
    build: {
      outDir,
      emptyOutDir: false,
      cssCodeSplit: true,
      // New enough that nesting and `light-dark()` are left as written.
      cssTarget: ["chrome130", "firefox130", "safari18"],
      lib: { entry: "styles/lok.css", formats: ["es"] },
      // The font is a file of its own, and would otherwise be inlined.
      rolldownOptions: { external: [/\.woff2$/], output: { assetFileNames: "lok.css" } },
    },
  });
}

/** One file with its libraries inside, so the installed package needs no dependencies. */
export async function bundleCli(outDir: string): Promise<void> {
  const file = "land-of-karn.mjs";
  await build({
    ...QUIET,
    ssr: { noExternal: true },
    build: {
      outDir,
      emptyOutDir: true,
      target: "node20",
      license: { fileName: NOTICES },
      ssr: "cli/land-of-karn.ts",
      rolldownOptions: { output: { entryFileNames: file } },
    },
  });
  await chmod(join(outDir, file), 0o755);
  // A list that the command checks may require starter skills.
  await cp(join(ROOT, "packs/starter-skills.csv"), join(outDir, "starter-skills.csv"));
}
