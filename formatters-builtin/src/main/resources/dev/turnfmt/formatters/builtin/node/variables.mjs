// Notes which environment variables a tool reads, so that agents who differ only in others share its worker.

import { syncBuiltinESMExports } from "node:module";

/** What Node, the C library and version managers read without `process.env`. A `*` ends a prefix. */
const READ_UNSEEN =
  "NODE_* UV_* OPENSSL_* SSL_* LD_* DYLD_* LC_* LANG TZ HOME TMPDIR ASDF_* MISE_* NODENV_* PROTO_* VOLTA_*";

/**
 * Starts watching.
 *
 * @returns {() => string[]} gives the names that were first read since it was last called
 */
export function watchVariables() {
  const real = process.env;
  const read = new Set(READ_UNSEEN.split(" "));
  let reported = 0;
  /** @param {string | symbol} name */
  const note = (name) => {
    if (typeof name === "string" && /^[\w.-]+$/.test(name)) read.add(name);
  };
  /**
   * `Object.keys` asks about every name. Most tools call it at their start, so it cannot count as reading.
   *
   * @type {Set<string | symbol>}
   */
  let beingListed = new Set();
  process.env = new Proxy(real, {
    ownKeys() {
      beingListed = new Set(Reflect.ownKeys(real));
      return [...beingListed];
    },
    getOwnPropertyDescriptor(_, name) {
      if (!beingListed.delete(name)) note(name);
      return Reflect.getOwnPropertyDescriptor(real, name);
    },
    get(_, name) {
      note(name);
      return Reflect.get(real, name);
    },
    has(_, name) {
      note(name);
      return Reflect.has(real, name);
    },
    set: (_, name, value) => Reflect.set(real, name, value),
  });
  syncBuiltinESMExports();
  // A thread gets a copy of its own, whose reads cannot be seen.
  process.on("worker", () => read.add("*"));

  return () => {
    if (read.size === reported) return [];
    const fresh = [...read].slice(reported);
    reported = read.size;
    // Whoever copies them all, as for a child process, would also take those that only another agent has.
    return Object.keys(real).every((name) => read.has(name) || !/^[\w.-]+$/.test(name)) ? ["*"] : fresh;
  };
}
