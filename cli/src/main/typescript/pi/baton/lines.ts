import type { Theme, ThemeColor } from "@earendil-works/pi-coding-agent";
import type { Component } from "@earendil-works/pi-tui";
import { inPiTerms } from "../command-line.ts";
import { tui } from "../packages.ts";

const COLOURS = {
  plain: "text",
  strong: "text",
  dim: "dim",
  accent: "accent",
  good: "success",
  warning: "warning",
  bad: "error",
} satisfies Record<string, ThemeColor>;

/** A line that turnfmt has worded. It holds no control characters. */
export type Line = { tone: keyof typeof COLOURS; text: string }[];

export function plain(line: Line): string {
  return inPiTerms(line.map(({ text }) => text).join(""));
}

/** Gives each line one row, so that the editor below does not jump. */
export function clipped(lines: Line[], theme: Theme): Component {
  return rows((width) => lines.map((line) => tui.truncateToWidth(paint(line, theme), width, "…")));
}

/** Breaks lines between words, and indents what follows. */
export function wrapped(lines: Line[], theme: Theme): Component {
  return rows((width) =>
    lines.flatMap((line) => {
      const indent = Math.min(/^ *(- |\w+: +)?/.exec(plain(line))?.[0].length ?? 0, width >> 1);
      return tui
        .wrapTextWithAnsi(paint(line, theme), width - indent)
        .map((row, index) => (index === 0 ? row : " ".repeat(indent) + row));
    }),
  );
}

/** Leaves the margin that Pi's own text has. */
function rows(layOut: (width: number) => string[]): Component {
  return { render: (width) => layOut(Math.max(1, width - 2)).map((row) => ` ${row}`), invalidate() {} };
}

function paint(line: Line, theme: Theme): string {
  return line
    .map(({ tone, text }) => theme.fg(COLOURS[tone], tone === "strong" ? theme.bold(text) : inPiTerms(text)))
    .join("");
}
