// Finds out which files Node has loaded as modules.

import modules from "node:module";
import { fileURLToPath } from "node:url";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";

const HOOKS = `
let port;
export function initialize(data) { port = data; }
export function load(url, context, next) { port.postMessage(url); return next(url, context); }`;

/**
 * Starts to listen.
 *
 * @returns {(() => string[]) | undefined} lists the files loaded so far; Node before 18.19 cannot
 */
export function listenForModules() {
  const imported = listenForImports();
  const required = modules.createRequire(process.execPath).cache;
  return imported && (() => [...imported(), ...Object.keys(required)]);
}

function listenForImports() {
  /** @type {Set<string>} */
  const files = new Set();
  /** @param {string} url */
  const note = (url) => url.startsWith("file:") && files.add(fileURLToPath(url));

  if (modules.registerHooks) {
    modules.registerHooks({
      resolve(specifier, context, next) {
        const resolved = next(specifier, context);
        note(resolved.url);
        return resolved;
      },
    });
    return () => files;
  }
  if (!modules.register) return undefined;
  const { port1, port2 } = new MessageChannel();
  modules.register(`data:text/javascript,${encodeURIComponent(HOOKS)}`, { data: port2, transferList: [port2] });
  return () => {
    for (let sent = receiveMessageOnPort(port1); sent; sent = receiveMessageOnPort(port1)) {
      note(sent.message);
    }
    return files;
  };
}
