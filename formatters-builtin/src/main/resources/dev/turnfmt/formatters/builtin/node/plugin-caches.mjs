// What ESLint's plugins remember of other files than the one that is linted, and how they are made
// to forget it. Only scripts are dealt with here: a change to anything else ends the worker.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, extname } from "node:path";
import { attempt, stat } from "./disk.mjs";
import { Programs } from "./typescript-programs.mjs";

const PLAIN_SCRIPT = /\.[cm]?[jt]sx?$/;
const SCRIPT = /\.([cm]?[jt]sx?|vue|svelte|astro|g[jt]s)$/;
const SETTINGS = /^\.|\.config\.|^[jt]sconfig.*\.json$|^package\.json$|^node_modules$/;
const NATIVE_RESOLVER = /\/(unrs|oxc|rspack)-resolver\/index\.js$/;
/** This rule builds a table of the whole project, once. */
const UNFORGETTING_RULE = /\/no-unused-modules$/;

/** @typedef {{ settings?: Record<string, unknown>, rules?: Record<string, unknown> }} Config */

export class PluginCaches {
  /** @type {Programs[]} */
  #programs = [];
  /** @type {Set<{ clearCache(): void }>} */
  #resolvers = new Set();
  #generation = 0;
  #usesUnforgettingRule = false;
  /** @type {{ file: string, isAsOnDisk: boolean } | undefined} */
  #lastLinted;
  #sawOtherText = false;

  /** @type {import("./staleness.mjs").Tolerance} */
  tolerates(access, path) {
    return access === "listing" || (!SETTINGS.test(basename(path)) && (access === "presence" || SCRIPT.test(path)));
  }

  /** @param {string[]} modules */
  loaded(modules) {
    this.#programs.push(...modules.flatMap(Programs.of));
    for (const module of modules.filter((file) => NATIVE_RESOLVER.test(file))) {
      this.#followResolvers(createRequire(module)(module).ResolverFactory?.prototype);
    }
  }

  /**
   * @param {import("./watches.mjs").Change[]} changes
   * @returns {boolean} whether all that they outdate could be forgotten
   */
  refresh(changes) {
    if (this.#usesUnforgettingRule && (changes.length > 0 || this.#sawOtherText)) return false;
    if (!this.#programs.every((programs) => programs.canForget)) return false;
    if (changes.length > 0) this.#generation++;
    for (const resolver of this.#resolvers) resolver.clearCache();
    this.#resolvers.clear();
    const relevant = changes.filter(({ path }) => mayBeImported(path));
    for (const programs of this.#programs) {
      for (const { path } of relevant) programs.forgetText(path);
      if (relevant.some(({ isEdit }) => !isEdit)) programs.forgetFileList();
    }
    return true;
  }

  /**
   * Takes back the text of the last lint, and prepares for the next.
   *
   * @param {Config} config ESLint's own object for the next file
   */
  beforeLint(config) {
    const last = this.#lastLinted;
    this.#lastLinted = undefined;
    if (last && !last.isAsOnDisk) for (const programs of this.#programs) programs.forgetText(last.file);
    // The caches of eslint-plugin-import and its forks are private, but keyed by the settings.
    if (this.#generation > 0 && config.settings?.turnfmt !== this.#generation) {
      config.settings = { ...config.settings, turnfmt: this.#generation };
    }
  }

  /** @param {Config} config one that no file has had before */
  noteRules({ rules = {} }) {
    this.#usesUnforgettingRule ||= Object.entries(rules).some(
      ([name, setting]) => UNFORGETTING_RULE.test(name) && [setting].flat()[0] !== 0,
    );
  }

  /**
   * @param {string} file
   * @param {string | undefined} text what the parsers have last seen of it, if that is known
   */
  afterLint(file, text) {
    if (!SCRIPT.test(file)) return;
    // Reading it puts a watch on it, which a program that was handed the text did not.
    const isAsOnDisk = attempt(() => readFileSync(file, "utf8") === text) === true;
    this.#sawOtherText ||= !isAsOnDisk;
    this.#lastLinted = { file, isAsOnDisk: isAsOnDisk && PLAIN_SCRIPT.test(file) };
  }

  /**
   * These look at the disk unobserved, so each one that was used is cleared for the next batch.
   *
   * @param {{ sync: Function } | undefined} prototype
   */
  #followResolvers(prototype) {
    if (!prototype) return;
    const { sync } = prototype;
    const used = this.#resolvers;
    /** @this {{ clearCache(): void }} */
    prototype.sync = function (/** @type {unknown[]} */ ...args) {
      used.add(this);
      return sync.apply(this, args);
    };
  }
}

/** @param {string} path a file or folder, which need not exist */
function mayBeImported(path) {
  return SCRIPT.test(path) || ["", ".json"].includes(extname(path)) || stat(path)?.isDirectory();
}
