// What every worker shares: the request loop, a clean process for the project's code, the start
// protocol, and leaving when out of date.

import { builtinModules, createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { getHeapStatistics } from "node:v8";
import { list, read, upward } from "./disk.mjs";
import { decode, encode, reads, STARTED, STARTING } from "./frames.mjs";
import { Staleness } from "./staleness.mjs";
import { watchVariables } from "./variables.mjs";

/** A config can also fail for a reason that no file shows. */
const FAILURE_MEMORY_MS = 5 * 60 * 1000;
const FULLEST_HEAP = 0.75;
const REASON_LINES = 3;

/**
 * @typedef {object} Request
 * @property {string} file
 * @property {string} text
 * @property {string} directory where the tool works from
 * @property {string[]} otherFolders those besides it whose ignore files count, the nearest first
 * @property {string} mode the id of the built-in that asks
 * @property {[name: string, value: string][]} flags the user's `args`; a switch has no value
 *
 * @typedef {object} Tool
 * @property {(request: Request) => Promise<string[]>} handle
 * @property {import("./staleness.mjs").Tolerance} [tolerates] by default, any look but one at content
 * @property {(changes: import("./watches.mjs").Change[]) => boolean | Promise<boolean>} [refresh]
 *   forgets what tolerated changes have outdated, before each batch; false ends the worker
 * @property {(modules: string[]) => void} [loaded] hears of the modules that a request loaded
 */

/** A fault in the project's set-up, which the person must mend. */
export class SetupError extends Error {}

/** What a worker does for its tool. */
export class Host {
  /** The folder of the tool's package. */
  folder = process.argv[1] ?? "";
  #write = claimStdout();
  /** @type {Tool | undefined} */
  #tool;
  #staleness = new Staleness((access, path) => this.#tool?.tolerates?.(access, path) ?? access !== "content");
  /** @type {Set<string>} */
  #loads = new Set();
  /** @type {Map<string, { error: unknown, at: number }>} */
  #failures = new Map();
  /** @type {Map<string, string>} */
  #configFolders = new Map();

  /** @param {string} path a file or folder, which need not exist, whose change ends the worker */
  pin(path) {
    this.#staleness.pin(path);
  }

  /** Gives the rest of this request the deadline of a start. */
  starting() {
    this.#write(STARTING);
  }

  /**
   * Runs a step that loads the project's code. The first for a key counts as a start, and one that
   * fails is not run again before something changes.
   *
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} step
   */
  async load(key, step) {
    const failure = this.#failures.get(key);
    if (failure) throw failure.error;
    const isFirst = !this.#loads.has(key);
    this.#loads.add(key);
    if (isFirst) this.starting();
    const exit = process.exit;
    process.exit = (code) => {
      throw new Error(`process.exit(${code ?? ""}) was called`);
    };
    try {
      return await step();
    } catch (error) {
      this.#failures.set(key, { error, at: Date.now() });
      throw error;
    } finally {
      process.exit = exit;
      if (isFirst) this.#write(STARTED);
    }
  }

  /**
   * Returns a key for `load` that files share only if they have the same config.
   *
   * @param {string} file
   * @param {RegExp} configName
   * @param {string} [manifestKey] where `package.json` may hold the config
   */
  configFolder(file, configName, manifestKey) {
    /** @param {string} folder */
    const holdsConfig = (folder) =>
      list(folder).some((name) => configName.test(name)) ||
      (manifestKey && read(join(folder, "package.json"))?.includes(`"${manifestKey}"`));
    const found = this.#configFolders.get(dirname(file)) ?? upward(dirname(file)).find(holdsConfig) ?? "";
    this.#configFolders.set(dirname(file), found);
    return found;
  }

  /**
   * Imports a module of the tool's package, or else requires the package.
   *
   * @param {string} entry relative to the package
   */
  async import(entry) {
    const require = createRequire(join(this.folder, "package.json"));
    try {
      require.resolve(join(this.folder, entry));
    } catch {
      return require(this.folder);
    }
    return import(pathToFileURL(join(this.folder, entry)).href);
  }

  /**
   * Answers requests until the input ends or the worker is stale; the engine then asks a new one.
   * Changes are looked for once for each batch.
   *
   * @param {(host: Host) => Promise<Tool>} create
   */
  async serve(create) {
    hideLaunch();
    const variablesRead = watchVariables();
    /** @type {Set<string>} */
    const batches = new Set();
    for await (const [batch = "", ...fields] of decode(process.stdin)) {
      if (!batches.has(batch) && !(await this.#refresh())) break;
      if (batches.size > 64) batches.clear();
      batches.add(batch);
      const reply = encode(await this.#answer(parse(fields), create));
      await this.#write(Buffer.concat([reads(variablesRead()), reply]));
    }
    process.exit(0);
  }

  async #refresh() {
    const changes = this.#staleness.changes();
    const heap = getHeapStatistics();
    if (!changes || heap.used_heap_size > FULLEST_HEAP * heap.heap_size_limit) return false;
    const failures = [...this.#failures.values()];
    if (failures.some(({ at }) => changes.length > 0 || Date.now() - at > FAILURE_MEMORY_MS)) return false;
    this.#configFolders.clear();
    return (await this.#tool?.refresh?.(changes)) ?? true;
  }

  /** @type {(request: Request, create: (host: Host) => Promise<Tool>) => Promise<string[]>} */
  async #answer(request, create) {
    const began = Date.now();
    const recordModules = () => {
      const modules = this.#staleness.recordModules(began);
      if (modules.length > 0) this.#tool?.loaded?.(modules);
    };
    try {
      process.chdir(request.directory);
      this.#tool ??= await this.load("", () => create(this));
      const reply = await this.#tool.handle(request);
      recordModules();
      return reply;
    } catch (error) {
      recordModules();
      this.#staleness.expectModule(describe(error instanceof SetupError ? (error.cause ?? error) : error));
      if (error instanceof SetupError) return ["unavailable", error.message];
      return this.#tool ? ["failed", describe(error)] : ["unavailable", cannotLoad(this.folder, error)];
    }
  }
}

/**
 * @param {string[]} fields
 * @returns {Request}
 */
function parse([file = "", text = "", directory = "", ownPackage = "", top = "", mode = "", ...words]) {
  /** @type {Request["flags"]} */
  const flags = words.flatMap((name, at) => (at % 2 ? [] : [[name, words[at + 1] ?? ""]]));
  const folders = new Set([...upward(ownPackage, top), ...upward(directory, top)]);
  folders.delete(directory);
  return { file, text, directory, otherFolders: [...folders], mode, flags };
}

/**
 * @param {unknown} error
 * @returns {string} the error's text, without colour or stack
 */
export function describe(error) {
  return stripVTControlCharacters(String(error));
}

/**
 * Leaves out what differs from file to file, so that the person is told once.
 *
 * @param {string} command
 * @param {unknown} cause
 */
export function badConfig(command, cause) {
  const lines = describe(cause)
    .replace(/\?mtime=[\d.]+/g, "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("Occurred while linting"));
  const reason = lines.slice(0, REASON_LINES).join(" ");
  return new SetupError(`it cannot run with its config (${reason}); run \`npx ${command}\` for details`, { cause });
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
  process.execArgv.splice(process.execArgv.indexOf("-e"));
  const standard = ["console", "crypto", "process"];
  const added = ["require", "exports", "__dirname", "__filename", ...builtinModules];
  for (const name of added.filter((name) => !standard.includes(name))) {
    Reflect.deleteProperty(globalThis, name);
  }
  // The loader of TypeScript configs would otherwise keep a cache in the project.
  process.env.JITI_FS_CACHE = "false";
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
