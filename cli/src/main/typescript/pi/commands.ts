import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { CommandLine, commandGroup, failure, inPiTerms, words } from "./command-line.ts";
import { showPause, tell } from "./display.ts";

const RESTORED_FILE = /(?<=^restored ).+/gm;
const MAX_LISTED_FILES = 10;

/** Registers the `/turnfmt:…` commands, which run those of the command line. */
export function registerCommands(pi: ExtensionAPI, launcher: string, tellModel: (text: string) => void): void {
  /** Shows all that a command said, and gives its result. One that fails may have done a part of its work. */
  async function relay(ctx: ExtensionContext, ...args: string[]): Promise<string> {
    const ended = await new CommandLine(launcher, ctx).run(args);
    if (!ended.succeeded && !ended.stdout) throw failure(ended);
    // On a terminal, a notification replaces the one before it.
    const said = inPiTerms([ended.stdout, ended.stderr].filter(Boolean).join("\n"));
    tell(ctx, said, ended.succeeded ? "info" : "warning");
    return ended.stdout;
  }

  const add = commandGroup(pi, "turnfmt");
  add("log", "Show this project's recent flushes: [--diff]", async (args, ctx) => {
    await relay(ctx, "log", ...words(args));
  });
  add("undo", "Put back what the latest flush replaced", async (args, ctx) => {
    const restored = (await relay(ctx, "undo", ...words(args))).match(RESTORED_FILE);
    if (restored) tellModel(changedBack(restored));
  });
  add("pause", "Stop formatting for agents in this project", async (_args, ctx) => {
    await relay(ctx, "pause");
    showPause(ctx, true);
  });
  add("resume", "Restart formatting for agents in this project", async (_args, ctx) => {
    await relay(ctx, "resume");
    showPause(ctx, false);
  });
}

function changedBack(files: string[]): string {
  const more = files.length > MAX_LISTED_FILES ? `, … and ${files.length - MAX_LISTED_FILES} more` : "";
  const list = files.slice(0, MAX_LISTED_FILES).join(", ") + more;
  return `[autoformat] The user undid formatting, so ${files.length} file(s) changed back: ${list}`;
}
