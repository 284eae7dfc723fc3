import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { onLines } from "../../serve/lines.ts";

/** How a command ended. */
export interface Ended {
  succeeded: boolean;
  stderr: string;
}

/** Runs `turnfmt baton` in one directory, without a shell. */
export class CommandLine {
  readonly #launcher: string;
  readonly #cwd: string;

  constructor(launcher: string, cwd: string) {
    this.#launcher = launcher;
    this.#cwd = cwd;
  }

  /** Hands over each line of stdout as it comes. An abort asks the command to wind down, and still waits for it. */
  async stream(args: string[], onLine: (line: string) => void, signal?: AbortSignal): Promise<Ended> {
    const child = spawn(this.#launcher, ["baton", ...args], {
      cwd: this.#cwd,
      env: { ...process.env, PWD: this.#cwd, NO_COLOR: "1" },
      stdio: ["ignore", "pipe", "pipe"],
    });
    signal?.addEventListener("abort", () => child.kill("SIGTERM"));
    onLines(child.stdout, onLine);
    const [[exitCode], stderr] = await Promise.all([once(child, "close"), text(child.stderr)]);
    return { succeeded: exitCode === 0, stderr: stderr.trim() };
  }

  /** Gives a command's stdout, or rejects with its complaint. */
  async output(args: string[], warn: (text: string) => void): Promise<string> {
    const lines: string[] = [];
    const ended = await this.stream(args, (line) => lines.push(line));
    if (!ended.succeeded) throw failure(ended);
    if (ended.stderr) warn(ended.stderr);
    return lines.join("\n");
  }
}

export function failure({ stderr }: Ended): Error {
  return new Error(stderr.replace(/^turnfmt: /, "") || "the command ended without a result");
}

/** Rewords the command line's advice for someone who types in Pi. */
export function inPiTerms(advice: string): string {
  return advice.replaceAll(/turnfmt baton (?=new|start|run|status|history|cancel)/g, "/baton:");
}
