import type { Report } from "../serve/protocol.ts";
import type { Session } from "../serve/session.ts";
import { type History, Notes } from "./notes.ts";
import { callsOf, resultsOf, type ToolOutcome, type ToolUse } from "./tools.ts";

/** Turns the events of one OpenCode session into calls to turnfmt, and reports into notes for the model. */
export class Conversation {
  readonly #session: Session;
  readonly #directory: string;
  readonly #warn: (text: string) => void;
  readonly #notes = new Notes();
  #hasUsedTools = false;
  #isCompacting = false;

  constructor(session: Session, directory: string, warn: (text: string) => void) {
    this.#session = session;
    this.#directory = directory;
    this.#warn = warn;
  }

  async beforeTool(use: ToolUse): Promise<void> {
    this.#hasUsedTools = true;
    for (const call of callsOf(use, this.#directory)) this.#receive(await this.#session.toolCall(call));
  }

  async afterTool(use: ToolUse, outcome: ToolOutcome): Promise<void> {
    for (const result of resultsOf(use, outcome, this.#directory)) {
      const report = await this.#session.toolResult(result);
      // Under `flushOn: "edit"` the message joins the tool's own result, which OpenCode stores.
      const joinsResult = report?.message && outcome.output !== undefined;
      if (joinsResult) outcome.output += `\n\n${report.message}`;
      this.#receive(joinsResult ? { ...report, message: null } : report);
    }
  }

  /** Marks the next request as one for a summary, in which a note would not reach the agent. */
  beforeCompaction(): void {
    this.#isCompacting = true;
  }

  async beforeRequest(history: History): Promise<void> {
    // The first request need not wait for the server to start.
    if (this.#hasUsedTools) this.#receive(await this.#session.flush("turn"));
    if (!this.#isCompacting) this.#notes.writeInto(history);
    this.#isCompacting = false;
  }

  async settle(): Promise<void> {
    this.#receive(await this.#session.flush("settle"));
  }

  /** Waits for a finished sub-agent's settle, and takes over what its model will never hear. */
  async takeOverFrom(subAgent: Conversation): Promise<void> {
    await subAgent.settle();
    for (const note of subAgent.#notes.takeUntold()) this.#notes.add(note);
  }

  async close(): Promise<void> {
    this.#receive(await this.#session.close());
  }

  #receive(report: Report | undefined): void {
    if (report?.message) this.#notes.add(report.message);
    if (report?.notices.length) this.#warn(report.notices.join("\n"));
  }
}
