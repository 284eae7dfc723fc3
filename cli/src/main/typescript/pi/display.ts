import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Report } from "../serve/protocol.ts";

const STATUS_KEY = "autoformat";

/** Shows the person a report's notices and status. */
export function show(ctx: ExtensionContext, report: Report): void {
  if (report.notices.length > 0) warn(ctx, report.notices.join("\n"));
  if (report.skipped.some(({ reason }) => reason === "paused")) showPause(ctx, true);
  // Every run ends with a flush of nothing, which must not wipe the status of the one before.
  if (report.status !== null || report.changed.length + report.unchanged.length > 0) {
    withUi(ctx, () => ctx.ui.setStatus(STATUS_KEY, styledStatus(ctx, report)));
  }
}

export function showPause(ctx: ExtensionContext, isPaused: boolean): void {
  withUi(ctx, () => ctx.ui.setStatus(STATUS_KEY, isPaused ? "autoformat: paused" : undefined));
}

/** Speaks in a toast or, where Pi has no UI, on stderr: stdout belongs to the model's answer. */
export function tell(ctx: ExtensionContext, text: string, level: "info" | "warning" | "error" = "info"): void {
  if (!withUi(ctx, () => ctx.ui.notify(text, level))) console.error(text);
}

export function warn(ctx: ExtensionContext, text: string): void {
  tell(ctx, text, "warning");
}

function styledStatus(ctx: ExtensionContext, { status, failures }: Report): string | undefined {
  if (status === null || ctx.mode !== "tui") return status ?? undefined;
  const { theme } = ctx.ui;
  if (failures.length > 0) return theme.fg("error", status);
  return theme.fg("success", status.slice(0, 1)) + theme.fg("dim", status.slice(1));
}

/** Acts if Pi has a UI, and says whether it did. */
export function withUi(ctx: ExtensionContext, action: () => void): boolean {
  try {
    if (ctx.hasUI) action();
    return ctx.hasUI;
  } catch {
    return false; // A context throws once its session has been replaced.
  }
}
