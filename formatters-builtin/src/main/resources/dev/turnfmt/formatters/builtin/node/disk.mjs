// The worker's own looks at the file system. They never throw, and do not count as the tool's.

import fs from "node:fs";
import { dirname } from "node:path";

const { readdirSync, readFileSync, realpathSync, statSync } = fs;

/** @param {string} path */
export const stat = (path) => attempt(() => statSync(path, { throwIfNoEntry: false }));

/** @param {string} path */
export const read = (path) => attempt(() => readFileSync(path, "utf8"));

/** @param {string} path */
export const realPath = (path) => attempt(() => realpathSync(path));

/** @param {string} folder */
export const list = (folder) => attempt(() => readdirSync(folder)) ?? [];

/**
 * @param {string} folder
 * @param {string} [top] where to stop, if the way leads through it
 * @returns {string[]} the folder and those above it, the nearest first
 */
export function upward(folder, top) {
  return folder === top || folder === dirname(folder) ? [folder] : [folder, ...upward(dirname(folder), top)];
}

/**
 * @template T
 * @param {() => T} look
 */
export function attempt(look) {
  try {
    return look();
  } catch {
    return undefined;
  }
}
