import { describeIssues, type Opened } from "../serve/protocol.ts";
import { ServerProcess } from "../serve/server-process.ts";
import { Session } from "../serve/session.ts";
import { Conversation } from "./conversation.ts";

/** The sessions of one OpenCode directory, sub-agents included. Each has its own queue in one shared server. */
export class Conversations {
  readonly #serverProcess: ServerProcess;
  readonly #directory: string;
  readonly #warn: (text: string) => void;
  readonly #bySessionId = new Map<string, Conversation>();
  #shownIssues = "";

  constructor(launcher: string, directory: string, warn: (text: string) => void) {
    this.#serverProcess = new ServerProcess(launcher);
    this.#directory = directory;
    this.#warn = warn;
  }

  find(sessionId: string): Conversation | undefined {
    return this.#bySessionId.get(sessionId);
  }

  findOrOpen(sessionId: string): Conversation {
    const conversation = this.find(sessionId) ?? this.#open();
    this.#bySessionId.set(sessionId, conversation);
    return conversation;
  }

  async close(sessionId: string): Promise<void> {
    await this.find(sessionId)?.close();
    this.#bySessionId.delete(sessionId);
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#bySessionId.keys()].map((sessionId) => this.close(sessionId)));
    this.#serverProcess.stop();
  }

  #open(): Conversation {
    const session = new Session({
      serverProcess: this.#serverProcess,
      host: "opencode",
      cwd: this.#directory,
      vouches: () => false, // OpenCode has no notion of a trusted project.
      warn: this.#warn,
    });
    void session.open().then((opened) => this.#showIssues(opened));
    return new Conversation(session, this.#directory, this.#warn);
  }

  #showIssues(opened: Opened | undefined): void {
    if (!opened?.issues.length) return;
    const issues = describeIssues(opened.issues);
    if (issues !== this.#shownIssues) this.#warn(issues);
    this.#shownIssues = issues;
  }
}
