// Lints or fixes as `eslint --stdin --format json` does with a flat config, in ESLint 8.57 or later.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, importPackage, SetupError, serve } from "./runtime.mjs";
import { identity } from "./staleness.mjs";

const CONFIGS = ["js", "mjs", "cjs", "ts", "mts", "cts"].map((extension) => `eslint.config.${extension}`);
const SUPPRESSIONS = "eslint-suppressions.json";
const KEPT_INSTANCES = 32;
const REASON_LINES = 3;

serve(async ({ folder, watch }) => {
  // Under CI, typescript-eslint would otherwise assume that no file ever changes.
  process.env.TSESTREE_SINGLE_RUN = "false";
  // Configs often read it once, as they load.
  watch(join(process.cwd(), ".gitignore"));
  const { loadESLint } = await importPackage(folder, "lib/api.js");
  /** @type {typeof import("eslint").ESLint} */
  const ESLint = await loadESLint({ useFlatConfig: true });
  const canSuppress = ESLint.version.localeCompare("10.1", "en", { numeric: true }) >= 0;
  /** @type {Map<string, import("eslint").ESLint>} */
  const instances = new Map();

  /**
   * An instance remembers the settings that it found, so it serves only while they stay the same.
   *
   * @param {string} file
   * @param {boolean} fix
   */
  function instanceFor(file, fix) {
    const key = JSON.stringify([fix, identity(SUPPRESSIONS), configsAbove(file).map(identity)]);
    const suppressions = canSuppress && existsSync(SUPPRESSIONS) ? { applySuppressions: true } : {};
    const instance = instances.get(key) ?? new ESLint({ fix, ...suppressions });
    if (instances.size > KEPT_INSTANCES) instances.clear();
    instances.set(key, instance);
    return instance;
  }

  return async ([filePath = "", text = "", mode]) => {
    try {
      const results = await instanceFor(filePath, mode === "fix").lintText(text, { filePath, warnIgnored: false });
      return ["results", JSON.stringify(results.map(({ messages, output }) => ({ messages, output })))];
    } catch (error) {
      if (describe(error).includes("Could not find config file")) {
        return ["unavailable", "no eslint.config.js was found; add one, or take eslint out of the chain"];
      }
      throw new SetupError(`ESLint cannot run with its config (${reason(error)}); run \`npx eslint\` for details`);
    }
  };
});

/**
 * @param {string} path
 * @returns {string[]}
 */
function configsAbove(path) {
  const folder = dirname(path);
  if (folder === path) return [];
  return [...CONFIGS.map((name) => join(folder, name)).filter(existsSync), ...configsAbove(folder)];
}

/**
 * Leaves out what differs from file to file, so that the person is told once.
 *
 * @param {unknown} error
 */
function reason(error) {
  return describe(error)
    .replace(/\?mtime=[\d.]+/g, "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("Occurred while linting"))
    .slice(0, REASON_LINES)
    .join(" ");
}
