// ESLint with an `eslint.config.js`.

import { dirname, join } from "node:path";
import { defined, globals, unusedDirectives } from "./eslint-options.mjs";

const CONFIG = /^eslint\.config\./;

/**
 * @param {import("./runtime.mjs").Host} host
 * @returns {import("./eslint-options.mjs").ConfigSystem}
 */
export function flatConfig(host) {
  return {
    isFlat: true,
    options,
    configFolder: (file) => host.configFolder(file, CONFIG),
    load: (eslint, file) => eslint.calculateConfigForFile(join(dirname(file), "unmatched-by-any-config")),
    configFor: (eslint, { file }) => eslint.calculateConfigForFile(file),
  };
}

/** @param {import("./eslint-options.mjs").Given} given */
function options(given) {
  /** @type {string[]} */
  const extensions = given.ext ?? [];
  const languageOptions = defined({ globals: globals(given), parserOptions: given.parserOptions });
  const override = defined({
    rules: given.rule ?? {},
    languageOptions: Object.keys(languageOptions).length > 0 ? languageOptions : undefined,
    linterOptions: unusedDirectives(given) && { reportUnusedDisableDirectives: unusedDirectives(given) },
  });
  return {
    flags: given.flag,
    ignorePatterns: given.ignorePattern,
    overrideConfig: [override, ...extensions.map((name) => ({ files: [`**/*.${name.replace(/^\./, "")}`] }))],
    overrideConfigFile: given.config ?? (given.configLookup ? undefined : true),
  };
}
