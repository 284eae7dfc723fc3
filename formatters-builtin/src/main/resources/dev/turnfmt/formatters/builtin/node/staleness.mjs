// Node never reloads a module, so a worker is out of date once a file that it loaded has changed.
// A project's own files are compared by content. Installed packages can hold thousands of files and
// change as a whole, so a few stats stand for each.

import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { listenForModules } from "./loaded-modules.mjs";

const FILES_PER_PACKAGE = 4;
const LARGEST_COMPARED = 128 * 1024;
const INSTALLED = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)(?=[\\/])/;

export class Staleness {
  #loadedFiles = listenForModules();
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Map<string, number>} how many files of each package are watched */
  #packages = new Map();
  /** @type {Map<string, () => boolean>} says of each path whether it has changed */
  #checks = new Map();
  #spoilt = false;

  isStale() {
    return this.#spoilt || [...this.#checks.values()].some((hasChanged) => hasChanged());
  }

  /**
   * Watches the modules that a request loaded.
   *
   * @param {number} since when the request began; a file written later may be newer than its module
   */
  record(since) {
    this.#spoilt ||= !this.#loadedFiles;
    for (const file of this.#loadedFiles?.() ?? []) {
      if (this.#seen.has(file)) continue;
      this.#seen.add(file);
      const [installedAt, name] = INSTALLED.exec(file) ?? [];
      const folder = installedAt ?? nearest(dirname(file), "package.json");
      const watched = folder ? this.#countIn(folder, name) : 0;
      if (installedAt && watched > FILES_PER_PACKAGE) continue;
      const stats = stat(file);
      this.#spoilt ||= stats !== undefined && stats.ctimeMs > since + 1;
      const byContent = !installedAt && stats !== undefined && stats.size <= LARGEST_COMPARED;
      this.watch(file, byContent ? content : identity);
    }
  }

  /**
   * @param {string} path a file or folder, which need not exist
   * @param {(path: string) => string | undefined} fingerprint
   */
  watch(path, fingerprint = identity) {
    if (this.#checks.has(path)) return;
    const before = fingerprint(path);
    this.#checks.set(path, () => fingerprint(path) !== before);
  }

  /**
   * Counts one more file of a package. The first puts a watch on the package, also by way of the
   * link that leads to it, which an upgrade may turn elsewhere.
   *
   * @param {string} folder
   * @param {string | undefined} installedAs
   */
  #countIn(folder, installedAs) {
    const count = (this.#packages.get(folder) ?? 0) + 1;
    this.#packages.set(folder, count);
    if (count === 1) {
      if (installedAs) this.watch(join(folder, "package.json"));
      const link = join("node_modules", installedAs ?? declaredName(folder), "package.json");
      const holder = nearest(process.cwd(), link);
      if (holder) this.watch(join(holder, link));
    }
    return count;
  }
}

/**
 * @param {string} start
 * @param {string} relativePath
 */
function nearest(start, relativePath) {
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, relativePath))) return folder;
    if (folder === dirname(folder)) return undefined;
  }
}

/** @param {string} folder */
function declaredName(folder) {
  return attempt(() => String(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).name)) ?? "";
}

/** @param {string} path */
function content(path) {
  return attempt(() => readFileSync(path, "latin1"));
}

/** @param {string} path */
export function identity(path) {
  const stats = stat(path);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

/** @param {string} path */
function stat(path) {
  return attempt(() => statSync(path, { throwIfNoEntry: false }));
}

/**
 * @template T
 * @param {() => T} read
 */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}
