import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { onLines, parseLine } from "./lines.ts";

const STDERR_TAIL_CHARACTERS = 1000;

/** The server did not answer in time, and was killed. */
export class TimeoutError extends Error {}

interface Reply {
  id?: number;
  result?: unknown;
  error?: { message: string };
}

/** JSON-RPC with one `turnfmt serve` child. */
export class Connection {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #timeoutMs: number;
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #lastId = 0;
  #stderrTail = "";
  #endedBy: Error | undefined;

  constructor(launcher: string, timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
    // In its own process group, the server outlives a Ctrl-C long enough to settle, and can be killed with its workers.
    const child = spawn(launcher, ["serve"], { detached: true });
    this.#child = child;
    child.on("error", (error) => this.#end(error));
    child.on("exit", (code, signal) => {
      this.#end(new Error(`the server ended (${signal ?? `exit ${code}`}) ${this.#stderrTail}`.trim()));
    });
    onLines(child.stdout, (line) => this.#receive(line));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderrTail = (this.#stderrTail + text).slice(-STDERR_TAIL_CHARACTERS);
    });

    // Only the timer of an unanswered request keeps the host alive.
    child.unref();
    for (const pipe of [child.stdin, child.stdout, child.stderr]) {
      (pipe as Partial<Socket>).unref?.();
      pipe.on("error", () => {}); // A broken pipe is followed by "exit", which says more.
    }
  }

  get isAlive(): boolean {
    return this.#endedBy === undefined;
  }

  /** Rejects if the server refuses the request, ends or does not answer in time. */
  async request<Result>(method: string, params: object): Promise<Result> {
    if (this.#endedBy) throw this.#endedBy;
    const id = ++this.#lastId;
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    const reply = Promise.withResolvers<unknown>();
    this.#waiting.set(id, reply);
    const timer = setTimeout(() => this.#timeOut(), this.#timeoutMs);
    try {
      return (await reply.promise) as Result;
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(id);
    }
  }

  /** Ends the server's input, upon which it stops its workers and exits. */
  close(): void {
    this.#end(new Error("the connection is closed"));
  }

  #receive(line: string): void {
    const { id, result, error } = parseLine<Reply>(line) ?? {};
    const waiting = id === undefined ? undefined : this.#waiting.get(id);
    if (error) waiting?.reject(new Error(error.message));
    else waiting?.resolve(result);
  }

  #timeOut(): void {
    this.#end(new TimeoutError(`the server gave no answer in ${this.#timeoutMs} ms (TURNFMT_HOST_TIMEOUT_MS)`));
    try {
      if (this.#child.pid !== undefined) process.kill(-this.#child.pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }

  #end(cause: Error): void {
    this.#endedBy ??= cause;
    this.#child.stdin?.end();
    for (const waiting of this.#waiting.values()) waiting.reject(this.#endedBy);
  }
}
