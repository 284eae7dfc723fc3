// Lints or fixes as `eslint FILE` does.

import { join, resolve } from "node:path";
import { list, stat, upward } from "./disk.mjs";
import { flatConfig } from "./eslint-flat.mjs";
import { legacyConfig } from "./eslint-legacy.mjs";
import { defined } from "./eslint-options.mjs";
import { PluginCaches } from "./plugin-caches.mjs";
import { badConfig, describe, Host, SetupError } from "./runtime.mjs";

const FLAT_CONFIGS = ["eslint.config.js", "eslint.config.mjs", "eslint.config.cjs"];
const NO_CONFIG = /Could not find config file|No ESLint configuration found/;
const TSCONFIG = /\/[jt]sconfig[^/]*\.json$/;
const SUPPRESSIONS = "eslint-suppressions.json";
const SUPPRESSIONS_SERVICE = "lib/services/suppressions-service.js";
/** eslint-plugin-prettier reads these once, on a thread of its own. */
const PRETTIER_SETTINGS = /^(\.prettier|prettier\.config\.|\.editorconfig$)/;

new Host().serve(async (host) => {
  // Under CI, typescript-eslint would otherwise assume that no file ever changes.
  process.env.TSESTREE_SINGLE_RUN = "false";
  const { ESLint, system } = await loadEslint(host);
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
   * @typedef {import("./eslint-options.mjs").Given} Given
   * @typedef {{ eslint: import("eslint").ESLint, given: Given, suppressions: string | undefined }} Instance
   * @type {(words: string[]) => Promise<Instance>}
   */
  async function createInstance(words) {
    const { default: commandLine } = await host.import("lib/options.js");
    const parser = typeof commandLine === "function" ? commandLine(system.isFlat) : commandLine;
    const given = parser.parse(["node", "eslint", ...words]);
    const location = resolve(given.suppressionsLocation ?? SUPPRESSIONS);
    host.pin(location);
    const suppressions = stat(location) && location;
    const eslint = new ESLint({
      ...defined({ allowInlineConfig: given.inlineConfig, fixTypes: given.fixType, ignore: given.ignore }),
      ...defined(system.options(given)),
      fix: ({ severity }) => phase === "fix" && (!given.quiet || severity === 2),
      ...(suppressions && suppressesItself ? { applySuppressions: true, suppressionsLocation: location } : {}),
    });
    return { eslint, given, suppressions: suppressesItself ? undefined : suppressions };
  }

  /** @param {import("./runtime.mjs").Request} request */
  async function configure(request) {
    const { file, flags } = request;
    const words = flags.map(([name, value]) => (value ? `${name}=${value}` : name));
    const key = JSON.stringify(words);
    const created = instances.get(key) ?? createInstance(words);
    instances.set(key, created);
    const instance = await created;
    await host.load(key + system.configFolder(file), () => system.load(instance.eslint, file));
    return { ...instance, config: await system.configFor(instance.eslint, request, instance.given) };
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
    const { eslint, given, suppressions, config } = await configure(request);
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
      messages: messages.filter(({ severity }) => !given.quiet || severity === 2),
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
        throw NO_CONFIG.test(describe(error))
          ? new SetupError("no eslint.config.js was found; add one, or take eslint out of the chain")
          : badConfig("eslint", error);
      }
    },
  };
});

/**
 * Chooses the kind of config as the command does.
 *
 * @param {Host} host
 * @returns {Promise<{ ESLint: typeof import("eslint").ESLint, system: import("./eslint-options.mjs").ConfigSystem }>}
 */
async function loadEslint(host) {
  const { default: api } = await host.import("lib/api.js");
  const ESLint = api.loadESLint ? await api.loadESLint() : api.ESLint;
  if (ESLint.configType === "flat") return { ESLint, system: flatConfig(host) };
  const flatConfigs = upward(process.cwd()).flatMap((folder) => FLAT_CONFIGS.map((name) => join(folder, name)));
  for (const path of flatConfigs) host.pin(path);
  if (!api.loadESLint && process.env.ESLINT_USE_FLAT_CONFIG !== "false" && flatConfigs.some(stat)) {
    throw new SetupError(`an eslint.config.js needs ESLint 8.57 or later, and this is ${ESLint.version}; upgrade it`);
  }
  return { ESLint, system: await legacyConfig(host, ESLint) };
}
