// Node never reloads a module, and tools keep what they read, so a worker watches all that it has
// loaded or looked at. Installed packages can hold thousands of files and change as a whole, so a
// few stats stand for each.

import { dirname, isAbsolute, join, resolve } from "node:path";
import { attempt, read, realPath, stat, upward } from "./disk.mjs";
import { listenForAccess } from "./file-access.mjs";
import { listenForModules } from "./loaded-modules.mjs";
import { Watches } from "./watches.mjs";

const FILES_PER_PACKAGE = 4;
const INSTALLED = /^.*\/node_modules\/(@[^/]+\/[^/]+|[^@/][^/]*)(?=\/)/;
/** Yarn never changes a zipped package; it writes another, and names that in `.pnp.cjs`. */
const UNWATCHED = /^\/(dev|proc|sys)\/|\.zip\/node_modules\/|\/node_modules\/\.cache(\/|$)/;
const NOT_FOUND = /(?:Cannot|Could not) find (?:module |package )?['"](.+?)['"]/;

/** @typedef {(access: import("./file-access.mjs").Access, path: string) => boolean} Tolerance */

export class Staleness {
  #loadedFiles = listenForModules();
  #watches = new Watches();
  /** @type {Set<string>} */
  #modules = new Set();
  /** @type {Map<string, { isLinkedSource: boolean, files: Set<string> }>} */
  #packages = new Map();
  /** @type {Set<string>} what a tool writes for itself is no input */
  #written = new Set();
  #spoilt = !this.#loadedFiles;

  /** @param {Tolerance} tolerates says whether the tool can forget what it learns by one access */
  constructor(tolerates) {
    listenForAccess((access, path) => {
      if (access === "write") this.#written.add(path);
      else this.#watch(access, path, !tolerates(access, path));
    });
  }

  /** @returns what has changed since the last call, unless the worker cannot get over it */
  changes() {
    const changes = [...this.#watches.changes()].filter(({ path }) => !this.#written.has(path));
    return this.#spoilt || changes.some(({ isFatal }) => isFatal) ? undefined : changes;
  }

  /**
   * Watches the modules that a request loaded.
   *
   * @param {number} since when the request began; a file written later may be newer than its module
   * @returns {string[]} those modules
   */
  recordModules(since) {
    const added = [...new Set(this.#loadedFiles?.().filter((file) => !this.#modules.has(file)))];
    for (const file of added) {
      this.#modules.add(file);
      if (!this.#watch("content", file, true)) continue;
      this.#spoilt ||= (stat(file)?.ctimeMs ?? 0) > since + 1;
      if (!INSTALLED.test(file)) this.#watchLink(declaredName(file));
    }
    return added;
  }

  /**
   * Watches where a module would appear that an error says is missing. Node looks for modules
   * unobserved, and remembers a failed import.
   *
   * @param {string} error
   */
  expectModule(error) {
    const [, specifier] = NOT_FOUND.exec(error) ?? [];
    if (!specifier) return;
    const importers = [...this.#modules, ...(error.match(/(?<= )\/.+/g) ?? [])].filter((file) => !INSTALLED.test(file));
    const folders = new Set([process.cwd(), ...importers.map(dirname)]);
    const isPath = isAbsolute(specifier) || specifier.startsWith(".");
    const places = isPath ? folders : [...folders].flatMap((at) => upward(at).map((up) => join(up, "node_modules")));
    for (const place of places) {
      const module = resolve(place, specifier);
      for (const ending of ["", ".js", ".json", ".ts", "/index.js", "/package.json"]) {
        this.#watches.presence(module + ending, true);
      }
    }
  }

  /** @param {string} path a file or folder, which need not exist, whose change ends the worker */
  pin(path) {
    if (stat(path)?.isDirectory()) this.#watches.listing(path, true);
    else this.#watches.content(path, true, true);
  }

  /**
   * @param {"content" | "presence" | "listing"} access
   * @param {string} path
   * @param {boolean} isFatal
   * @returns {boolean} whether the path itself is watched
   */
  #watch(access, path, isFatal) {
    if (UNWATCHED.test(path) || this.#written.has(path)) return false;
    const [folder, name = ""] = INSTALLED.exec(path) ?? [];
    const installed = folder ? this.#package(folder, name) : undefined;
    if (!installed || installed.isLinkedSource) {
      this.#watches[access](path, isFatal, isFatal);
      return true;
    }
    if (access !== "content" || installed.files.size >= FILES_PER_PACKAGE) return installed.files.has(path);
    installed.files.add(path);
    this.#watches.content(path, true, false);
    return true;
  }

  /** @type {(folder: string, name: string) => { isLinkedSource: boolean, files: Set<string> }} */
  #package(folder, name) {
    let known = this.#packages.get(folder);
    if (!known) {
      known = { isLinkedSource: !(realPath(folder) ?? folder).includes("/node_modules/"), files: new Set() };
      this.#packages.set(folder, known);
      this.#watches.content(join(folder, "package.json"), true, false);
      this.#watchLink(name);
    }
    return known;
  }

  /** @param {string | undefined} name a package, whose link an upgrade may turn elsewhere */
  #watchLink(name) {
    if (!name) return;
    const links = upward(process.cwd()).map((folder) => join(folder, "node_modules", name, "package.json"));
    const link = links.find(stat);
    if (link) this.#watches.content(link, true, false);
  }
}

/**
 * @param {string} file
 * @returns {string | undefined} the name of the package that holds it
 */
function declaredName(file) {
  const manifests = upward(dirname(file)).map((folder) => join(folder, "package.json"));
  const manifest = manifests.find(stat);
  return manifest && attempt(() => String(JSON.parse(read(manifest) ?? "").name));
}
