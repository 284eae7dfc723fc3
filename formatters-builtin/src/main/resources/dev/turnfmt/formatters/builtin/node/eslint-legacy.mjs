// ESLint with an `.eslintrc`, up to version 9.

import { extname, join } from "node:path";
import { stat } from "./disk.mjs";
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
  const byFolder = new Map();

  /** @type {(eslint: import("eslint").ESLint, file: string) => any} */
  function configsFor(eslint, file) {
    const { configArrayFactory } = getCLIEngineInternalSlots(getESLintPrivateMembers(eslint).cliEngine);
    return configArrayFactory.getConfigArrayForFile(file);
  }

  /**
   * ESLint reads only the ignore file of its working directory.
   *
   * @param {import("./runtime.mjs").Request} request
   */
  async function isIgnoredElsewhere({ file, otherFolders }) {
    for (const cwd of otherFolders) {
      host.pin(join(cwd, ".eslintignore"));
      if (!stat(join(cwd, ".eslintignore"))) continue;
      const eslint = byFolder.get(cwd) ?? new ESLint({ cwd, useEslintrc: false });
      byFolder.set(cwd, eslint);
      if (await eslint.isPathIgnored(file)) return true;
    }
    return false;
  }

  return {
    isFlat: false,
    options,
    configFolder: (file) => host.configFolder(file, CONFIG, "eslintConfig"),
    load: async (eslint, file) => configsFor(eslint, file),

    async configFor(eslint, request, given) {
      const { file } = request;
      if (await eslint.isPathIgnored(file)) return undefined;
      if (given.ignore && !given.ignorePath && (await isIgnoredElsewhere(request))) return undefined;
      const configs = configsFor(eslint, file);
      const config = configs.extractConfig(file);
      return configs.isAdditionalTargetPath(file) || takes(file, config, given.ext) ? config : undefined;
    },
  };
}

/**
 * Decides for a file that no override names. The command would take any for JavaScript.
 *
 * @param {string} file
 * @param {{ parser: unknown }} config
 * @param {string[] | undefined} extensions
 */
function takes(file, { parser }, extensions) {
  if (extensions) return extensions.some((it) => it.replace(/^\.?/, ".") === extname(file));
  return JAVASCRIPT.test(file) || Boolean(parser && NEEDS_PARSER.test(file));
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
