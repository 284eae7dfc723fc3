// What the two kinds of ESLint config have in common.

/**
 * @typedef {import("eslint").ESLint} ESLint
 * @typedef {Record<string, any>} Given what ESLint's own parser made of the `args`
 *
 * @typedef {object} ConfigSystem what differs between them
 * @property {boolean} isFlat
 * @property {(given: Given) => Record<string, unknown>} options those for the constructor that this kind alone has
 * @property {(file: string) => string} configFolder is the same for files with the same config
 * @property {(eslint: ESLint, file: string) => Promise<unknown>} load meets no fault that only some files would
 * @property {(eslint: ESLint, request: import("./runtime.mjs").Request, given: Given) =>
 *   Promise<import("./plugin-caches.mjs").Config | undefined>} configFor ESLint's own object, if it lints the file
 */

/** @param {Given} given */
export function globals(given) {
  /** @param {string} name */
  const declare = (name) => (name.endsWith(":true") ? [name.replace(/:true$/, ""), "writable"] : [name, "readonly"]);
  return given.global && Object.fromEntries(given.global.map(declare));
}

/** @param {Given} given */
export function unusedDirectives(given) {
  return given.reportUnusedDisableDirectives ? "error" : given.reportUnusedDisableDirectivesSeverity;
}

/**
 * An older ESLint refuses an option that it does not know, even without a value.
 *
 * @param {Record<string, unknown>} options
 */
export function defined(options) {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}
