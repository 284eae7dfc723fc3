// ESLint with an `.eslintrc`, up to version 9.

import { dirname, extname, join } from "node:path";
import { stat, upward } from "./disk.mjs";
import { defined, globals, unusedDirectives } from "./eslint-options.mjs";

const CONFIG = /^\.eslintrc/;
const JAVASCRIPT = /\.[cm]?jsx?$/;
const NEEDS_PARSER = /\.([cm]?tsx?|vue|svelte|astro|g[jt]s)$/;

/**
 * @param {import("./runtime.mjs").Host} host
 * @param {any} ESLint the class
 * @returns {Promise<import("./eslint-options.mjs").ConfigSystem>}
 */
export async function legacyConfig(host, ESLint) {
  // The API returns a copy of a file's config. These versions are final, and so are their internals.
  const module = ["lib/eslint/legacy-eslint.js", "lib/eslint/eslint.js"].find((it) => stat(join(host.folder, it)));
  const { getESLintPrivateMembers } = (await host.import(module ?? "")).default;
  const { getCLIEngineInternalSlots } = (await host.import("lib/cli-engine/cli-engine.js")).default;
  /** @type {Map<string, import("eslint").ESLint>} */
  const above = new Map();

  /** @type {(eslint: import("eslint").ESLint, file: string) => any} */
  function ownConfig(eslint, file) {
    const { configArrayFactory } = getCLIEngineInternalSlots(getESLintPrivateMembers(eslint).cliEngine);
    return configArrayFactory.getConfigArrayForFile(file).extractConfig(file);
  }

  /**
   * ESLint reads only the ignore file of its working directory.
   *
   * @param {import("./runtime.mjs").Request} request
   */
  async function isIgnoredAbove({ file, directory, top }) {
    for (const cwd of upward(directory, top).slice(1)) {
      host.pin(join(cwd, ".eslintignore"));
      if (!stat(join(cwd, ".eslintignore"))) continue;
      const eslint = above.get(cwd) ?? new ESLint({ cwd, useEslintrc: false });
      above.set(cwd, eslint);
      if (await eslint.isPathIgnored(file)) return true;
    }
    return false;
  }

  return {
    isFlat: false,
    options,
    configFolder: (file) => host.configFolder(file, CONFIG, "eslintConfig"),
    load: async (eslint, file) => ownConfig(eslint, join(dirname(file), "unmatched-by-any-config")),

    async configFor(eslint, request, given) {
      const { file } = request;
      if (await eslint.isPathIgnored(file)) return undefined;
      if (given.ignore && !given.ignorePath && (await isIgnoredAbove(request))) return undefined;
      const config = ownConfig(eslint, file);
      return takes(file, config, given.ext) ? config : undefined;
    },
  };
}

/**
 * The command would take any file for JavaScript, and report that it does not parse.
 *
 * @param {string} file
 * @param {{ parser: unknown, processor: unknown }} config
 * @param {string[] | undefined} extensions
 */
function takes(file, { parser, processor }, extensions) {
  if (extensions) return Boolean(processor) || extensions.some((it) => it.replace(/^\.?/, ".") === extname(file));
  return JAVASCRIPT.test(file) || Boolean(processor || (parser && NEEDS_PARSER.test(file)));
}

/** @param {import("./eslint-options.mjs").Given} given */
function options(given) {
  /** @type {string[] | undefined} */
  const environments = given.env;
  return {
    ignorePath: given.ignorePath,
    overrideConfig: defined({
      env: environments && Object.fromEntries(environments.map((name) => [name, true])),
      globals: globals(given),
      ignorePatterns: given.ignorePattern,
      parserOptions: given.parserOptions,
      rules: given.rule,
    }),
    overrideConfigFile: given.config,
    reportUnusedDisableDirectives: unusedDirectives(given),
    resolvePluginsRelativeTo: given.resolvePluginsRelativeTo,
    rulePaths: given.rulesdir,
    useEslintrc: given.eslintrc,
  };
}
