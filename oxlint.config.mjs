/** The parts of src/, lowest first. Each may import only those before it. */
export const LAYERS = [
  "rules/",
  "ledger/",
  "formats/",
  "foundry/",
  "data/",
  "dice/",
  "world/",
  "library/",
  "actions/",
  "documents/",
  "ui/",
  "apps/",
  "selftest/",
  "chat/",
  "hooks/",
  "api.ts",
  "configuration.ts",
  "lok.ts",
];

/** Refuses, in the given files, a relative import that leads to one of the given folders or files. */
function forbid(files, targets, message) {
  const regex = `^(\\.\\.?/)+(${targets.join("|").replaceAll(".", "\\.")})`;
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] } };
}

const layerRules = LAYERS.map((layer, index) =>
  forbid(
    `src/${layer.replace("/", "/**")}`,
    [...LAYERS.slice(index + 1), "playground/", "tools/", "cli/"],
    `Imports run one way: src/${layer} may import only the layers before it in oxlint.config.mjs.`,
  ),
);

export default {
  plugins: ["typescript", "unicorn", "oxc", "import"],
  categories: { correctness: "error" },
  ignorePatterns: ["dist", "release", ".cache"],
  rules: {
    "typescript/no-explicit-any": "error",
    "typescript/no-floating-promises": "error",
    "import/no-cycle": ["error", { ignoreTypes: false }],
    eqeqeq: "error",
    "prefer-const": "error",
  },
  overrides: [
    ...layerRules,
    forbid("playground/**", ["src/", "tools/", "cli/"], "The playground knows the system only as Foundry would."),
    forbid("tools/**", ["playground/"], "The build must not depend on the stand-in."),
    {
      files: ["tests/**/*.js"],
      rules: { "typescript/unbound-method": "off", "typescript/require-array-sort-compare": "off" },
    },
  ],
};
