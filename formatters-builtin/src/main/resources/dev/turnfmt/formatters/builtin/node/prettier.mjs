// Formats as `prettier --write FILE` does, through the API of prettier 2 or 3.

import { basename, dirname, join, relative } from "node:path";
import { stat } from "./disk.mjs";
import { badConfig, describe, Host } from "./runtime.mjs";

const CONFIG = /^(\.prettierrc|prettier\.config\.|package\.yaml$)/;
const PRECEDENCES = ["cli-override", "file-override", "prefer-file"];
/** What prettier reads again once its cache is cleared. */
const SETTINGS = /^(\.prettierrc(\.(json5?|ya?ml|toml))?|package\.(json|yaml)|\.editorconfig|\.(git|prettier)ignore)$/;

new Host().serve(async (host) => {
  /** @type {typeof import("prettier")} */
  const prettier = await host.import("index.mjs");
  const isVersion2 = Number.parseInt(prettier.version, 10) < 3;
  const ignoreFiles = isVersion2 ? [".prettierignore"] : [".gitignore", ".prettierignore"];
  if (isVersion2) {
    // It loads every plugin that is installed beside it, and looks only once.
    host.pin(dirname(host.folder));
    host.pin(join(dirname(host.folder), "@prettier"));
  }

  /** @type {(request: import("./runtime.mjs").Request, flags: Flags) => Promise<boolean>} */
  async function isIgnored({ file, directory, otherFolders }, { ignorePaths, withNodeModules }) {
    const found = [directory, ...otherFolders].flatMap((folder) => ignoreFiles.map((name) => join(folder, name)));
    const paths = ignorePaths.length > 0 ? ignorePaths : found.filter(stat);
    if (paths.length === 0) return !withNodeModules && relative(directory, file).split("/").includes("node_modules");
    for (const ignorePath of isVersion2 ? paths : [paths]) {
      if ((await prettier.getFileInfo(file, { ignorePath, withNodeModules, resolveConfig: false })).ignored)
        return true;
    }
    return false;
  }

  /** @type {(file: string, flags: Flags) => Promise<import("prettier").Options>} */
  async function optionsFor(file, { config, editorconfig, configPrecedence, options }) {
    if (!PRECEDENCES.includes(configPrecedence)) throw `--config-precedence must be one of ${PRECEDENCES.join(", ")}`;
    const key = JSON.stringify([config, host.configFolder(file, CONFIG, "prettier")]);
    const configured =
      config === false ? null : await host.load(key, () => prettier.resolveConfig(file, { config, editorconfig }));
    const merged =
      configPrecedence === "cli-override"
        ? { ...configured, ...options }
        : { ...(configPrecedence === "prefer-file" && configured ? {} : options), ...configured };
    const { plugins } = merged;
    if (plugins?.length) {
      const names = [process.cwd(), ...plugins.filter((plugin) => typeof plugin === "string")];
      await host.load(names.join("\n"), () => prettier.getFileInfo(file, { plugins, resolveConfig: false }));
    }
    return { ...merged, filepath: file };
  }

  return {
    tolerates: (access, path) => access !== "content" || SETTINGS.test(basename(path)),

    async refresh(changes) {
      if (changes.length > 0) await prettier.clearConfigCache();
      return true;
    },

    async handle(request) {
      const flags = readFlags(request.flags);
      if (await isIgnored(request, flags)) return ["ignored"];
      const options = await optionsFor(request.file, flags).catch((error) => {
        throw badConfig("prettier", error);
      });
      try {
        return ["formatted", await prettier.format(request.text, options)];
      } catch (error) {
        const text = describe(error);
        if (text.includes("No parser could be inferred for file")) return ["not-matched"];
        throw /^\w*Error: (Invalid \S+ value\.|Couldn't resolve parser)/.test(text)
          ? badConfig("prettier", error)
          : error;
      }
    },
  };
});

/**
 * @typedef {object} Flags
 * @property {string | false | undefined} config
 * @property {boolean} editorconfig
 * @property {string} configPrecedence
 * @property {boolean} withNodeModules
 * @property {string[]} ignorePaths
 * @property {import("prettier").Options} options
 */

/**
 * @param {[string, string][]} flags
 * @returns {Flags}
 */
function readFlags(flags) {
  /** @param {string} wanted */
  const all = (wanted) => flags.filter(([name]) => name === wanted).map(([, value]) => value);
  /** @type {Record<string, any>} */
  const given = {};
  for (const [name, value] of flags) {
    const key = name.replace(/^--(no-)?/, "").replace(/-./g, (dashed) => dashed.charAt(1).toUpperCase());
    given[key] = name.endsWith("-width") ? Number(value) : value || !name.startsWith("--no-");
  }
  const { config, editorconfig, configPrecedence, withNodeModules, ignorePath, ignoreUnknown, plugin, ...options } =
    given;
  return {
    config,
    editorconfig: editorconfig ?? true,
    configPrecedence: configPrecedence ?? "cli-override",
    withNodeModules: withNodeModules ?? false,
    ignorePaths: all("--ignore-path"),
    options: plugin ? { ...options, plugins: all("--plugin") } : options,
  };
}
