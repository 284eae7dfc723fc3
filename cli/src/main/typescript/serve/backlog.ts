import { resolve } from "node:path";
import type { FlushReason, Report, ToolResult } from "./protocol.ts";

const STILL_QUEUED = new Set(["edited-meanwhile", "busy", "cancelled"]);

/** What a new server has to be told in order to carry on where a dead one stopped. */
export class Backlog {
  readonly #cwd: string;
  #results: ToolResult[] = [];
  #queuedPaths: string[] = [];
  /** Flushed, but their code-removing steps may be waiting for a settle. */
  readonly #unsettledPaths = new Set<string>();

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  get results(): ToolResult[] {
    return [...this.#results];
  }

  get paths(): string[] {
    return [...new Set([...this.#queuedPaths, ...this.#unsettledPaths])];
  }

  get isEmpty(): boolean {
    return this.#results.length === 0 && this.paths.length === 0;
  }

  addResult(result: ToolResult): void {
    this.#results.push(result);
  }

  addPaths(paths: string[]): void {
    this.#queuedPaths = this.#queuedPaths.concat(paths);
  }

  /** Forgets what a flush has finished with. */
  flushed(report: Report, reason: FlushReason): void {
    const absolute = (path: string) => resolve(this.#cwd, path);
    this.#results = [];
    this.#queuedPaths = report.skipped
      .filter((skip) => STILL_QUEUED.has(skip.reason))
      .map((skip) => absolute(skip.path));
    if (reason === "settle") {
      this.#unsettledPaths.clear();
      return;
    }
    for (const path of [...report.changed, ...report.unchanged, ...report.failures.flatMap(({ files }) => files)]) {
      this.#unsettledPaths.add(absolute(path));
    }
  }
}
