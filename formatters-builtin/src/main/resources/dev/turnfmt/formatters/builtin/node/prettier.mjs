// Formats as `prettier --write FILE` does, through the API of prettier 2 or 3.

import { dirname, join } from "node:path";
import { describe, importPackage, serve } from "./runtime.mjs";

serve(async ({ folder, watch }) => {
  /** @type {typeof import("prettier")} */
  const prettier = await importPackage(folder, "index.mjs");
  const isVersion2 = Number.parseInt(prettier.version, 10) < 3;
  if (isVersion2) {
    // It loads every plugin that is installed beside it, and looks only once.
    watch(dirname(folder));
    watch(join(dirname(folder), "@prettier"));
  }

  /**
   * @param {string} file
   * @param {string[]} roots the folders whose ignore files count
   */
  async function isIgnored(file, roots) {
    const ignorePaths = roots.map((root) =>
      isVersion2 ? join(root, ".prettierignore") : [join(root, ".gitignore"), join(root, ".prettierignore")],
    );
    for (const ignorePath of ignorePaths) {
      if ((await prettier.getFileInfo(file, { ignorePath, resolveConfig: false })).ignored) return true;
    }
    return false;
  }

  /** @param {string} file */
  async function optionsFor(file) {
    try {
      return await prettier.resolveConfig(file, { editorconfig: true, useCache: false });
    } catch (error) {
      throw `Invalid configuration for file "${file}":\n${error instanceof Error ? error.message : error}`;
    }
  }

  return async ([file = "", text = "", workTree]) => {
    const cwd = process.cwd();
    if (await isIgnored(file, workTree && workTree !== cwd ? [cwd, workTree] : [cwd])) return ["ignored"];
    const options = { ...(await optionsFor(file)), filepath: file };
    try {
      return ["formatted", await prettier.format(text, options)];
    } catch (error) {
      if (describe(error).includes("No parser could be inferred for file")) return ["not-matched"];
      if (isSyntaxError(error)) return ["failed", describe(error)];
      throw error;
    }
  };
});

/**
 * A plugin that does not parse gives a SyntaxError too, but one without a position.
 *
 * @param {unknown} error
 */
function isSyntaxError(error) {
  return error instanceof Object && "loc" in error && Boolean(error.loc);
}
