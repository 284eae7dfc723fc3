// typescript-eslint keeps its programs for as long as the process lives. They hold the text that
// was last linted for each file, and never look at the disk again. This brings them up to date
// without building them anew, which takes many seconds in a large project.

import { createRequire } from "node:module";
import { join } from "node:path";
import { stat } from "./disk.mjs";

const PARSER = /^(.*\/@typescript-eslint\/typescript-estree\/dist)\/parser\.js$/;
const { cache } = createRequire(process.execPath);

/**
 * The part of TypeScript's `server.ProjectService` that is used here.
 *
 * @typedef {object} ProjectService
 * @property {(file: string) => { isScriptOpen(): boolean, reloadFromFile(): boolean } | undefined} getScriptInfo
 * @property {(file: string) => void} closeClientFile
 * @property {() => void} reloadProjects
 */

/** The programs of one copy of typescript-eslint. */
export class Programs {
  #folder;
  #watched;
  /** @type {Set<string>} files that the project service has yet to read again */
  #outdated = new Set();
  #filesMoved = false;
  #serial = 0;

  /** @param {string} module one that was loaded */
  static of(module) {
    const [, folder] = PARSER.exec(module) ?? [];
    return folder ? [new Programs(folder)] : [];
  }

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    this.#watched = this.#exportsOf("create-program/getWatchProgramsForProjects.js");
    const served = this.#exportsOf("useProgramFromProjectService.js");
    const use = served?.useProgramFromProjectService;
    if (!use) return;
    // The service is private, and this call is the only sight of it.
    /** @type {(first: { service: ProjectService }, ...rest: unknown[]) => unknown} */
    served.useProgramFromProjectService = (first, ...rest) => {
      this.#update(first.service);
      // The limit on files outside any tsconfig.json is meant for one run.
      this.#exportsOf("parser.js").clearDefaultProjectMatchedFiles?.();
      return use(first, ...rest);
    };
  }

  /** Says whether the programs can be updated; those of the native compiler are in another process. */
  get canForget() {
    return Boolean(this.#watched?.clearWatchCaches) && !this.#exportsOf("native/index.js");
  }

  /** @param {string} file one whose text on disk may not be the one in a program */
  forgetText(file) {
    this.#outdated.add(file);
    // Given a text that they have not seen, the programs of `parserOptions.project` read the file again.
    this.#watched?.getWatchProgramsForProjects({ filePath: file, code: `\0${this.#serial++}`, projects: new Map() });
  }

  /** Takes note that files have appeared or vanished, so that imports may lead elsewhere. */
  forgetFileList() {
    this.#filesMoved = true;
    this.#watched?.clearWatchCaches();
    this.#exportsOf("create-program/shared.js")?.clearRealPathCache?.();
  }

  /** @param {ProjectService} service */
  #update(service) {
    for (const file of this.#outdated) {
      const info = service.getScriptInfo(file);
      if (stat(file)) info?.reloadFromFile();
      else if (info?.isScriptOpen()) service.closeClientFile(file);
    }
    if (this.#filesMoved) service.reloadProjects();
    this.#outdated.clear();
    this.#filesMoved = false;
  }

  /** @param {string} module */
  #exportsOf(module) {
    return cache[join(this.#folder, module)]?.exports;
  }
}
