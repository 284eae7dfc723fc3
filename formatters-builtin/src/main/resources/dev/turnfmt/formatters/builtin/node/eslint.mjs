// Lints or fixes as `eslint FILE` does with a flat config, in ESLint 8.57 or later.

import { dirname, join, resolve } from "node:path";
import { list, stat } from "./disk.mjs";
import { PluginCaches } from "./plugin-caches.mjs";
import { badConfig, describe, Host, SetupError } from "./runtime.mjs";

const CONFIG = /^eslint\.config\./;
const TSCONFIG = /\/[jt]sconfig[^/]*\.json$/;
const SUPPRESSIONS = "eslint-suppressions.json";
const SUPPRESSIONS_SERVICE = "lib/services/suppressions-service.js";
/** eslint-plugin-prettier reads these once, on a thread of its own. */
const PRETTIER_SETTINGS = /^(\.prettier|prettier\.config\.|\.editorconfig$)/;

new Host().serve(async (host) => {
  // Under CI, typescript-eslint would otherwise assume that no file ever changes.
  process.env.TSESTREE_SINGLE_RUN = "false";
  const { loadESLint } = await host.import("lib/api.js");
  /** @type {typeof import("eslint").ESLint} */
  const ESLint = await loadESLint({ useFlatConfig: true });
  const suppressesItself = ESLint.version.localeCompare("10.1", "en", { numeric: true }) >= 0;
  const caches = new PluginCaches();
  /** @type {Map<string, Promise<Instance>>} */
  const instances = new Map();
  /** @type {WeakSet<object>} */
  const usedConfigs = new WeakSet();
  /** @type {"config" | "lint" | "fix"} */
  let phase = "config";

  /**
   * One instance lints and fixes, so that a config is loaded once.
   *
   * @typedef {{ eslint: import("eslint").ESLint, quiet: boolean, suppressions: string | undefined }} Instance
   * @type {(words: string[]) => Promise<Instance>}
   */
  async function createInstance(words) {
    const { default: commandLine } = await host.import("lib/options.js");
    const given = commandLine(true).parse(["node", "eslint", ...words]);
    const location = resolve(given.suppressionsLocation ?? SUPPRESSIONS);
    host.pin(location);
    const suppressions = stat(location) && location;
    const eslint = new ESLint({
      ...constructorOptions(given),
      fix: ({ severity }) => phase === "fix" && (!given.quiet || severity === 2),
      ...(suppressions && suppressesItself ? { applySuppressions: true, suppressionsLocation: location } : {}),
    });
    return { eslint, quiet: Boolean(given.quiet), suppressions: suppressesItself ? undefined : suppressions };
  }

  /** @param {import("./runtime.mjs").Request} request */
  async function configure({ file, flags }) {
    const words = flags.map(([name, value]) => (value ? `${name}=${value}` : name));
    const key = JSON.stringify(words);
    const created = instances.get(key) ?? createInstance(words);
    instances.set(key, created);
    const instance = await created;
    // A name that no config matches loads the config, and meets no fault that only some files would.
    const unmatched = join(dirname(file), "unmatched-by-any-config");
    await host.load(key + host.configFolder(file, CONFIG), () => instance.eslint.calculateConfigForFile(unmatched));
    return { ...instance, config: await instance.eslint.calculateConfigForFile(file) };
  }

  /** @type {(results: import("eslint").ESLint.LintResult[], filePath: string) => Promise<typeof results>} */
  async function suppress(results, filePath) {
    if (!stat(join(host.folder, SUPPRESSIONS_SERVICE))) return results;
    const { SuppressionsService } = await host.import(SUPPRESSIONS_SERVICE);
    const service = new SuppressionsService({ filePath, cwd: process.cwd() });
    return service.applySuppressions(results, await service.load()).results;
  }

  /** @param {import("./runtime.mjs").Request} request */
  async function lint(request) {
    const { file, text, mode } = request;
    phase = "config";
    const { eslint, quiet, suppressions, config } = await configure(request);
    if (!config) return [];
    phase = mode === "eslint-fix" ? "fix" : "lint";
    if (!usedConfigs.has(config)) {
      // Rules and parsers load and build what they need when they are first used.
      host.starting();
      usedConfigs.add(config);
      caches.noteRules(config);
    }
    caches.beforeLint(config);
    let results;
    try {
      results = await eslint.lintText(text, { filePath: file, warnIgnored: false });
    } finally {
      caches.afterLint(file, results && (results[0]?.output ?? text));
    }
    return (suppressions ? await suppress(results, suppressions) : results).map(({ messages, output }) => ({
      messages: messages.filter(({ severity }) => !quiet || severity === 2),
      output,
    }));
  }

  return {
    tolerates(access, path) {
      // A program is about to be built.
      if (access === "content" && phase !== "config" && TSCONFIG.test(path)) host.starting();
      return phase !== "config" && caches.tolerates(access, path);
    },

    refresh: (changes) => caches.refresh(changes),

    loaded(modules) {
      caches.loaded(modules);
      if (!modules.some((module) => module.includes("/eslint-plugin-prettier/"))) return;
      const present = list(".").filter((name) => PRETTIER_SETTINGS.test(name));
      for (const name of [".prettierrc", ".prettierrc.json", ...present]) host.pin(resolve(name));
    },

    async handle(request) {
      try {
        return ["results", JSON.stringify(await lint(request))];
      } catch (error) {
        throw describe(error).includes("Could not find config file")
          ? new SetupError("no eslint.config.js was found; add one, or take eslint out of the chain")
          : badConfig("eslint", error);
      }
    },
  };
});

/**
 * @param {Record<string, any>} given what ESLint's own parser made of the `args`
 * @returns {import("eslint").ESLint.Options}
 */
function constructorOptions(given) {
  /** @type {string[]} */
  const globals = given.global ?? [];
  /** @type {string[]} */
  const extensions = given.ext ?? [];
  /** @param {string} name */
  const declare = (name) => (name.endsWith(":true") ? [name.replace(/:true$/, ""), "writable"] : [name, "readonly"]);
  const unusedDirectives = given.reportUnusedDisableDirectives ? "error" : given.reportUnusedDisableDirectivesSeverity;
  const languageOptions = defined({
    globals: given.global && Object.fromEntries(globals.map(declare)),
    parserOptions: given.parserOptions,
  });
  const override = defined({
    rules: given.rule ?? {},
    languageOptions: Object.keys(languageOptions).length > 0 ? languageOptions : undefined,
    linterOptions: unusedDirectives && { reportUnusedDisableDirectives: unusedDirectives },
  });
  return defined({
    allowInlineConfig: given.inlineConfig,
    fixTypes: given.fixType,
    flags: given.flag,
    ignore: given.ignore,
    ignorePatterns: given.ignorePattern,
    overrideConfig: [override, ...extensions.map((name) => ({ files: [`**/*.${name.replace(/^\./, "")}`] }))],
    overrideConfigFile: given.config ?? (given.configLookup ? undefined : true),
  });
}

/**
 * An older ESLint refuses an option that it does not know, even without a value.
 *
 * @param {Record<string, unknown>} options
 */
function defined(options) {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
