// Remembers how files and folders were when they were first looked at, and finds what has changed.
// A folder's own stat stands for all the names in it, so thousands of failed look-ups cost little.

import { basename, dirname, join } from "node:path";
import { list, read, stat } from "./disk.mjs";

const LARGEST_COMPARED = 128 * 1024;
const COARSEST_CLOCK_MS = 2000;

/**
 * @typedef {object} Change
 * @property {string} path
 * @property {boolean} isEdit false if it appeared or vanished
 * @property {boolean} isFatal whether only a new process can forget the earlier state
 *
 * @typedef {{ stamp: string | undefined, text: string | undefined, isFatal: boolean }} FileWatch
 *
 * @typedef {object} FolderWatch
 * @property {string | undefined} stamp
 * @property {Map<string, { exists: boolean, isFatal: boolean }>} names those that were asked for
 * @property {{ names: Set<string>, isFatal: boolean }} [listing]
 */

export class Watches {
  /** @type {Map<string, FileWatch>} */
  #files = new Map();
  /** @type {Map<string, FolderWatch>} */
  #folders = new Map();

  /**
   * @param {string} path
   * @param {boolean} isFatal
   * @param {boolean} compareText whether to overlook a write that leaves the content as it was
   */
  content(path, isFatal, compareText) {
    const known = this.#files.get(path);
    if (known && (known.isFatal || !isFatal)) return;
    const stats = stat(path);
    if (!known && !stats) return this.presence(path, isFatal);
    const stamp = known ? known.stamp : stampOf(stats);
    const isCompared = compareText && stats && stats.size <= LARGEST_COMPARED && (!known || stamp === stampOf(stats));
    this.#files.set(path, { stamp, text: isCompared ? read(path) : undefined, isFatal });
  }

  /** @type {(path: string, isFatal: boolean) => void} */
  presence(path, isFatal) {
    const { names } = this.#folder(dirname(path));
    const known = names.get(basename(path));
    if (known) known.isFatal ||= isFatal;
    else names.set(basename(path), { exists: Boolean(stat(path)), isFatal });
  }

  /** @type {(path: string, isFatal: boolean) => void} */
  listing(path, isFatal) {
    const folder = this.#folder(path);
    folder.listing ??= { names: new Set(list(path)), isFatal };
    folder.listing.isFatal ||= isFatal;
  }

  /** @returns {Generator<Change>} what has changed since the last call */
  *changes() {
    for (const [path, file] of this.#files) {
      const before = file.stamp;
      file.stamp = stampOf(stat(path));
      if (file.stamp === before || (file.text !== undefined && file.text === read(path))) continue;
      yield { path, isEdit: Boolean(before && file.stamp), isFatal: file.isFatal };
    }
    for (const [path, folder] of this.#folders) {
      const before = folder.stamp;
      folder.stamp = stampOf(stat(path));
      if (folder.stamp !== before) yield* changesIn(path, folder);
    }
  }

  /** @type {(path: string) => FolderWatch} */
  #folder(path) {
    const folder = this.#folders.get(path) ?? { stamp: stampOf(stat(path)), names: new Map() };
    this.#folders.set(path, folder);
    return folder;
  }
}

/** @type {(folder: string, watch: FolderWatch) => Generator<Change>} */
function* changesIn(folder, { names, listing }) {
  for (const [name, entry] of names) {
    const path = join(folder, name);
    if (entry.exists === Boolean(stat(path))) continue;
    entry.exists = !entry.exists;
    yield { path, isEdit: false, isFatal: entry.isFatal };
  }
  if (!listing) return;
  const [before, now] = [listing.names, new Set(list(folder))];
  listing.names = now;
  for (const name of [...before, ...now]) {
    if (before.has(name) !== now.has(name)) yield { path: join(folder, name), isEdit: false, isFatal: listing.isFatal };
  }
}

/**
 * Where times are whole seconds, a recent state cannot be told from the next, and equals none.
 *
 * @param {import("node:fs").Stats | undefined} stats
 */
function stampOf(stats) {
  if (!stats) return undefined;
  const isAmbiguous = stats.ctimeMs % 1000 === 0 && Math.abs(Date.now() - stats.ctimeMs) < COARSEST_CLOCK_MS;
  return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${isAmbiguous ? Math.random() : stats.ctimeMs}`;
}
