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
  /** @type {(folder: string, options: { withFileTypes: true }) => Promise<fs.Dirent[]>} */
  const readdir = async (folder, options) =>
    (await fs.promises.readdir(folder, options)).filter((entry) => {
      const mayBeIgnoreFile = entry.name.startsWith(".") && !entry.isDirectory();
      return mayBeIgnoreFile || (file + sep).startsWith(resolve(folder, entry.name) + sep);
    });
  const promises = { ...fs.promises, readFile, writeFile };
  return { state, fs: { ...fs, readFile: callbackify(readFile), readdir: callbackify(readdir), promises } };
}

/** @param {Finding} finding */
function describeFinding({ fileName, lineNumber, ruleNames, ruleDescription, errorDetail }) {
  const detail = errorDetail ? ` [${errorDetail}]` : "";
  return `${fileName}:${lineNumber} ${ruleNames.join("/")} ${ruleDescription}${detail}`;
}
