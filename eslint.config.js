import js from "@eslint/js";
import globals from "globals";

const WORKERS = ["**/*worker.js"];
const STATE = "docs/assets/js/state/**";

export default [
  { ignores: [".venv/", ".tools/", "build/", "dist/", "site/", "tests/release/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // What players type must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    files: ["docs/**/*.js", "build_tools/theme/*.js", "benchmarks/**/*.js"],
    ignores: [...WORKERS, STATE],
    languageOptions: { globals: globals.browser },
  },
  // The state runs under Node too, so it may use nothing of the page's.
  { files: [STATE], languageOptions: { globals: { crypto: false, TextEncoder: false } } },
  { files: WORKERS, languageOptions: { globals: globals.worker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
