import { HELD_COMMIT, HELD_END_OF_RUN, type Report, textsForModel } from "../serve/protocol.ts";
import type { Session } from "../serve/session.ts";
import type { NextTurn } from "./next-turn.ts";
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

  /** Gives the reason for which the tool must not run, if there is one. */
  async beforeTool(use: ToolUse): Promise<string | undefined> {
    this.#hasUsedTools = true;
    for (const call of callsOf(use, this.#directory)) {
      const report = await this.#session.toolCall(call);
      this.#receive(report);
      if (report?.hold) {
        this.#warn(HELD_COMMIT);
        return this.#notes.takeUntold().join("\n\n");
      }
    }
    return undefined;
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

  /** Settles at the end of a run. A hold starts one more turn if it can, and else waits for the next request. */
  async settle(findNextTurn?: () => Promise<NextTurn | undefined>): Promise<void> {
    const report = await this.#session.flush("settle");
    this.#receive(report);
    const startTurn = report?.hold ? await findNextTurn?.() : undefined;
    const notes = startTurn ? this.#notes.takeUntold() : [];
    if (!startTurn || notes.length === 0) return;
    try {
      await startTurn(notes.join("\n\n"));
      this.#warn(HELD_END_OF_RUN);
    } catch (error) {
      this.#notes.add(...notes);
      throw error;
    }
  }

  /** Waits for a finished sub-agent's settle, and takes over what its model will never hear. */
  async takeOverFrom(subAgent: Conversation): Promise<void> {
    await subAgent.settle();
    this.#notes.add(...subAgent.#notes.takeUntold());
  }

  async close(): Promise<void> {
    this.#receive(await this.#session.close());
  }

  #receive(report: Report | undefined): void {
    this.#notes.add(...textsForModel(report));
    if (report?.notices.length) this.#warn(report.notices.join("\n"));
  }
}
