import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Opened } from "../serve/protocol.ts";

const PROTECTED_CONFIG = ".pi/extensions/pi-autoformat/config.json";
const UNPROTECTED_CONFIG = "turnfmt.json";
/** An RPC client need not implement dialogs, and must not wait for ever because of that. */
const RPC_ANSWER_TIMEOUT_MS = 30_000;

const askedProjects = new Set<string>();

/**
 * Returns a test of whether Pi vouches for the project. Pi calls a directory trusted without asking when it holds
 * nothing that Pi protects, so its word counts only for a config under `.pi/extensions` of that very directory, and
 * only while the config is as it was when the session began.
 */
export function vouching(ctx: ExtensionContext): () => boolean {
  const { cwd } = ctx;
  // An old Pi knows no trust, and so vouches for nothing.
  const approved = ctx.isProjectTrusted?.() ? protectedConfig(cwd) : undefined;
  return () => approved !== undefined && approved === protectedConfig(cwd);
}

/** Asks for trust, once per project, if that is all that formatting lacks. Returns whether the person gave it. */
export async function askForTrust(ctx: ExtensionContext, opened: Opened): Promise<boolean> {
  const { trusted, hasChains, projectRoot } = opened;
  if (trusted || !hasChains || !ctx.hasUI || askedProjects.has(projectRoot)) return false;
  askedProjects.add(projectRoot);
  return await ctx.ui.confirm(
    "Let turnfmt format this project?",
    `Formatting runs the tools and config files of ${projectRoot}.\nTo undo a yes, run: turnfmt trust --revoke`,
    ctx.mode === "rpc" ? { timeout: RPC_ANSWER_TIMEOUT_MS } : {},
  );
}

function protectedConfig(cwd: string): string | undefined {
  try {
    return existsSync(join(cwd, UNPROTECTED_CONFIG)) ? undefined : readFileSync(join(cwd, PROTECTED_CONFIG), "base64");
  } catch {
    return undefined;
  }
}
