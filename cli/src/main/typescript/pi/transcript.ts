import type { ExtensionAPI, MessageRenderOptions, Theme } from "@earendil-works/pi-coding-agent";
import { tui } from "./packages.ts";

/** Of the messages for the model, and of the entries that only the person sees. */
export const CUSTOM_TYPE = "autoformat";

const LABEL = /^\[autoformat\]/;
const BETWEEN_PARTS = /\n\n(?=\[autoformat\])/;
const COLLAPSED_LINES = 12;

/** Pi would repeat the label, and read a formatter's output as Markdown. */
export function registerRenderers(pi: ExtensionAPI): void {
  pi.registerMessageRenderer(CUSTOM_TYPE, ({ content }, options, theme) => draw(String(content), options, theme));
  pi.registerEntryRenderer?.<string>(CUSTOM_TYPE, ({ data = "" }, options, theme) => draw(data, options, theme));
}

/** Puts a text in the transcript alone. Unlike a message, it starts no turn and cannot hide the answer of `pi -p`. */
export function showInTranscript(pi: ExtensionAPI, text: string): void {
  pi.appendEntry(CUSTOM_TYPE, text);
}

function draw(text: string, options: Partial<MessageRenderOptions>, theme: Theme) {
  // Each part is cut on its own, so that a long failure cannot hide the hold that follows it.
  const parts = text.split(BETWEEN_PARTS).map((part) => styled(part, options, theme));
  return new tui.Text(parts.join("\n\n"), options.outputPad ?? 1, 0);
}

function styled(part: string, { expanded, keyHint }: Partial<MessageRenderOptions>, theme: Theme): string {
  const lines = part.split("\n");
  const shown = (expanded ? lines : lines.slice(0, COLLAPSED_LINES)).map((line) => {
    const label = LABEL.exec(line)?.[0] ?? "";
    return theme.fg("customMessageLabel", label) + theme.fg("muted", line.slice(label.length));
  });
  if (shown.length < lines.length) {
    const hint = keyHint?.("app.tools.expand", "to expand") ?? "";
    shown.push(`${theme.fg("muted", `... ${lines.length - shown.length} more line(s)`)} ${hint}`);
  }
  return shown.join("\n");
}
