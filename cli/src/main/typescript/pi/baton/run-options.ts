import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { words } from "../command-line.ts";
import { codingAgent } from "../packages.ts";

/** A note without quotes runs to the end, so that it may speak of options. */
const NOTE = /(?:^|\s)--note(?:=|\s+|$)(?:(["'])(.*?)\1(?=\s+--|$)|(.*))/s;

/** Turns what was typed after `/baton:run` into options, and adds what steps need of this session. */
export function runOptions(args: string, ctx: ExtensionContext): string[] {
  const note = NOTE.exec(args);
  return [
    ...words(args.replace(NOTE, "")),
    ...(note ? [`--note=${note[2] ?? note[3]}`] : []),
    `--from-pi=${ctx.hasUI}`,
    ...(ctx.model ? [`--pi-model=${ctx.model.provider}/${ctx.model.id}`] : []),
    ...thisPi().map((word) => `--pi-command=${word}`),
  ];
}

/** The words that start another copy of this Pi. Not `process.argv`, which may be a program that embeds it. */
function thisPi(): string[] {
  const isCompiled = process.versions.bun !== undefined && basename(process.execPath) !== "bun";
  if (isCompiled) return [process.execPath];
  const home = codingAgent.getPackageDir?.();
  if (!home) return []; // An old Pi does not say where it is, so the PATH decides.
  const manifest = join(home, "package.json");
  const programs: unknown[] = existsSync(manifest)
    ? Object.values(JSON.parse(readFileSync(manifest, "utf8")).bin ?? {})
    : [];
  const script = programs.map((program) => join(home, String(program))).find(existsSync);
  return script ? [process.execPath, script] : [];
}
