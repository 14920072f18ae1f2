import { chmod, cp } from "node:fs/promises";
import { join } from "node:path";
import { build, type InlineConfig, type Plugin } from "vite";
import { ROOT } from "../project.ts";

/** The licences of the libraries inside a bundle. */
export const NOTICES = "notices.md";

const QUIET: InlineConfig = { root: ROOT, configFile: false, publicDir: false, logLevel: "warn" };

/** Foundry may load the entry under another URL, and a chunk that imported it would then run it a second time. */
const entryIsNeverImported: Plugin = {
  name: "entry-is-never-imported",
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk" && file.imports.includes("lok.mjs")) this.error(`${file.fileName} imports lok.mjs.`);
    }
  },
};

export async function bundleScripts(outDir: string): Promise<void> {
  await build({
    ...QUIET,
    plugins: [entryIsNeverImported],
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
        preserveEntrySignatures: "strict",
        output: {
          entryFileNames: "lok.mjs",
          chunkFileNames: "chunks/[name]-[hash].mjs",
          // All that start-up needs is one file, however many windows share its parts.
          codeSplitting: { groups: [{ name: "start-up", tags: ["$initial"] }] },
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
