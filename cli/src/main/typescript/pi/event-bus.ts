import { homedir } from "node:os";
import type { EventBus } from "@earendil-works/pi-coding-agent";

const CLAIM_CHANNEL = "turnfmt:claim";

/**
 * Claims the session for one copy of the extension, since Pi loads two when it is installed for both the user and the
 * project. Returns the function that gives the claim up, or nothing if another copy holds it.
 */
export function claimSession(events: EventBus): (() => void) | undefined {
  const claim = { contested: false };
  events.emit(CLAIM_CHANNEL, claim);
  if (claim.contested) return undefined;
  return events.on(CLAIM_CHANNEL, (rival) => Object.assign(rival as object, { contested: true }));
}

/** Returns the paths of a `{path}` or `{paths}` payload, and none for a malformed one. */
export function touchedPaths(payload: unknown): string[] {
  const { path, paths } = (payload ?? {}) as { path?: unknown; paths?: unknown };
  return [path, ...(Array.isArray(paths) ? paths : [])]
    .filter((candidate): candidate is string => typeof candidate === "string" && candidate !== "")
    .map((named) => (named.startsWith("~/") ? homedir() + named.slice(1) : named));
}
