import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { parseLine } from "../../serve/lines.ts";
import { inPiTerms } from "../command-line.ts";
import { tell, warn, withUi } from "../display.ts";
import { clipped, type Line, plain, wrapped } from "./lines.ts";

const KEY = "baton";

/** A line of what `turnfmt baton run` prints for Pi. */
type RunEvent =
  | { event: "board" | "log"; lines: Line[] }
  | { event: "notice"; text: string }
  | { event: "ended"; state: string; lines: Line[] };

/** Lets Pi draw the finished attempts in its transcript. The model never sees them. */
export function registerLog(pi: ExtensionAPI): void {
  if (drawsEntries(pi))
    pi.registerEntryRenderer<Line[]>(KEY, (entry, _options, theme) => wrapped(entry.data ?? [], theme));
}

/** Pi before 0.80.4 cannot. */
function drawsEntries(pi: ExtensionAPI): boolean {
  return typeof pi.registerEntryRenderer === "function";
}

/** Shows a run as a widget under a log or, where Pi has no UI, as lines on stderr. */
export class Progress {
  readonly #pi: ExtensionAPI;
  readonly #ctx: ExtensionContext;
  readonly #isTui: boolean;
  readonly #logsAtOnce: boolean;
  /** The log where Pi cannot draw it, as in RPC mode. It goes with the result. */
  readonly #untold: Line[] = [];
  #hasEnded = false;

  constructor(pi: ExtensionAPI, ctx: ExtensionContext) {
    this.#pi = pi;
    this.#ctx = ctx;
    this.#isTui = ctx.mode === "tui";
    this.#logsAtOnce = this.#isTui && drawsEntries(pi);
    this.#draw([]);
  }

  /** Whether the command has said how the run stands. */
  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  receive(line: string): void {
    const event = parseLine<RunEvent>(line);
    switch (event?.event) {
      case "board":
        this.#draw(event.lines);
        break;
      case "log":
        this.#log(event.lines);
        break;
      case "notice":
        warn(this.#ctx, inPiTerms(event.text));
        break;
      case "ended":
        this.#ended(event.state, event.lines);
        break;
    }
  }

  close(): void {
    withUi(this.#ctx, () => this.#ctx.ui.setWidget(KEY, undefined));
  }

  #log(lines: Line[]): void {
    const keep = () => (this.#logsAtOnce ? this.#pi.appendEntry(KEY, lines) : this.#untold.push(...lines));
    if (!withUi(this.#ctx, keep)) console.error(lines.map(plain).join("\n"));
  }

  #ended(state: string, lines: Line[]): void {
    this.#hasEnded = true;
    if (this.#logsAtOnce) this.#log(lines);
    else tell(this.#ctx, [...this.#untold, ...lines].map(plain).join("\n"), state === "failed" ? "error" : "info");
  }

  #draw(board: Line[]): void {
    const keys = this.#isTui ? "Ctrl-C or /baton:stop" : "/baton:stop";
    const lines: Line[] = [...board, [{ tone: "dim", text: `${keys} stops the run and leaves it resumable` }]];
    withUi(this.#ctx, () =>
      this.#isTui
        ? this.#ctx.ui.setWidget(KEY, (_tui, theme) => clipped(lines, theme))
        : this.#ctx.ui.setWidget(KEY, lines.map(plain)),
    );
  }
}
