// Fixes as `markdownlint-cli2 --fix FILE` does, on a file system that holds the one file in memory
// and takes no other write.

import fs from "node:fs";
import { relative, resolve } from "node:path";
import { callbackify } from "node:util";
import { importPackage, serve } from "./runtime.mjs";

/**
 * @typedef {object} Finding
 * @property {string} fileName
 * @property {number} lineNumber
 * @property {string[]} ruleNames
 * @property {string} ruleDescription
 * @property {string | null} errorDetail
 */

serve(async ({ folder }) => {
  const { main } = await importPackage(folder, "markdownlint-cli2.mjs");

  /**
   * @param {string} argument
   * @param {string} file
   * @param {string} text
   */
  async function fix(argument, file, text) {
    const memory = inMemory(file, text);
    /** @type {Finding[]} */
    let findings = [];
    /** @param {{ results: Finding[] }} output */
    const collect = ({ results }) => {
      findings = results;
    };
    const status = await main({
      argv: ["--fix", argument],
      noGlobs: true,
      fs: memory.fs,
      optionsOverride: { outputFormatters: [[collect]] },
    });
    return { ...memory.state, status, findings };
  }

  return async ([file = "", text = ""]) => {
    // The `gitignore` setting applies only to globs, and negated `globs` only to literal paths.
    const path = relative(process.cwd(), file);
    const glob = path.replace(/[!#$()*+:?@[\\\]^{|}]/g, "?");
    if (!(await fix(glob, file, "")).wasRead) return ["ignored"];
    const fixed = await fix(`:${path}`, file, text);
    if (!fixed.wasRead) return ["ignored"];
    return fixed.status === 0
      ? ["formatted", fixed.text]
      : ["partly-fixed", fixed.findings.map(describeFinding).join("\n"), fixed.text];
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
  return { state, fs: { ...fs, readFile: callbackify(readFile), promises: { ...fs.promises, readFile, writeFile } } };
}

/** @param {Finding} finding */
function describeFinding({ fileName, lineNumber, ruleNames, ruleDescription, errorDetail }) {
  const detail = errorDetail ? ` [${errorDetail}]` : "";
  return `${fileName}:${lineNumber} ${ruleNames.join("/")} ${ruleDescription}${detail}`;
}
