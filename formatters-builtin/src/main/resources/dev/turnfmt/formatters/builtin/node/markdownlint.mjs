// Fixes as `markdownlint-cli2 --fix FILE` does, on a file system that holds the one file in memory,
// hides the others from globs and takes no other write.

import fs from "node:fs";
import { relative, resolve, sep } from "node:path";
import { callbackify } from "node:util";
import { importPackage, serve } from "./runtime.mjs";

/**
 * @typedef {object} Finding
 * @property {string} fileName
 * @property {number} lineNumber
 * @property {string[]} ruleNames
 * @property {string} ruleDescription
 * @property {string | null} errorDetail
 * @property {string} [severity]
 */

serve(async ({ folder }) => {
  const { main } = await importPackage(folder, "markdownlint-cli2.mjs");

  return async ([file = "", text = ""]) => {
    const memory = inMemory(file, text);
    /** @type {Finding[]} */
    let findings = [];
    /** @param {{ results: Finding[] }} output */
    const collect = ({ results }) => {
      findings = results.filter(({ fileName }) => resolve(fileName) === file);
    };
    // A literal `:path` would escape the `gitignore` setting, and not all glob syntax can be quoted.
    const glob = relative(process.cwd(), file).replace(/[!#$()*+:?@[\\\]^{|}]+/g, "*");
    await main({ argv: ["--fix", glob], fs: memory.fs, optionsOverride: { outputFormatters: [[collect]] } });
    if (!memory.state.wasRead) return ["ignored"];
    return findings.some(({ severity }) => severity !== "warning")
      ? ["partly-fixed", findings.map(describeFinding).join("\n"), memory.state.text]
      : ["formatted", memory.state.text];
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
