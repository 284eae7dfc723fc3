// What every worker shares: the request loop, a clean process for the project's code, and leaving
// when out of date.

import { builtinModules, createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { decode, encode, STARTED } from "./frames.mjs";
import { Staleness } from "./staleness.mjs";

/**
 * @typedef {object} Tool
 * @property {string} folder the real path of the tool's package
 * @property {(path: string) => void} watch makes the worker stale once the path changes
 *
 * @typedef {(request: string[]) => Promise<string[]>} Handler
 */

/** A fault in the project's set-up, which the person must mend. */
export class SetupError extends Error {}

/**
 * Answers requests until the input ends or the worker is stale; the engine then asks a new one.
 * A handler that throws gets the reply "failed", or "unavailable" for a SetupError, and ends the
 * worker, since Node remembers an import that failed.
 *
 * @param {(tool: Tool) => Promise<Handler>} load
 */
export async function serve(load) {
  const folder = process.argv[1] ?? "";
  hideLaunch();
  const write = claimStdout();
  const send = (/** @type {string[]} */ fields) => write(encode(fields));
  const staleness = new Staleness();
  /** @type {Handler | undefined} */
  let handle;
  for await (const request of decode(process.stdin)) {
    if (staleness.isStale()) break;
    const began = Date.now();
    try {
      if (!handle) {
        handle = await load({ folder, watch: (path) => staleness.watch(path) });
        await write(STARTED);
      }
      const reply = await handle(request);
      staleness.record(began);
      await send(reply);
    } catch (error) {
      if (error instanceof SetupError) await send(["unavailable", error.message]);
      else await send(handle ? ["failed", describe(error)] : ["unavailable", cannotLoad(folder, error)]);
      break;
    }
  }
  process.exit(0);
}

/**
 * Imports a package's main module, whether it is CommonJS or not.
 *
 * @param {string} folder
 * @param {string} entry the module to prefer, relative to the folder
 */
export async function importPackage(folder, entry) {
  const require = createRequire(join(folder, "package.json"));
  try {
    require.resolve(join(folder, entry));
  } catch {
    return require(folder);
  }
  return import(pathToFileURL(join(folder, entry)).href);
}

/**
 * @param {unknown} error
 * @returns {string} the error's text, without colour or stack
 */
export function describe(error) {
  return stripVTControlCharacters(String(error));
}

/**
 * @param {string} folder
 * @param {unknown} error
 */
function cannotLoad(folder, error) {
  const [cause] = describe(error).split("\n");
  return `Node ${process.versions.node} cannot load ${folder} (${cause}); install the package again, or a Node that it supports`;
}

/** Undoes what `node -e` adds, so that configs and plugins see, and pass on, a plain process. */
function hideLaunch() {
  delete process.env.TURNFMT_WORKER;
  process.execArgv.length = 0;
  const standard = ["console", "crypto", "process"];
  const added = ["require", "exports", "__dirname", "__filename", ...builtinModules];
  for (const name of added.filter((name) => !standard.includes(name))) {
    Reflect.deleteProperty(globalThis, name);
  }
}

/**
 * Sends what the project's code prints to stderr.
 *
 * @returns {(bytes: Buffer) => Promise<unknown>} the only way left to stdout
 */
function claimStdout() {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return (bytes) => new Promise((resolve) => write(bytes, resolve));
}
