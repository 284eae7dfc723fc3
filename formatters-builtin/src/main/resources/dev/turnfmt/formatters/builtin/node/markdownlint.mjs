// Fixes as `markdownlint-cli2 --fix FILE` does, on a file system that holds the one file in memory,
// hides the others from globs and takes no other write.

import fs from "node:fs";
import { relative, resolve, sep } from "node:path";
import { callbackify } from "node:util";
import { list } from "./disk.mjs";
import { badConfig, Host } from "./runtime.mjs";

const CONFIG = /^\.markdownlint[.-]/;

/**
 * @typedef {object} Finding
 * @property {string} fileName
 * @property {number} lineNumber
 * @property {string[]} ruleNames
 * @property {string} ruleDescription
 * @property {string | null} errorDetail
 * @property {string} [severity]
 */

new Host().serve(async (host) => {
  const { main } = await host.import("markdownlint-cli2.mjs");

  /**
   * @param {import("./runtime.mjs").Request} request
   * @param {string} directory
   */
  async function fix({ file, text, flags }, directory) {
    const memory = inMemory(file, text);
    /** @type {Finding[]} */
    let findings = [];
    /** @param {{ results: Finding[] }} output */
    const collect = ({ results }) => {
      findings = results.filter(({ fileName }) => resolve(directory, fileName) === file);
    };
    // A literal `:path` would escape the `gitignore` setting, and not all glob syntax can be quoted.
    const glob = relative(directory, file).replace(/[!#$()*+:?@[\\\]^{|}]+/g, "*");
    const argv = [...flags.flat().filter(Boolean), "--fix", glob];
    const key = JSON.stringify([directory, flags, host.configFolder(file, CONFIG, "markdownlint-cli2")]);
    const optionsOverride = { outputFormatters: [[collect]] };
    await host
      .load(key, () => main({ directory, argv, fs: memory.fs, optionsOverride }))
      .catch((error) => {
        throw badConfig("markdownlint-cli2", error);
      });
    return { ...memory.state, findings };
  }

  /**
   * The command reads no settings above its working directory, so it is asked there too.
   *
   * @param {import("./runtime.mjs").Request} request
   */
  async function isIgnoredElsewhere(request) {
    for (const folder of request.otherFolders) {
      const canIgnore = list(folder).some((name) => name.startsWith(".markdownlint-cli2."));
      if (canIgnore && !(await fix({ ...request, text: "", flags: [] }, folder)).wasRead) return true;
    }
    return false;
  }

  return {
    async handle(request) {
      if (await isIgnoredElsewhere(request)) return ["ignored"];
      const { wasRead, text, findings } = await fix(request, request.directory);
      if (!wasRead) return ["ignored"];
      return findings.some(({ severity }) => severity !== "warning")
        ? ["partly-fixed", findings.map(describeFinding).join("\n"), text]
        : ["formatted", text];
    },
  };
});

/**
 * @param {string} file
 * @param {string} text
 */
function inMemory(file, text) {
  const state = { text, wasRead: false };
  /** @type {(path: string, encoding: BufferEncoding) => Promise<string>} */
  const readFile = async (path, encoding) => {
    if (resolve(path) !== file) return fs.promises.readFile(path, encoding);
    state.wasRead = true;
    return state.text;
  };
  /** @type {(path: string, content: string) => Promise<void>} */
  const writeFile = async (path, content) => {
    if (resolve(path) === file) state.text = content;
  };
  /** @param {string} path */
  const leadsToFile = (path) => (file + sep).startsWith(resolve(path).replace(/\/?$/, sep));
  /** The file and its folders need not exist, so others of their kinds stand in. */
  const likeOf = (/** @type {string} */ path) => (resolve(path) === file ? process.execPath : sep);
  /** @type {(path: string) => Promise<fs.Stats>} */
  const stat = (path) => fs.promises.stat(leadsToFile(path) ? likeOf(path) : path);
  /** @type {(path: string) => Promise<fs.Stats>} */
  const lstat = (path) => (leadsToFile(path) ? stat(path) : fs.promises.lstat(path));
  /** @type {(folder: string, options: { withFileTypes: true }) => Promise<(fs.Dirent | fs.Stats)[]>} */
  const readdir = async (folder, options) => {
    const name = leadsToFile(folder) ? relative(folder, file).split(sep)[0] : undefined;
    const real = name && !fs.existsSync(folder) ? [] : await fs.promises.readdir(folder, options);
    const ignoreFiles = real.filter((it) => it.name.startsWith(".") && !it.isDirectory() && it.name !== name);
    return name ? [...ignoreFiles, Object.assign(await stat(resolve(folder, name)), { name })] : ignoreFiles;
  };
  const promises = { ...fs.promises, readFile, writeFile, stat };
  const callbacks = {
    readFile: callbackify(readFile),
    readdir: callbackify(readdir),
    stat: callbackify(stat),
    lstat: callbackify(lstat),
  };
  return { state, fs: { ...fs, ...callbacks, promises } };
}

/** @param {Finding} finding */
function describeFinding({ fileName, lineNumber, ruleNames, ruleDescription, errorDetail }) {
  const detail = errorDetail ? ` [${errorDetail}]` : "";
  return `${fileName}:${lineNumber} ${ruleNames.join("/")} ${ruleDescription}${detail}`;
}
