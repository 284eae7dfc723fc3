// Finds out what a tool, its configs and its plugins ask of the file system.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {"content" | "presence" | "listing" | "write"} Access */

/** @type {Record<string, Access>} */
const FUNCTIONS = {
  readFile: "content",
  access: "presence",
  exists: "presence",
  lstat: "presence",
  stat: "presence",
  readdir: "listing",
  appendFile: "write",
  writeFile: "write",
};

/**
 * Tells a listener of each call, before it is made.
 *
 * @param {(access: Access, path: string) => void} listener
 */
export function listenForAccess(listener) {
  /** @type {(owner: object, name: string, access: Access) => void} */
  const wrap = (owner, name, access) => {
    const original = Reflect.get(owner, name);
    if (!original) return;
    /** @type {ProxyHandler<Function>} */
    const handler = {
      apply(target, self, args) {
        const [path] = args;
        if (typeof path === "string") listener(access, resolve(path));
        else if (path instanceof URL && path.protocol === "file:") listener(access, fileURLToPath(path));
        return Reflect.apply(target, self, args);
      },
    };
    Reflect.set(owner, name, new Proxy(original, handler));
  };
  for (const [name, access] of Object.entries(FUNCTIONS)) {
    wrap(fs, name, access);
    wrap(fs, `${name}Sync`, access);
    wrap(fs.promises, name, access);
  }
  syncBuiltinESMExports();
}
