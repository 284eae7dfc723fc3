import type {
  AgentBeforeSettleEvent,
  BeforeAgentStartEventResult,
  BoundaryResult,
  EventBus,
  ExtensionAPI,
  ExtensionContext,
  ToolCallEvent,
  ToolCallEventResult,
  ToolExecutionEndEvent,
  ToolResultEvent,
  ToolResultEventResult,
  TurnEndEvent,
  TurnEndEventResult,
} from "@earendil-works/pi-coding-agent";
import {
  describeIssues,
  HELD_COMMIT,
  HELD_END_OF_RUN,
  type Opened,
  type Report,
  type ToolCall,
  textsForModel,
} from "../serve/protocol.ts";
import { ServerProcess } from "../serve/server-process.ts";
import { Session } from "../serve/session.ts";
import { show, warn } from "./display.ts";
import { touchedPaths } from "./event-bus.ts";
import { CUSTOM_TYPE, showInTranscript } from "./transcript.ts";
import { askForTrust, vouching } from "./trust.ts";

/** Turns the events of one Pi session into calls to turnfmt, and reports into messages for the model. */
export class Autoformat {
  /** Resolves once the server has read the config, or has failed to. */
  readonly opened: Promise<Opened | undefined>;
  readonly #pi: ExtensionAPI;
  readonly #serverProcess: ServerProcess;
  readonly #session: Session;
  /** Messages that wait for a model request that Pi makes anyway. */
  readonly #untold: string[] = [];
  /** Those of them that the person has not seen either. */
  readonly #unseen: string[] = [];
  /** The calls of this turn whose tools asked Pi to end the run. */
  readonly #terminatingCalls = new Set<string>();
  /** Whether nothing has happened since the last settle. Another would lint the files with errors again. */
  #isSettled = false;
  #unsubscribe: (() => void) | undefined;

  constructor(launcher: string, pi: ExtensionAPI, ctx: ExtensionContext) {
    this.#pi = pi;
    this.#serverProcess = new ServerProcess(launcher);
    this.#session = new Session({
      serverProcess: this.#serverProcess,
      host: "pi",
      cwd: ctx.cwd,
      vouches: vouching(ctx),
      warn: (text) => warn(ctx, text),
    });
    this.opened = this.#open(pi.events, ctx).catch((error) => void warn(ctx, `turnfmt: ${error}`));
  }

  async beforeAgentStart(ctx: ExtensionContext): Promise<BeforeAgentStartEventResult | undefined> {
    // Trust is not asked for at session_start: in RPC mode Pi reads no answer until that event is handled.
    const opened = await this.opened;
    if (opened && (await askForTrust(ctx, opened))) await this.#session.trust();
    const message = this.#takeUntold();
    return message && { message };
  }

  async toolCall(event: ToolCallEvent, ctx: ExtensionContext): Promise<ToolCallEventResult | undefined> {
    const report = await this.#session.toolCall(callOf(event));
    this.#receive(report, ctx);
    if (!report?.hold) return undefined;
    warn(ctx, HELD_COMMIT);
    // A script that made a nested call may keep the reason to itself, so the model is told after the turn.
    const reason = event.parentToolCallId === undefined ? this.#takeUntold()?.content : undefined;
    return { block: true, reason: reason ?? report.hold };
  }

  async toolResult(event: ToolResultEvent, ctx: ExtensionContext): Promise<ToolResultEventResult | undefined> {
    const { content, structuredContent, isError } = event;
    // Only a shell command's output can name files; that of other tools may be huge.
    const parts = event.toolName === "bash" ? content : [];
    const output = parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
    const report = await this.#session.toolResult({ ...callOf(event), output, isError });
    // The result of a nested call goes to the script that made it, not to the model.
    if (!report?.message || event.parentToolCallId !== undefined) return this.#receive(report, ctx);
    show(ctx, report);
    // Pi draws a command's result, but not that of a write or an edit.
    if (event.toolName !== "bash") showInTranscript(this.#pi, report.message);
    return { content: [...content, { type: "text", text: report.message }], structuredContent };
  }

  toolExecutionEnd({ toolCallId, result }: ToolExecutionEndEvent): undefined {
    if (result?.terminate) this.#terminatingCalls.add(toolCallId);
  }

  async turnEnd(event: TurnEndEvent, ctx: ExtensionContext): Promise<TurnEndEventResult | undefined> {
    this.#isSettled = false;
    this.#receive(await this.#session.flush("turn"), ctx);
    const hasResultsToAnswer = event.toolResults.some(({ toolCallId }) => !this.#terminatingCalls.has(toolCallId));
    this.#terminatingCalls.clear();
    // A message after the last turn would make `pi -p` print nothing.
    if (!hasResultsToAnswer || event.outcome !== "completed" || ctx.signal?.aborted) return undefined;
    const message = this.#takeUntold();
    return message && { entries: [...event.entries, { type: "custom_message", ...message }] };
  }

  /** The last point at which the run can go on. A hold that is found later waits for the next prompt. */
  async beforeSettle(event: AgentBeforeSettleEvent, ctx: ExtensionContext): Promise<BoundaryResult | undefined> {
    if (event.outcome !== "completed" || event.continue) return undefined;
    this.#isSettled = true;
    const report = await this.#session.flush("settle");
    this.#receive(report, ctx);
    const message = report?.hold ? this.#takeUntold() : undefined;
    if (!message) return undefined;
    warn(ctx, HELD_END_OF_RUN);
    return { entries: [...event.entries, { type: "custom_message", ...message }], continue: true };
  }

  async settle(ctx: ExtensionContext): Promise<undefined> {
    if (!this.#isSettled) this.#receive(await this.#session.flush("settle"), ctx);
    // The model has to wait for the next prompt, but the person need not.
    if (this.#unseen.length > 0) showInTranscript(this.#pi, this.#unseen.splice(0).join("\n\n"));
  }

  async close(ctx: ExtensionContext): Promise<undefined> {
    this.#receive(await this.#session.close(), ctx);
    this.#serverProcess.stop();
    this.#unsubscribe?.();
  }

  /** Keeps a text that the person knows already for the model's next request. */
  tellModel(text: string): void {
    this.#untold.push(text);
  }

  async #open(events: EventBus, ctx: ExtensionContext): Promise<Opened | undefined> {
    const opened = await this.#session.open();
    if (!opened) return undefined;
    if (opened.issues.length > 0) warn(ctx, describeIssues(opened.issues));
    const { enabled, channel } = opened.eventBusMutationChannel;
    if (enabled) {
      this.#unsubscribe = events.on(channel, (payload) => {
        const paths = touchedPaths(payload);
        if (paths.length === 0) return;
        this.#isSettled = false;
        void this.#session.touch(paths);
      });
    }
    return opened;
  }

  #receive(report: Report | undefined, ctx: ExtensionContext): undefined {
    this.#untold.push(...textsForModel(report));
    this.#unseen.push(...textsForModel(report));
    if (report) show(ctx, report);
  }

  #takeUntold() {
    const content = this.#untold.splice(0).join("\n\n");
    const display = this.#unseen.splice(0).length > 0;
    return content === "" ? undefined : { customType: CUSTOM_TYPE, content, display };
  }
}

function callOf({ toolCallId, toolName, input }: ToolCallEvent | ToolResultEvent): ToolCall {
  return { id: toolCallId, tool: toolName, input };
}
