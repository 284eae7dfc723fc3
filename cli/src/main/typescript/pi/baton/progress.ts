import { stripVTControlCharacters } from "node:util";
import type { ExtensionContext, ThemeColor } from "@earendil-works/pi-coding-agent";
import { parseLine } from "../../serve/lines.ts";
import { inPiTerms } from "../command-line.ts";
import { tell, warn, withUi } from "../display.ts";

const WIDGET_KEY = "baton";
const TICK_MS = 1000;
/** Pi cuts a widget off after ten lines. */
const MAX_WIDGET_HISTORY = 7;
const MAX_FINDINGS = 3;
const MAX_FINDING_LENGTH = 160;

interface Attempt {
  step: string;
  actor: string;
  model: string | null;
}

interface Run {
  state: string;
  workflowName: string;
  failureReason?: string | null;
}

/** A line of `turnfmt baton run --json`. */
type RunEvent =
  | ({ event: "started" } & Attempt)
  | ({ event: "finished"; outcome: string; findings: string[] } & Attempt)
  | { event: "notice"; text: string }
  | { event: "ended"; directory: string; run: Run };

/** Shows a run as a widget that counts the seconds or, where Pi has no UI, as a line on stderr for each step. */
export class Progress {
  readonly #ctx: ExtensionContext;
  readonly #isTui: boolean;
  readonly #timer = setInterval(() => this.#draw(), TICK_MS);
  readonly #history: string[] = [];
  #running: Attempt | undefined;
  #startedAt = 0;
  #hasEnded = false;

  constructor(ctx: ExtensionContext) {
    this.#ctx = ctx;
    this.#isTui = ctx.mode === "tui";
    this.#draw();
  }

  /** Whether the command has said how the run stands. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  receive(line: string): void {
    const event = parseLine<RunEvent>(line);
    switch (event?.event) {
      case "started":
        this.#running = event;
        this.#startedAt = performance.now();
        this.#timer.refresh();
        break;
      case "finished":
        this.#finished(event, event.outcome, event.findings);
        break;
      case "notice":
        warn(this.#ctx, event.text);
        break;
      case "ended":
        this.#ended(event.run, event.directory);
        break;
    }
    this.#draw();
  }

  close(): void {
    clearInterval(this.#timer);
    withUi(this.#ctx, () => this.#ctx.ui.setWidget(WIDGET_KEY, undefined));
  }

  #finished(attempt: Attempt, outcome: string, findings: string[]): void {
    const isGood = outcome === "done" || outcome === "accept";
    const colour = isGood ? "success" : outcome === "failed" ? "error" : "warning";
    const lines = [
      `${this.#paint(colour, isGood ? "✓" : "✗")} ${this.#describe(attempt)}  ${this.#paint(colour, outcome)}`,
      ...findings
        .slice(0, MAX_FINDINGS)
        .map((finding) => this.#paint("dim", `    ${oneLine(finding).slice(0, MAX_FINDING_LENGTH)}`)),
    ];
    this.#running = undefined;
    if (!withUi(this.#ctx, () => this.#history.push(...lines))) console.error(lines.join("\n"));
  }

  #ended({ state, workflowName, failureReason }: Run, directory: string): void {
    this.#hasEnded = true;
    // The widget is about to go, so its lines move into the transcript.
    const report = (...lines: string[]) => [...lines, ...this.#history, `Folder: ${directory}`].join("\n");
    if (state === "completed") {
      tell(this.#ctx, report(`${workflowName} completed.`));
    } else if (state === "failed") {
      const reason = inPiTerms(failureReason ?? "");
      tell(this.#ctx, report(`${workflowName} failed. ${reason}`, "/baton:run --retry reopens it."), "error");
    } else {
      tell(this.#ctx, report(`${workflowName} stopped. /baton:run resumes at this step.`));
    }
  }

  #draw(): void {
    const stop = this.#isTui ? "Ctrl-C or /baton:stop" : "/baton:stop";
    const lines = [
      this.#paint("accent", "Baton") + this.#paint("dim", `  ${stop} stops the run and leaves it resumable`),
      ...this.#history.slice(-MAX_WIDGET_HISTORY),
      ...(this.#running ? [`${this.#paint("accent", "▶")} ${this.#describe(this.#running)}`] : []),
    ];
    withUi(this.#ctx, () => this.#ctx.ui.setWidget(WIDGET_KEY, lines));
  }

  #describe({ step, actor, model }: Attempt): string {
    const seconds = Math.round((performance.now() - this.#startedAt) / 1000);
    const elapsed = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const who = oneLine(model ? `${actor}, ${model}` : actor);
    return `${this.#paint("text", oneLine(step))} ${this.#paint("dim", `(${who})`)}  ${elapsed}`;
  }

  #paint(colour: ThemeColor, text: string): string {
    let painted = text;
    if (this.#isTui) withUi(this.#ctx, () => (painted = this.#ctx.ui.theme.fg(colour, text)));
    return painted;
  }
}

function oneLine(text: string): string {
  return stripVTControlCharacters(text).replaceAll(/[\s\p{Cc}]+/gu, " ");
}
