import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { onLines } from "../serve/lines.ts";
import { tell, warn } from "./display.ts";

/** How a command ended. */
export interface Ended {
  succeeded: boolean;
  stderr: string;
}

/** What a slash command does with the text after its name. */
type Action = (args: string, ctx: ExtensionContext) => Promise<void>;

/** Runs `turnfmt` in Pi's directory, without a shell. */
export class CommandLine {
  readonly #launcher: string;
  readonly #ctx: ExtensionContext;

  constructor(launcher: string, ctx: ExtensionContext) {
    this.#launcher = launcher;
    this.#ctx = ctx;
  }

  /** Hands over each line of stdout as it comes. An abort asks the command to wind down, and still waits for it. */
  async stream(args: string[], onLine: (line: string) => void, signal?: AbortSignal): Promise<Ended> {
    const { cwd } = this.#ctx;
    const child = spawn(this.#launcher, args, {
      cwd,
      env: { ...process.env, PWD: cwd, NO_COLOR: "1" },
      stdio: ["ignore", "pipe", "pipe"],
    });
    signal?.addEventListener("abort", () => child.kill("SIGTERM"));
    onLines(child.stdout, onLine);
    const [[exitCode], stderr] = await Promise.all([once(child, "close"), text(child.stderr)]);
    return { succeeded: exitCode === 0, stderr: stderr.trim() };
  }

  async run(args: string[]): Promise<Ended & { stdout: string }> {
    const lines: string[] = [];
    const ended = await this.stream(args, (line) => lines.push(line));
    return { ...ended, stdout: lines.join("\n") };
  }

  /** Gives a command's stdout, or rejects with its complaint. */
  async output(args: string[]): Promise<string> {
    const ended = await this.run(args);
    if (!ended.succeeded) throw failure(ended);
    if (ended.stderr) warn(this.#ctx, ended.stderr);
    return ended.stdout;
  }
}

/** Returns a function that registers a command `/GROUP:NAME`. */
export function commandGroup(pi: ExtensionAPI, group: string) {
  return (name: string, description: string, action: Action): void =>
    pi.registerCommand(`${group}:${name}`, {
      description,
      handler: (args, ctx) => action(args.trim(), ctx).catch((error) => complain(ctx, group, error)),
    });
}

export function complain(ctx: ExtensionContext, group: string, error: unknown): void {
  tell(ctx, `${group}: ${inPiTerms(error instanceof Error ? error.message : String(error))}`, "error");
}

export function failure({ stderr }: Ended): Error {
  return new Error(stderr.replace(/^turnfmt: /, "") || "the command ended without a result");
}

/** Splits what was typed after a command's name into options. */
export function words(args: string): string[] {
  return args.split(/\s+/).filter(Boolean);
}

/** Rewords the command line's advice for someone who types in Pi. */
export function inPiTerms(advice: string): string {
  return advice
    .replaceAll(/turnfmt baton (?=new|start|run|status|history|inspect|cancel)/g, "/baton:")
    .replaceAll(/turnfmt (?=(?:log|undo|pause|resume)\b)/g, "/turnfmt:");
}
