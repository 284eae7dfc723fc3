// Lints as `stylelint FILE` does, in stylelint 14 or later.

import { extname, join } from "node:path";
import { stat } from "./disk.mjs";
import { badConfig, describe, Host, SetupError } from "./runtime.mjs";

const CONFIG = /^(\.stylelintrc|stylelint\.config\.|\.config$)/;
const STYLE_SHEET = /\.(p?css|postcss|s[ac]ss|less|sss|styl|wxss)$/i;
const STYLE_SHEET_SYNTAX = /s[ac]ss|less|sugarss|styl$/;
const SUPPRESSIONS = "stylelint-suppressions.json";
const SUPPRESSIONS_SERVICE = "lib/utils/suppressionsService.mjs";

/**
 * @typedef {{ line: number, column: number, rule?: string, severity?: string, text: string }} Warning
 * @typedef {{ ignored?: boolean, warnings: Warning[], invalidOptionWarnings: { text: string }[] }} Result
 */

new Host().serve(async (host) => {
  const imported = await host.import("lib/index.mjs");
  const stylelint = imported.default ?? imported;

  /**
   * stylelint reads only the ignore file of its working directory.
   *
   * @param {import("./runtime.mjs").Request} request
   */
  async function isIgnoredElsewhere({ file, otherFolders }) {
    for (const cwd of otherFolders) {
      if (!stat(join(cwd, ".stylelintignore"))) continue;
      const config = { rules: { "block-no-empty": null } };
      if ((await stylelint.lint({ code: "", codeFilename: file, cwd, config })).results.length === 0) return true;
    }
    return false;
  }

  /**
   * stylelint applies suppressions only to what it reads from disk.
   *
   * @type {(results: Result[], request: import("./runtime.mjs").Request) => Promise<Result[]>}
   */
  async function suppress(results, { directory, otherFolders }) {
    const cwd = [directory, ...otherFolders].find((folder) => stat(join(folder, SUPPRESSIONS)));
    if (!cwd || !stat(join(host.folder, SUPPRESSIONS_SERVICE))) return results;
    const { SuppressionsService } = await host.import(SUPPRESSIONS_SERVICE);
    const service = new SuppressionsService({ filePath: join(cwd, SUPPRESSIONS), cwd });
    return service.applySuppressions(results, await service.load()).results;
  }

  /** @param {import("./runtime.mjs").Request} request */
  async function lint(request) {
    const { file, text } = request;
    const options = readFlags(request.flags);
    if (!options.ignorePath && (await isIgnoredElsewhere(request))) return [];
    const { configFile, configBasedir, customSyntax } = options;
    const key = JSON.stringify([configFile, host.configFolder(file, CONFIG, "stylelint"), extname(file)]);
    const config = await host.load(key, () => stylelint.resolveConfig(file, { configFile, configBasedir }));
    // Without a syntax that finds the styles in it, any file would be taken for CSS.
    const syntax = customSyntax ?? config?.customSyntax;
    const findsStyles = syntax && !(typeof syntax === "string" && STYLE_SHEET_SYNTAX.test(syntax));
    if (!STYLE_SHEET.test(file) && !findsStyles) return [];
    const { results } = await stylelint.lint({ ...options, code: text, codeFilename: file, fix: false });
    const [result] = await suppress(results, request);
    if (!result || result.ignored) return [];
    const [invalid] = result.invalidOptionWarnings;
    if (invalid) throw invalid.text;
    return [{ messages: result.warnings.map(asEslintMessage) }];
  }

  return {
    async handle(request) {
      try {
        return ["results", JSON.stringify(await lint(request))];
      } catch (error) {
        throw describe(error).includes("No configuration provided")
          ? new SetupError("no stylelint config was found; add one, or take stylelint out of the chain")
          : badConfig("stylelint", error);
      }
    },
  };
});

/** @param {Warning} warning */
function asEslintMessage({ line, column, rule, severity, text }) {
  const message = text.endsWith(` (${rule})`) ? text.slice(0, text.lastIndexOf(" (")) : text;
  return { line, column, ruleId: rule, severity: severity === "warning" ? 1 : 2, message };
}

/** @param {[string, string][]} flags */
function readFlags(flags) {
  /** @type {Record<string, any>} */
  const options = {};
  for (const [name, value] of flags) {
    const key = name.slice(2).replace(/-./g, (dashed) => dashed.charAt(1).toUpperCase());
    const isList = key === "ignorePattern" || (key === "ignorePath" && key in options);
    options[key === "config" ? "configFile" : key] = isList ? [options[key] ?? [], value].flat() : value || true;
  }
  return options;
}
